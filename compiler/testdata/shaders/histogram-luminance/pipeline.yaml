Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 1, 1]}
Buffers:
  - {Name: Pixels, Format: Float32, Channels: 4, Data:
      [0.47, 0.79, 0.41, 0.26, 0.92, 0.03, 0.97, 0.39, 0.27, 0.25, 0.2, 0.2, 0.65, 0.23, 0.06, 0.52, 0.38, 0.46, 0.44,
       0.66, 0.31, 0.22, 0.23, 0.46, 0.52, 0.38, 0.73, 0.56, 0.13, 0.04, 0.77, 0.42, 0.73, 0.92, 0.75, 0.43, 0.67, 0.03,
       0.8, 0.11, 0.08, 0.23, 0.53, 0.53, 0.63, 0.65, 0.2, 0.77, 0.72, 0.59, 0.32, 0.54, 0.34, 0.58, 0.05, 0.25, 0.39,
       0.73, 0.11, 0.67, 0.25, 0.28, 0.34, 0.88, 0.11, 0.07, 0.82, 0.88, 0.71, 0.77, 0.06, 0.38, 0.32, 0.6, 0.95, 0.94,
       0.94, 0.99, 0.01, 0.95, 0.81, 0.88, 0.76, 0.45, 0.06, 0.51, 0.24, 0.93, 0.34, 0.38, 1, 0.91, 0.38, 0.55, 0.58,
       0.62, 0.83, 0.5, 0.64, 0.51, 0.48, 0.43, 0.1, 0.63, 0.89, 0.99, 0, 0.36, 0.86, 0.4, 0.56, 0.62, 0.92, 0.13, 0.37,
       0.83, 0.55, 0.44, 0.23, 0.82, 0.49, 0.75, 0.29, 0.12, 0.03, 0.54, 0.45, 0.9]}
  - {Name: Bins, Format: UInt32, Stride: 4, FillSize: 32}
  - {Name: WantedBins, Format: UInt32, Stride: 4, Data:
      [0, 2, 3, 5, 8, 10, 4, 0]}
Results:
  - {Result: Bins, Rule: BufferExact, Actual: Bins, Expected: WantedBins}
DescriptorSets:
  - Resources:
    - {Name: Pixels, Kind: Buffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Bins, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
