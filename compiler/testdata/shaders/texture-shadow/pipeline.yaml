Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: ShadowMap, Format: Float32, OutputProps: {Width: 4, Height: 4, Depth: 1}, Data:
      [0.53, 0.12, 0.68, 0.73, 0.37, 0.73, 0.31, 0.75, 0.46, 0.64, 0.94, 0.82, 0.7, 0.63, 0.75, 0.92]}
  - {Name: Receivers, Format: Float32, Stride: 12, Data:
      [0.8, 0.21, 0.62, 0.18, 0.83, 0.54, 0.62, 0.18, 0.14, 0.68, 0.36, 0.33, 0.88, 0.35, 0.15, 0.34, 0.15, 0.61, 0.34,
       0.23, 0.74, 0.79, 0.83, 0.2]}
  - {Name: Lit, Format: Float32, Stride: 4, FillSize: 32}
  - {Name: WantedLit, Format: Float32, Stride: 4, Data:
      [0.9375, 0.625, 0.8125, 0.625, 1, 0.1875, 0, 1]}
Samplers:
  - {Name: Closer, MinFilter: Linear, MagFilter: Linear, Address: Clamp, Kind: SamplerComparison, ComparisonOp: Less}
Results:
  - {Result: Lit, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Lit, Expected: WantedLit}
DescriptorSets:
  - Resources:
    - {Name: ShadowMap, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Receivers, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Closer, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Lit, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
