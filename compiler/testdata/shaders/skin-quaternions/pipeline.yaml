Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Joints, Format: Float32, Stride: 28, Data:
      [-0.58, -0.68, -0.6, -0.96, -0.53, -0.94, -0.47, -0.59, -0.21, 0.98, 0.69, 0.93, 0.41, 0.46, -0.85, 0.48, 0.42,
       0.08, 0.71, -0.1, -0.41, -0.37, 0.06, 0.71, -0.02, 0.6, 0.83, 0.74, 0.71, -0.32, -0.74, -0.8, -0.95, -0.56,
       -0.14]}
  - {Name: Parents, Format: Int32, Stride: 4, Data:
      [-1, 0, 1, 1, 3]}
  - {Name: World, Format: Float32, Stride: 12, FillSize: 60}
  - {Name: WantedWorld, Format: Float32, Stride: 12, Data:
      [-0.61729085, -0.7747433, -0.0062430203, -0.3123461, -0.30774283, -0.4446708, 0.0051485896, 0.5395721,
       -0.038912207, -0.28574553, -0.66251904, 0.5112919, -1.5837498, -1.71853, 1.2844113]}
Results:
  - {Result: World, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: World, Expected: WantedWorld}
DescriptorSets:
  - Resources:
    - {Name: Joints, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Parents, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: World, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
