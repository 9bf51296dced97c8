Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: View, Format: Float64, Data:
      [-1.875, -0.6875, 0.3125, 0.21875]}
  - {Name: Steps, Format: UInt32, FillSize: 128}
  - {Name: WantedSteps, Format: UInt32, Data:
      [1, 2, 2, 3, 11, 9, 12, 6, 2, 2, 4, 4, 22, 24, 24, 14, 3, 4, 8, 24, 24, 24, 24, 24, 5, 7, 24, 24, 24, 24, 24, 24]}
Results:
  - {Result: Steps, Rule: BufferExact, Actual: Steps, Expected: WantedSteps}
DescriptorSets:
  - Resources:
    - {Name: View, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Steps, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
