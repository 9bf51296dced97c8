Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 0, 0]}
  - {Name: Constants, Format: Int32, Data: [1, -1, -1, -1, 11, -1, -1, -1, 12, 20, 21, 22]}
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Constants, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
