Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Image, Format: Float32, OutputProps: {Width: 6, Height: 6, Depth: 1}, Data:
      [0.87, 0.45, 0.03, 0.84, 0.2, 0.56, 0.25, 0.29, 0.77, 0.62, 0.53, 0.17, 0.17, 0.79, 0.21, 0.28, 0.46, 0.18, 0.85,
       0.34, 0.18, 0.84, 0.84, 0.75, 0.16, 0.71, 0.8, 0.55, 0.24, 0.48, 0.01, 0.03, 0.22, 0.31, 0.76, 0.63]}
  - {Name: Edges, Format: Float32, Channels: 2, OutputProps: {Width: 4, Height: 4, Depth: 1}, FillSize: 128}
  - {Name: WantedEdges, Format: Float32, Channels: 2, Data:
      [0.28844407, 0.5880029, 0.55785304, 0.2536743, 0.6826418, -1.6588038, 1.3471451, -2.824537, 0.13038413, 2.1375256,
       0.9296235, -1.7766305, 0.93380934, 0.17219079, 1.6012495, 2.0512023, 0.78230435, 2.5748637, 1.4091841, 1.3344233,
       1.3594853, 0.7333619, 0.37336305, 2.7859569, 1.6397561, -1.0471117, 0.8883693, -1.0265158, 1.1029052, -1.498197,
       0.8149846, -1.4601392]}
Results:
  - {Result: Edges, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Edges, Expected: WantedEdges}
DescriptorSets:
  - Resources:
    - {Name: Image, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Edges, Kind: RWTexture2D, DirectXBinding: {Register: 0, Space: 0}}
