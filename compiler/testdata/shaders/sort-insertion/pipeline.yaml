Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Data, Format: Int32, Stride: 4, Data:
      [3, 50, -53, 53, -64, 62, 50, 54, 14, 51, -99, 22, -27, 88, -83, -40, -40, 56, 63, -26, -61, -39, -87, 6, -52, 31,
       -76, -64, -44, -16, 31, -73]}
  - {Name: WantedData, Format: Int32, Stride: 4, Data:
      [-64, -53, 3, 50, 50, 53, 54, 62, -99, -83, -40, -27, 14, 22, 51, 88, -87, -61, -40, -39, -26, 6, 56, 63, -76,
       -73, -64, -52, -44, -16, 31, 31]}
Results:
  - {Result: Data, Rule: BufferExact, Actual: Data, Expected: WantedData}
DescriptorSets:
  - Resources:
    - {Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
