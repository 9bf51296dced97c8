Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Rows, Format: Float32, Stride: 12, Data:
      [2, 0.5, -1, 0.25, 3, 1, 1, -0.5, 4, 1, 2, 3, 0, 1, 4, 5, 6, 0.5]}
  - {Name: Inverses, Format: Float32, Stride: 12, FillSize: 72}
  - {Name: Checks, Format: Float32, Stride: 4, FillSize: 8}
  - {Name: WantedInverses, Format: Float32, Stride: 12, Data:
      [0.44444445, -0.053333335, 0.12444445, 0, 0.32, -0.08, -0.11111111, 0.053333335, 0.20888889, -15.666667,
       11.333333, 3.3333333, 13.333333, -9.666667, -2.6666667, -3.3333333, 2.6666667, 0.6666667]}
  - {Name: WantedChecks, Format: Float32, Stride: 4, Data:
      [3, 2.9999986]}
Results:
  - {Result: Inverses, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Inverses, Expected: WantedInverses}
  - {Result: Checks, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Checks, Expected: WantedChecks}
DescriptorSets:
  - Resources:
    - {Name: Rows, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Inverses, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Checks, Kind: RWStructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
