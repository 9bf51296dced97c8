Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 0, 0]}
  - {Name: A, Format: Int32, Stride: 4, Data: [10, 11]}
  - {Name: B, Format: Int32, Stride: 4, Data: [20, 21]}
  - {Name: Pair, Format: Int32, Stride: 4, ArraySize: 2, Data: [[30, 31], [40, 41]]}
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: A, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: B, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Pair, Kind: StructuredBuffer, DirectXBinding: {Register: 2, Space: 0}}
