Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Scene, Format: Float32, Data:
      [1.92, 1.53, 1.02, 1.45, 1.32, 0.13, 0.35, 1.08, 1.18, 0.7, 1.49, 1.9, 1.16, 0.53, 0.23, 0.83, 0.23, 1.09, 1.92,
       0.31, 0.41, 1.71, 1.63, 1.3, 0.61, 1.63, 1.71, 0.91]}
  - {Name: Surfaces, Format: Float32, Stride: 24, Data:
      [0.14, 0.59, 0.62, -0.49, 0.68, 0.46, 0.63, 0.67, 0.71, -0.05, -0.43, -0.29, -0.36, -0.25, -0.05, 0.69, -0.55,
       -0.83, -0.37, 0.96, 0.75, -0.09, 0.7, -0.45]}
  - {Name: Colors, Format: Float32, Stride: 12, FillSize: 48}
  - {Name: WantedColors, Format: Float32, Stride: 12, Data:
      [0.39334938, 1.0009172, 1.0485696, 0.7845763, 0.88522565, 1.6793692, 0.30550697, 0.3179104, 0.59060466,
       0.055460803, 0.09803461, 0.10137373]}
Results:
  - {Result: Colors, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Colors, Expected: WantedColors}
DescriptorSets:
  - Resources:
    - {Name: Scene, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Surfaces, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Colors, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
