Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Grade, Format: Float32, Data:
      [1.1, 0.95, 0.8, 0.5, 1.2, 2.2, 0, 0]}
  - {Name: Pixels, Format: Float32, Channels: 4, Data:
      [1.38, 4.7, 4.88, 4.25, 1.56, 2.84, 5.39, 1.73, 2.81, 5.37, 1.21, 5.53, 5.15, 1, 3.56, 2.62, 3.79, 3.75, 3.23,
       1.24, 3.65, 1.21, 1.2, 3.19, 2.03, 5.1, 1.82, 3.48, 2.1, 3.07, 4.81, 0.37]}
  - {Name: WantedPixels, Format: Float32, Channels: 4, Data:
      [0.8770188, 0.98193365, 0.97629476, 0.25, 0.91447437, 0.95815766, 0.98195297, 0.73, 0.9617805, 0.9860759,
       0.6412862, 0.5300002, 0.9905463, 0.77764064, 0.9617619, 0.6199999, 0.97899044, 0.9715363, 0.94981074, 0.24000001,
       0.9801782, 0.8587359, 0.81487125, 0.19000006, 0.93528783, 0.9847149, 0.86306816, 0.48000002, 0.9447266,
       0.96229625, 0.976955, 0.37]}
Results:
  - {Result: Pixels, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Pixels, Expected: WantedPixels}
DescriptorSets:
  - Resources:
    - {Name: Grade, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Pixels, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
