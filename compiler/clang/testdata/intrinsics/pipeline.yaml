Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: In, Format: Float32, Stride: 16, Data: [1.25, -2.5, 3.5, 2, -0.25, 4, 1.75, -6]}
  - {Name: Floats, Format: Float32, Stride: 4, FillSize: 256}
  - {Name: Words, Format: UInt32, Stride: 4, FillSize: 228}
  - {Name: WantedFloats, Format: Float32, Stride: 4, Data:
      [1.25, 2.5, 3.5, 0.25, 4, 1.75, 1, 0, 1, 0, 1, 1, 1.25, -1, 2, -0.25, 2, 1.75, 0.50000006, -0.25000012,
       0.50000024, -0.25, 0.25000012, 0.25000012, 9, -2.5, 9, -0.25, 9, 9, 1, 0.875, -0.875, 3.0625, 1.25, -2.5, 3.5,
       1.25, 4, 3.5, 1, 0, 1, 4, -6, 2.1875, -13.125, 0, -18.375, -3.0625, 4.375, 0.18330902, -0.9794347, 0.084293514,
       -1187.4023, 1, 1.25, 0.125, 0.625, 0.625, 0.875, 1, 2, 2]}
  - {Name: WantedWords, Format: UInt32, Stride: 4, Data:
      [3, 5, 6, 0, 5, 1, 4294967293, 9, 40, 0, 5, 6, 1, 10, 1, 4294967293, 9, 40, 0, 5, 6, 3, 5, 1, 4294967293, 9, 40,
       0, 5, 6, 0, 10, 1, 4294967293, 9, 40, 0, 4, 8, 7, 9, 13, 13, 14, 14, 258, 169, 286, 452, 75, 4294967168, 127,
       120, 1, 0, 1, 1]}
Results:
  - {Result: Floats, Rule: BufferFloatEpsilon, Epsilon: 0.001, Actual: Floats, Expected: WantedFloats}
  - {Result: Words, Rule: BufferExact, Actual: Words, Expected: WantedWords}
DescriptorSets:
  - Resources:
    - {Name: In, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Floats, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Words, Kind: RWStructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
