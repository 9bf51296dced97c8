Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Signal, Format: Float32, Stride: 8, Data:
      [-0.56, -0.18, 0.77, 0.61, -0.5, 0.07, 0.96, 0.66, 0.33, 0.92, 0.75, 0.25, 0.64, 0.57, -0.82, -0.93, 0.67, -0.02,
       0.37, -0.77, 0.39, -0.45, 0.91, -0.05, 0.98, -0.16, -0.76, 0.58, 0.26, 0.26, -0.98, -0.75]}
  - {Name: WantedSignal, Format: Float32, Stride: 8, Data:
      [3.41, 0.60999995, 0.012180567, 1.182805, -3.2726705, -5.677564, 1.5788679, -0.88210297, 2.3700001, -0.95000005,
       -0.31634542, 0.42434528, 2.7111478, -3.0589447, -2.6476436, -4.5169296, 1.01, 1.4100001, -0.93443453, 0.8154287,
       -1.5473297, 5.7775645, -3.2290196, -0.31363285, -1.1099999, 1.1700001, 0.6385995, -0.46257928, -2.6911478,
       -0.88105536, -4.9422045, 2.472666]}
Results:
  - {Result: Signal, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Signal, Expected: WantedSignal}
DescriptorSets:
  - Resources:
    - {Name: Signal, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
