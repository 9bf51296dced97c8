Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Scene, Format: Float32, Channels: 4, OutputProps: {Width: 4, Height: 4, Depth: 1}, Data:
      [1.09, 0.16, 3.53, 3.9, 0.01, 1.62, 3.24, 3.81, 0.68, 1.86, 3.19, 1.3, 2.04, 3.53, 2.25, 1.19, 0.78, 1.97, 0.35,
       2.63, 1.57, 0.55, 3.24, 1.96, 2.84, 3.83, 2.77, 0.47, 1.6, 3.48, 2.26, 1.7, 1.38, 0.82, 1.83, 0.68, 3.03, 0.05,
       3.36, 1.78, 1.45, 0.28, 0.82, 0.8, 0.96, 1.61, 1, 0.87, 1.4, 0.63, 1.39, 2.61, 3.72, 2.07, 3.33, 1.13, 2.01,
       3.43, 1.21, 2.8, 2.33, 0.65, 3.44, 0.76]}
  - {Name: Bloom, Format: Float32, Channels: 4, OutputProps: {Width: 2, Height: 2, Depth: 1}, FillSize: 64}
  - {Name: WantedBloom, Format: Float32, Channels: 4, Data:
      [1.0614315, 1.2256193, 2.3757055, 1.0786467, 1.6119725, 2.6367784, 2.481821, 0.9912616, 1.8901608, 1.050979,
       1.9455462, 1.3176159, 1.9113243, 1.67076, 1.9788502, 1.1264068]}
Samplers:
  - {Name: Bilinear, MinFilter: Linear, MagFilter: Linear, Address: Clamp}
Results:
  - {Result: Bloom, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Bloom, Expected: WantedBloom}
DescriptorSets:
  - Resources:
    - {Name: Scene, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Bilinear, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Bloom, Kind: RWTexture2D, DirectXBinding: {Register: 0, Space: 0}}
