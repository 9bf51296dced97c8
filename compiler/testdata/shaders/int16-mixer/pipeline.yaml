Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Voices, Format: Int16, Stride: 4, Data:
      [-22343, 11405, -22677, -4253, 11064, 2240, 5976, -23603, 19536, 21638, -2090, 29976, -4970, -9349, -29935,
       -24359, -6152, -11503, -8229, -17104, 26735, 11510, -17881, 14888, -1434, 11562, -30043, 2040, 16361, 2092,
       -6093, -9230]}
  - {Name: Mixed, Format: Int16, Stride: 4, FillSize: 32}
  - {Name: WantedMixed, Format: Int16, Stride: 4, Data:
      [-30970, 6791, -32768, -10424, 19697, 22292, 17142, -32768, 28208, 20563, -560, 7444, -3401, 2922, -32768, -28928]}
Results:
  - {Result: Mixed, Rule: BufferExact, Actual: Mixed, Expected: WantedMixed}
DescriptorSets:
  - Resources:
    - {Name: Voices, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Mixed, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
