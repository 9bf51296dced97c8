Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Hits, Format: Float32, Stride: 8, FillSize: 128}
  - {Name: WantedHits, Format: Float32, Stride: 8, Data:
      [-1, 0, -1, 0, -1, 0, -1, 0, 2.4637651, 2, 2.6662989, 2, 3.577837, 1, 3.873371, 1, 2.218753, 2, 2.3011706, 2,
       3.5777035, 1, 3.8732982, 1, 2.7809978, 2, -1, 0, -1, 0, -1, 0]}
Results:
  - {Result: Hits, Rule: BufferFloatEpsilon, Epsilon: 0.002, Actual: Hits, Expected: WantedHits}
DescriptorSets:
  - Resources:
    - {Name: Hits, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
