Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Wishes, Format: UInt32, Stride: 4, Data:
      [2, 0, 3, 1]}
  - {Name: Slots, Format: UInt32, Stride: 8, FillSize: 64}
  - {Name: WantedSlots, Format: UInt32, Stride: 8, Data:
      [0, 330, 0, 807, 2, 904, 2, 42, 2, 323, 3, 450, 0, 0, 0, 0]}
Results:
  - {Result: Slots, Rule: BufferExact, Actual: Slots, Expected: WantedSlots}
DescriptorSets:
  - Resources:
    - {Name: Wishes, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Slots, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: {Register: 0, Space: 0}}
