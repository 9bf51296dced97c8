Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Camera, Format: Float32, Data:
      [0.7, 1.36, 1.18, 1.49, 1.47, 1.31, 1.3, 0.45, 0.86, 0.72, 0.71, 0.27, 1.16, 0.55, 1.37, 1.44, 0.49, 0.42, 1.36,
       0.45, 1.05, 0.35, 0.31, 1.18, 1.09, 0.32, 0.2, 0.46, 1.33, 0.55, 0.66, 0.53, 0.69, 1.45, 1.4, 0.76, 1.15, 0.95,
       1.47, 0.82, 0.57, 0.73, 1.31, 1.11]}
  - {Name: Points, Format: Float32, Stride: 12, Data:
      [0.94, 0.69, 1.05, 0.18, 1.47, 1.25, 1.63, 0, 1.05, 0.27, 0.43, 1.54]}
  - {Name: Projected, Format: Float32, Stride: 16, FillSize: 64}
  - {Name: Turned, Format: Float32, Stride: 12, FillSize: 48}
  - {Name: WantedProjected, Format: Float32, Stride: 16, Data:
      [1.5230519, 0.6273082, 0.96746147, 0.0972972, 1.4670899, 0.6174856, 1.0144749, 0.09480228, 1.5678167, 0.63441914,
       0.92556036, 0.09580857, 1.514323, 0.63478196, 1.0231469, 0.12644352]}
  - {Name: WantedTurned, Format: Float32, Stride: 12, Data:
      [3.462201, 3.6408, 2.6806498, 4.446327, 3.8195102, 3.122652, 2.880117, 3.79398, 2.558106, 3.292038, 3.3109078,
       2.7585719]}
Results:
  - {Result: Projected, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Projected, Expected: WantedProjected}
  - {Result: Turned, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Turned, Expected: WantedTurned}
DescriptorSets:
  - Resources:
    - {Name: Camera, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Points, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Projected, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Turned, Kind: RWStructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
