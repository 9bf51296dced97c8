Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Depth, Format: Float32, Channels: 4, OutputProps: {Width: 4, Height: 4, Depth: 1}, Data:
      [0.32, 0.42, 0.1, 0.46, 0.89, 0.34, 0.93, 0, 0.41, 0.92, 0.84, 0.06, 0.89, 0.2, 0.66, 0.83, 0.88, 0.68, 0.52,
       0.89, 0, 0.64, 0.85, 0.85, 0.47, 0.12, 0.04, 0.26, 0.51, 0.01, 0.66, 0.29, 0.94, 0.08, 0.33, 0.01, 0.43, 0.16,
       0.01, 0.03, 0.89, 0.76, 0.32, 0.93, 0.77, 0.77, 0.11, 0.64, 0.42, 0.49, 0.69, 0.15, 0.16, 0.75, 0.27, 0.22, 0.93,
       0.73, 0.14, 0.89, 0.93, 0.69, 0.03, 0.51]}
  - {Name: Ranges, Format: Float32, Channels: 4, OutputProps: {Width: 2, Height: 2, Depth: 1}, FillSize: 64}
  - {Name: WantedRanges, Format: Float32, Channels: 4, Data:
      [0, 0.68, 0.32, 0.64, 0.41, 0.92, 0.41, 0.01, 0.16, 0.75, 0.94, 0.75, 0.77, 0.77, 0.89, 0.69]}
Samplers:
  - {Name: Nearest, MinFilter: Nearest, MagFilter: Nearest, Address: Clamp}
Results:
  - {Result: Ranges, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Ranges, Expected: WantedRanges}
DescriptorSets:
  - Resources:
    - {Name: Depth, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Nearest, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Ranges, Kind: RWTexture2D, DirectXBinding: {Register: 0, Space: 0}}
