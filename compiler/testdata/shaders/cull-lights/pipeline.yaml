Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 2, 1]}
Buffers:
  - {Name: Lights, Format: Float32, Stride: 16, Data:
      [7.23, 7.57, 6.53, 4.18, 2.84, 2.92, 2.47, 7.84, 7.17, 2.67, 7.82, 2.93, 7.69, 0.39, 3.32, 1.95, 0.43, 1.71, 3.66,
       6.12, 4.88, 5.13, 2.74, 2.27, 3.85, 4.21, 7.28, 6.74, 3.94, 5.44, 0.38, 5.03, 7.94, 7.55, 0.92, 7.54, 5.66, 3.19,
       6.83, 2.71, 4.51, 4.76, 6.88, 3.67, 0.35, 4.54, 0.67, 6.08, 2.26, 1.58, 3.35, 4.21, 0.21, 4.95, 1.6, 5.78, 1.06,
       5.43, 5.17, 1.26, 0.13, 5.82, 1.1, 7.17]}
  - {Name: Lists, Format: UInt32, Stride: 4, FillSize: 128}
  - {Name: WantedLists, Format: UInt32, Stride: 4, Data:
      [7, 1, 4, 6, 9, 10, 12, 14, 5, 2, 3, 6, 9, 10, 0, 0, 7, 6, 7, 9, 10, 11, 13, 14, 7, 0, 2, 5, 6, 7, 8, 9]}
Results:
  - {Result: Lists, Rule: BufferExact, Actual: Lists, Expected: WantedLists}
DescriptorSets:
  - Resources:
    - {Name: Lights, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Lists, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
