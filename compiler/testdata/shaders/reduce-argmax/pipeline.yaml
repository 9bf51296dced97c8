Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Scores, Format: Float32, Data:
      [7.53, 8.33, 0.98, -5.08, 8.86, -4.18, -1.16, 6.56, 0.52, 7.85, 7.46, -2.63, -6.02, 8.96, -7.29, -0.07, -6.05,
       8.31, 2.09, 2.62, 4.92, -7.42, 2.73, 3.8, -6.25, 8.45, -0.56, 5.63, 5.79, 6.56, -1.7, 5.88, -2.93, 0.91, -5.12,
       -2.18, 1.24]}
  - {Name: Best, Format: UInt32, FillSize: 8}
  - {Name: WantedBest, Format: UInt32, Data:
      [13, 1091525673]}
Results:
  - {Result: Best, Rule: BufferExact, Actual: Best, Expected: WantedBest}
DescriptorSets:
  - Resources:
    - {Name: Scores, Kind: Buffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Best, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
