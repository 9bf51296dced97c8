Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Data, Format: UInt32, Stride: 4, Data:
      [25, 23, 5, 0, 0, 16, 18, 25, 24, 27, 25, 26, 15, 23, 25, 30, 5, 24, 9, 23, 5, 23, 0, 24, 27, 27, 29, 3, 9, 4, 19,
       6]}
  - {Name: WantedData, Format: UInt32, Stride: 4, Data:
      [0, 25, 48, 53, 53, 53, 69, 87, 112, 136, 163, 188, 214, 229, 252, 277, 307, 312, 336, 345, 368, 373, 396, 396,
       420, 447, 474, 503, 506, 515, 519, 538]}
Results:
  - {Result: Data, Rule: BufferExact, Actual: Data, Expected: WantedData}
DescriptorSets:
  - Resources:
    - {Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
