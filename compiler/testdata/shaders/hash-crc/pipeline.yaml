Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Message, Format: Hex32, Data:
      [0x4477160E, 0x5F53949F, 0x4C918CE7, 0x8711B996, 0x9B070FEF, 0x9862785F, 0xC51BFBB5, 0x5C4FE952, 0x255DBF4B,
       0xB7E5FE1E, 0x5E41D448, 0x9B7B9B01]}
  - {Name: Sums, Format: Hex32, FillSize: 16}
  - {Name: WantedSums, Format: Hex32, Data:
      [0x2A852CA7, 0x61517317, 0x54B428E8, 0xBCB8536E]}
Results:
  - {Result: Sums, Rule: BufferExact, Actual: Sums, Expected: WantedSums}
DescriptorSets:
  - Resources:
    - {Name: Message, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Sums, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
