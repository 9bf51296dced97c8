Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Samples, Format: Float32, Stride: 4, Data:
      [990.24, 999.65, 1002.95, 996.04, 1001.04, 1001.96, 1003.01, 994.97, 1003.98, 1002.11, 991.87, 1008.28, 1003.3,
       1008.66, 999.63, 1007.44, 998.57, 1004.74, 991.33, 992, 1000.71, 1000.6, 1005.3, 1004.81]}
  - {Name: Moments, Format: Float64, Stride: 16, FillSize: 64}
  - {Name: WantedMoments, Format: Float64, Stride: 16, Data:
      [999.6399943033855, 24.968178906540057, 1002.9533284505209, 10.781185319522992, 999.0150044759114,
       36.28675675305237, 1000.5899963378906, 49.98859853558231]}
Results:
  - {Result: Moments, Rule: BufferFloatEpsilon, Epsilon: 0.000000001, Actual: Moments, Expected: WantedMoments}
DescriptorSets:
  - Resources:
    - {Name: Samples, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Moments, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
