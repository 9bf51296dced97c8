Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Code, Format: UInt32, Stride: 4, Data:
      [256, 1, 1792, 2, 4, 3, 768, 5, 2310, 25600, 2, 4, 1, 7, 0, 7]}
  - {Name: Results, Format: Int32, Stride: 4, FillSize: 32}
  - {Name: WantedResults, Format: Int32, Stride: 4, Data:
      [-400, -9, -200, 400, 400, 200, -9, -9]}
Results:
  - {Result: Results, Rule: BufferExact, Actual: Results, Expected: WantedResults}
DescriptorSets:
  - Resources:
    - {Name: Code, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Results, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
