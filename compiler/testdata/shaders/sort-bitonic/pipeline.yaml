Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Pairs, Format: UInt32, Stride: 8, Data:
      [146, 460, 150, 86, 136, 248, 7, 0, 112, 281, 195, 313, 9, 239, 348, 424, 372, 353, 442, 60, 83, 410, 332, 157,
       273, 265, 84, 28, 23, 324, 283, 170]}
  - {Name: WantedPairs, Format: UInt32, Stride: 8, Data:
      [7, 0, 9, 239, 23, 324, 83, 410, 84, 28, 112, 281, 136, 248, 146, 460, 150, 86, 195, 313, 273, 265, 283, 170, 332,
       157, 348, 424, 372, 353, 442, 60]}
Results:
  - {Result: Pairs, Rule: BufferExact, Actual: Pairs, Expected: WantedPairs}
DescriptorSets:
  - Resources:
    - {Name: Pairs, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
