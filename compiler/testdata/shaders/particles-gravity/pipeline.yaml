Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 1, 1]}
Buffers:
  - {Name: Bodies, Format: Float32, Stride: 16, Data:
      [2.53, 2.6, 1.2, 2.76, 1.24, 3.91, 1.12, 3.84, 1.02, 0.71, 2.53, 0.78, 0.76, 3.35, 0.67, 3.29, 3.96, 3.2, 1.86,
       0.97, 0.86, 3.45, 0.56, 2.66, 0.5, 2.65, 3.68, 0.89, 2.75, 0.87, 3.96, 1.56]}
  - {Name: Pulls, Format: Float32, Stride: 12, FillSize: 96}
  - {Name: WantedPulls, Format: Float32, Stride: 12, Data:
      [-1.9055369, 1.3786253, -0.1138705, -3.530789, -5.746015, -4.679035, 0.42775804, 1.177638, -0.3485596, 34.31679,
       33.676235, -30.848055, -1.8609267, -0.33952624, -0.56099707, -34.78945, -35.356873, 46.166447, 0.57076526,
       0.09513495, -1.2482588, -0.37265316, 0.53862464, -0.7076121]}
Results:
  - {Result: Pulls, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Pulls, Expected: WantedPulls}
DescriptorSets:
  - Resources:
    - {Name: Bodies, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Pulls, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
