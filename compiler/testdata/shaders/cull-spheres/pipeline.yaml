Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [5, 1, 1]}
Buffers:
  - {Name: Frustum, Format: Float32, Data:
      [1, 0, 0, 6, -1, 0, 0, 6, 0, 0.8, 0.6, 5, 0, -0.8, 0.6, 5, 0, 0, 1, 2, 0, 0, -1, 7]}
  - {Name: Spheres, Format: Float32, Stride: 16, Data:
      [-1.81, 5.71, 6.98, -5.35, -5.51, -2.37, 7.19, 3.6, 2.5, -6.48, 3.09, 4, -3.35, -2.1, 4.34, -0.75, -0.25, 5.74,
       5.06, 2.08, -6.61, 6.08, 5.27, 0.86, -0.29, 5.37, -3.26, -2.37, 3.78, 0.65, 7.12, 2.53, -3.89, -2.41, -6.18,
       5.69, 4.76, -1.34, 5.08, 2.44, -0.57, 2.76, -6.54, 7.22, -7.63, 0.04, 3.98, 3.96, 6.11, -4.93, 2.43, -7.08,
       -6.78, 4.49, -3.61, 5.6, 2.54, 4.4, 1.84, -6.65, -6.94, -4.69, 2.65, 1.82, -4.59, -1.49, -3.17, 1.08, -0.63,
       -1.53, 4.54, -7.61, 2.4, -3.68, 6.96, -7.35, 6.47, 5.41, -0.38, -4.18, 1.34, 4.52, 0.58, 6.82, 7.45, 4.2, 7.7, 6,
       -0.99, -0.91, 4.2, -1.73, 2.92, 3.3, 3.36, -4.58, 4.72, -4.79, -1.53, 6.33, 2.04, 5.96, -4.68, 7.96, 1.29, -1,
       -1.62, -0.99, 5.13, 3.84, 3.25, 5.12, -4.73, 3.45, 1.23, 4.76, 4.6, -0.69, -3.34, -5.1, -3.89, 2.44, -3.73, 7.39,
       -0.85, -5.99, 5.94, 4.86, -6.07, -7.14, -2.57, -2.18, -5.98, -2.05, 5.41, -6.4, 2.04, -2.97, -7.34, -4.35, 6.04,
       6.37, -2.91, -7.87, -4.13, -2.25, 4.62, 6.79, 0.06, 2.85, 5.45, 4.84, -0.74, -5.15, 1.41, -2.7, -5.8, 4.9, 0.2,
       -7.68]}
  - {Name: Visible, Format: UInt32, Stride: 4, FillSize: 8}
  - {Name: WantedVisible, Format: UInt32, Stride: 4, Data:
      [3724432031, 250]}
Results:
  - {Result: Visible, Rule: BufferExact, Actual: Visible, Expected: WantedVisible}
DescriptorSets:
  - Resources:
    - {Name: Frustum, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Spheres, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Visible, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
