Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Values, Format: Int32, Stride: 4, Data:
      [-16, 4, 48, 21, -13, 43, 47, 30, 5, 5, -10, -6, 11, 13, 15, 3]}
  - {Name: Sums, Format: Int32, Stride: 4, FillSize: 64}
  - {Name: WantedSums, Format: Int32, Stride: 4, Data:
      [-16, -12, 36, 57, 44, 87, 134, 164, 169, 174, 164, 158, 169, 182, 197, 200]}
Results:
  - {Result: Sums, Rule: BufferExact, Actual: Sums, Expected: WantedSums}
DescriptorSets:
  - Resources:
    - {Name: Values, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Sums, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
