Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Points, Format: Float32, Stride: 12, Data:
      [4.54, 10.13, -33.79, -26.36, 24.44, 42.62, 29.58, 32.66, -3.35, 45.85, -48.52, -8.66, -11.81, -31.03, 49.5,
       20.56, -7.87, -0.08, -44.88, -38.37, 31.04, 28.49, -39.05, -36.78, 17.44, 33.17, -21.19, -28.7, -15.67, 6.09,
       26.54, -37.75, -29.13, 45.68, -46.85, -48.37, 4.49, -19.68, 19.27, -35.08, 42.04, -10.35, 24.18, 23.75, 43.7,
       -9.47, -43.8, -1.15]}
  - {Name: Box, Format: Float32, Stride: 12, FillSize: 24}
  - {Name: WantedBox, Format: Float32, Stride: 12, Data:
      [-44.88, -48.52, -48.37, 45.85, 42.04, 49.5]}
Results:
  - {Result: Box, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Box, Expected: WantedBox}
DescriptorSets:
  - Resources:
    - {Name: Points, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Box, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
