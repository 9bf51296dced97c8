Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Text, Format: Hex32, Data:
      [0x9F26090D, 0x3EF25EC1, 0x210E15D1, 0x89092EE5, 0x680B531B, 0xCB44F6AC, 0x88DF0C4C, 0xC11395C8, 0xA1198B26,
       0x8D87C584, 0xEC9F9A4C, 0x7FA82045, 0xDCFA3967, 0x6DE145C4, 0x20A8A4A3, 0x808B4190]}
  - {Name: Counts, Format: UInt32, FillSize: 64}
  - {Name: WantedCounts, Format: UInt32, Data:
      [6, 4, 6, 2, 6, 2, 3, 1, 8, 5, 6, 0, 6, 3, 3, 3]}
Results:
  - {Result: Counts, Rule: BufferExact, Actual: Counts, Expected: WantedCounts}
DescriptorSets:
  - Resources:
    - {Name: Text, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Counts, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
