Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 1, 2]}
Buffers:
  - {Name: Hashes, Format: Hex32, Stride: 12, FillSize: 192}
  - {Name: WantedHashes, Format: Hex32, Stride: 12, Data:
      [0x9BAFD7C6, 0x94D00A6F, 0xD5FDA59A, 0xA1FEC616, 0x9FB14B23, 0xDA26EB52, 0x2198ED85, 0xAA93A0F6, 0x5C140FC8,
       0x989C35CF, 0xB574F54C, 0xA4C3F4FB, 0x1AD3129C, 0xF93EBE27, 0x3FB76124, 0xEE136E94, 0x41F78F3, 0x89672D04,
       0x1347FF95, 0xF00BDBF, 0x2060E72B, 0x959EC72, 0x19E1F173, 0xA894F54E, 0x7F5DB8D2, 0xF2D7D434, 0x28783244,
       0xA341065, 0x14F0ADAF, 0xDE7D004B, 0xCD23D2B5, 0x370A7CD1, 0x7BE04645, 0x5D8A392F, 0x59238774, 0xFF4B42FE,
       0xF0A0837C, 0x1B876EC7, 0xC414CBE4, 0xDF4EB7E1, 0x3DA13A1D, 0xE5134E55, 0x1EE2A33, 0x5FBAC582, 0x76B7167C,
       0xC30612C1, 0x81D4AD60, 0x3F69B65B]}
Results:
  - {Result: Hashes, Rule: BufferExact, Actual: Hashes, Expected: WantedHashes}
DescriptorSets:
  - Resources:
    - {Name: Hashes, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
