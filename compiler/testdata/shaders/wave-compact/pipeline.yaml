Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Values, Format: Int32, Stride: 4, Data:
      [47, -14, 8, 46, 32, -15, -40, -15, -49, -49, 37, -29, -15, 49, -45, 48, 24, -17, 16, 26, -14, 20, -3, -36, 24,
       -38, -27, 43, 14, 17, -49, 23]}
  - {Name: Kept, Format: Int32, Stride: 4, FillSize: 128}
  - {Name: Count, Format: UInt32, Stride: 4, FillSize: 4}
  - {Name: WantedKept, Format: Int32, Stride: 4, Data:
      [47, 8, 46, 32, 37, 49, 48, 24, 16, 26, 20, 24, 43, 14, 17, 23, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  - {Name: WantedCount, Format: UInt32, Stride: 4, Data:
      [16]}
Results:
  - {Result: Kept, Rule: BufferExact, Actual: Kept, Expected: WantedKept}
  - {Result: Count, Rule: BufferExact, Actual: Count, Expected: WantedCount}
DescriptorSets:
  - Resources:
    - {Name: Values, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Kept, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Count, Kind: RWStructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
