Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Settings, Format: UInt32, Data:
      [6, 76, 29, 78, 46, 68, 52, 20, 4, 70, 46, 36, 11, 71, 90, 99, 85, 31, 64, 62, 15, 34, 69, 81, 57, 47, 86, 56]}
  - {Name: Extra, Format: UInt32, Data:
      [71, 54, 43, 48, 53, 8, 27, 16]}
  - {Name: Fields, Format: UInt32, Stride: 16, FillSize: 64}
  - {Name: WantedFields, Format: UInt32, Stride: 16, Data:
      [6, 76, 29, 68, 4, 4, 85, 46, 57, 47, 86, 56, 34, 54, 43, 27]}
Results:
  - {Result: Fields, Rule: BufferExact, Actual: Fields, Expected: WantedFields}
DescriptorSets:
  - Resources:
    - {Name: Settings, Kind: ConstantBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Extra, Kind: ConstantBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Fields, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
