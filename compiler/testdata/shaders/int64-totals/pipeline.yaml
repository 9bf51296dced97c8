Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Sizes, Format: Hex32, Stride: 4, Data:
      [0x1393A171, 0xD7985D89, 0x5968A1C9, 0x78AB56B4, 0x3E29F4EE, 0xA3E0F11A, 0x5002C6AA, 0x94F312F, 0xAD12B1,
       0xA7FDCE14, 0xD0D7A59, 0x6F829030, 0x7F0F4B5, 0x970F3E46, 0x85DCEEF0, 0x8B81F6B8]}
  - {Name: Totals, Format: Hex64, Stride: 8, FillSize: 16}
  - {Name: WantedTotals, Format: Hex64, Stride: 8, Data:
      [0x46AA78598000, 0x1638F53B1000]}
Results:
  - {Result: Totals, Rule: BufferExact, Actual: Totals, Expected: WantedTotals}
DescriptorSets:
  - Resources:
    - {Name: Sizes, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Totals, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
