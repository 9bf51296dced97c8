Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Vertices, Format: Float32, Stride: 40, Data:
      [0.06, 0.76, 0.09, 0.18, 0.27, 0.08, 0.42, 0.39, 0.38, 0.13, 0.92, 0.07, 0.07, 0.2, 0.68, 0.05, 0.72, 0.43, 0.22,
       0.15, 0.38, 0.87, 0.18, 0.26, 0.34, 0.92, 0.97, 0.93, 0.56, 0.71, 0.23, 0.74, 0.46, 0.13, 0.79, 0.29, 0.79, 0.76,
       0.18, 0.97]}
  - {Name: Joints, Format: Hex32, Stride: 4, Data:
      [0x4EC528A6, 0xC0C7A1E6, 0x9B49B1B, 0x606ECB07]}
  - {Name: Bones, Format: Float32, Stride: 16, Data:
      [-0.01, 0.07, 0.35, -0.82, 0.71, 0.56, -0.55, 0.58, 0.26, -0.21, 0.64, 0.72, -0.72, 0.73, 0.87, 0.72, -0.83,
       -0.88, -0.63, -0.26, -0.67, 0.7, 0.48, -0.72, 0.39, -0.77, 0.66, -0.31, -0.77, 0.06, 0.71, 0.48, 0.29, 0.35,
       -0.98, -0.41, 0.38, -0.32, -0.31, 0.34, 0.72, 0.78, -0.03, -0.22, 0.2, 0.18, 0.02, -0.4]}
  - {Name: Skinned, Format: Float32, Stride: 24, FillSize: 96}
  - {Name: WantedSkinned, Format: Float32, Stride: 24, Data:
      [-0.23605895, 0.29489392, 0.058664054, 0.15624382, -0.75187594, 0.6405237, 0.12456001, -0.31727612, -0.570035,
       -0.35294685, -0.40850514, 0.84175545, 0.77248704, 1.0415759, -0.08872396, 0.2508226, -0.04482067, 0.9669949,
       -0.60438496, 1.7878109, 0.46693802, -0.2372211, 0.9485257, 0.20982137]}
Results:
  - {Result: Skinned, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Skinned, Expected: WantedSkinned}
DescriptorSets:
  - Resources:
    - {Name: Vertices, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Joints, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Bones, Kind: StructuredBuffer, DirectXBinding: {Register: 2, Space: 0}}
    - {Name: Skinned, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
