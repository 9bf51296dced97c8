Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 2, 1]}
Buffers:
  - {Name: Cells, Format: UInt32, OutputProps: {Width: 8, Height: 8, Depth: 1}, Data:
      [0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1,
       0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 0]}
  - {Name: Next, Format: UInt32, OutputProps: {Width: 8, Height: 8, Depth: 1}, FillSize: 256}
  - {Name: WantedNext, Format: UInt32, Data:
      [1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1,
       0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1]}
Results:
  - {Result: Next, Rule: BufferExact, Actual: Next, Expected: WantedNext}
DescriptorSets:
  - Resources:
    - {Name: Cells, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Next, Kind: RWTexture2D, DirectXBinding: {Register: 0, Space: 0}}
