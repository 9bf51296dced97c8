Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Layers, Format: Float32, Channels: 4, ArraySize: 3, Data:
      [[0.04, 0.92, 0.9, 0.9, 0.5, 0.78, 0.63, 0.48, 0.35, 0.32, 0.73, 0.81, 0.69, 0.89, 0.87, 0.53], [0.39, 0.84, 0.69,
       0.07, 0.68, 0.99, 0.55, 0.87, 0.36, 0.09, 0.26, 0.61, 0.26, 0.82, 0.99, 0.02], [0.85, 0.4, 0.11, 0.92, 0.19,
       0.47, 0.57, 0.13, 0.56, 0.15, 0.87, 0.29, 0.59, 0.15, 0.35, 0.06]]}
  - {Name: Order, Format: UInt32, Stride: 4, Data:
      [2, 0, 1, 1, 0, 2, 1, 2]}
  - {Name: Blended, Format: Float32, Channels: 4, FillSize: 64}
  - {Name: WantedBlended, Format: Float32, Channels: 4, Data:
      [0.11972002, 0.87192, 0.82707995, 0.99624, 0.674423, 0.978677, 0.553042, 0.996789, 0.431135, 0.33275402, 0.75711,
       0.929852, 0.077135995, 0.87192005, 0.868692, 0.90787995]}
Results:
  - {Result: Blended, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Blended, Expected: WantedBlended}
DescriptorSets:
  - Resources:
    - {Name: Layers, Kind: Buffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Order, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Blended, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
