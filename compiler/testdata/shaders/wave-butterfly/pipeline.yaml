Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Signal, Format: Float32, Stride: 4, Data:
      [-1.09, -2.54, -0.16, -1.37, 0.46, -2.09, -1.49, -3.58, -2.13, 0.12, -2.79, 2.65, -3.88, 0.79, 1.52, 3.83]}
  - {Name: Spectrum, Format: Float32, Stride: 8, FillSize: 128}
  - {Name: WantedSpectrum, Format: Float32, Stride: 8, Data:
      [-5.16, -5.1600003, 2.6599998, -5.16, -2.1000001, -5.16, 0.23999989, -5.16, -6.7, -6.7, 4.64, -6.7, 3.4399998,
       -6.7, 0.46000004, -6.7, -2.15, -2.15, -7.69, -2.15, -1.8700004, -2.15, 3.19, -2.15, 2.2599998, 2.2599998, -6.98,
       2.2599998, -8.440001, 2.2599998, -2.3600001, 2.2599998]}
Results:
  - {Result: Spectrum, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Spectrum, Expected: WantedSpectrum}
DescriptorSets:
  - Resources:
    - {Name: Signal, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Spectrum, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
