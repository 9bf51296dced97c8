Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 0, 0, 0, 0]}
  - {Name: Structs, Format: Int32, Stride: 20, Data: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
  - {Name: Bytes, Format: Int32, Data: [1, 0, 2, 16]}
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Structs, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Bytes, Kind: ByteAddressBuffer, DirectXBinding: {Register: 1, Space: 0}}
