Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 1, 1]}
Buffers:
  - {Name: Values, Format: UInt32, Stride: 4, Data:
      [687, 53, 335, 106, 253, 756, 434, 904, 1, 525, 685, 18, 249, 43, 452, 900, 386, 450, 454, 311, 668, 749, 661,
       336, 585, 647, 711, 210, 11, 103, 232, 416, 3, 789, 384, 461, 822, 267, 803, 353, 492, 683, 928, 777, 494, 627,
       151, 490, 107, 152, 187, 497, 40, 973, 309, 82, 985, 39, 15, 675, 514, 114, 530, 252]}
  - {Name: Sums, Format: UInt32, Stride: 4, FillSize: 8}
  - {Name: WantedSums, Format: UInt32, Stride: 4, Data:
      [13331, 13995]}
Results:
  - {Result: Sums, Rule: BufferExact, Actual: Sums, Expected: WantedSums}
DescriptorSets:
  - Resources:
    - {Name: Values, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Sums, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
