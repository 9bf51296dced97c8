Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Seeds, Format: Hex64, Stride: 8, Data:
      [0x2A9A035F69EDE62C, 0x2D979959451EC0E5, 0x7F0F6996378278E2, 0x40AF391D3C573B3B]}
  - {Name: Numbers, Format: Hex64, Stride: 8, FillSize: 96}
  - {Name: WantedNumbers, Format: Hex64, Stride: 8, Data:
      [0x195F1273BE278F5, 0x9998, 0x113E411D898D3E, 0x342361FB6D2EF82C, 0x76D92, 0xFFFB165E9499257F, 0xE3F7E3D8B2AB7720,
       0x1BE1F, 0xFFE51E214C3AE648, 0x1E96D204B3A7712D, 0xCF9E4, 0x1BF818A7C7F672]}
Results:
  - {Result: Numbers, Rule: BufferExact, Actual: Numbers, Expected: WantedNumbers}
DescriptorSets:
  - Resources:
    - {Name: Seeds, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Numbers, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
