Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Keys, Format: Float32, Stride: 8, Data:
      [0, 1, 0.5, 3, 1.25, -2, 2, 0.5, 3.5, 4, 4, 1]}
  - {Name: Times, Format: Float32, Stride: 4, Data:
      [-1, 0.2, 0.5, 1, 1.9, 3, 3.75, 9]}
  - {Name: Values, Format: Float32, Stride: 4, FillSize: 32}
  - {Name: WantedValues, Format: Float32, Stride: 4, Data:
      [1, 1.9920001, 3, -0.62962985, 0.058814526, 3.2777781, 2.71875, 1]}
Results:
  - {Result: Values, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Values, Expected: WantedValues}
DescriptorSets:
  - Resources:
    - {Name: Keys, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Times, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Values, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
