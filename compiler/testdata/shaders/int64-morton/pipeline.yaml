Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Cells, Format: UInt32, Stride: 12, Data:
      [371690, 1980441, 1872445, 1728873, 1877137, 405956, 1206233, 315183, 1050063, 47647, 486949, 1651696, 739965,
       1199862, 1957435, 351225, 860280, 401381, 1922887, 1599990, 153547, 671323, 1927900, 910438]}
  - {Name: Codes, Format: Hex32, Stride: 8, FillSize: 64}
  - {Name: WantedCodes, Format: Hex32, Stride: 8, Data:
      [0x2926EF0E, 0x6DD1A1E6, 0x85D4A303, 0x37A847C0, 0xDFB51FB7, 0x50884C85, 0xBC9352CB, 0x48962BD6, 0xB84FFAF5,
       0x6B1D9C4F, 0x2DBFB705, 0x5E3055B, 0x6FDD28FD, 0x36611D55, 0x585E37A9, 0x2F8E9B97]}
Results:
  - {Result: Codes, Rule: BufferExact, Actual: Codes, Expected: WantedCodes}
DescriptorSets:
  - Resources:
    - {Name: Cells, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Codes, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
