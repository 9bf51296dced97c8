Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Color, Format: Float32, OutputProps: {Width: 4, Height: 4, Depth: 1}, Data:
      [0.44, 0.36, 0.99, 0.75, 0.84, 0.83, 0.21, 0.98, 0.71, 0.31, 0.07, 0.97, 0.1, 0.7, 0.97, 0.71]}
  - {Name: Depth, Format: Float32, OutputProps: {Width: 4, Height: 4, Depth: 1}, Data:
      [2.76, 1.44, 1.1, 2.94, 2.06, 2.01, 1.16, 1.14, 1.02, 2.87, 1.64, 2.44, 1.37, 2.05, 2.48, 1.08]}
  - {Name: Result, Format: Float32, OutputProps: {Width: 4, Height: 4, Depth: 1}, FillSize: 64}
  - {Name: WantedResult, Format: Float32, Data:
      [0.53969216, 0.5721342, 0.67743844, 0.7500292, 0.7291909, 0.62523067, 0.54605347, 0.67945045, 0.54241484,
       0.5199646, 0.46115887, 0.8652456, 0.3528706, 0.5785699, 0.77672744, 0.6129721]}
Results:
  - {Result: Result, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Result, Expected: WantedResult}
DescriptorSets:
  - Resources:
    - {Name: Color, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Depth, Kind: Texture2D, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Result, Kind: RWTexture2D, DirectXBinding: {Register: 0, Space: 0}}
