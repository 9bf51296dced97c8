Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Meshes, Format: UInt32, Stride: 16, Data:
      [41, 78, 78, 69, 69, 67, 7, 7, 51, 7, 77, 28, 34, 27, 52, 46, 17, 56, 57, 1, 83, 14, 86, 97, 81, 47, 82, 47, 5,
       91, 53, 20]}
  - {Name: Draws, Format: UInt32, Stride: 16, FillSize: 128}
  - {Name: Total, Format: UInt32, FillSize: 4}
  - {Name: WantedDraws, Format: UInt32, Stride: 16, Data:
      [201, 2, 69, 16, 18, 1, 34, 48, 42, 2, 17, 64, 66, 1, 5, 112, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
  - {Name: WantedTotal, Format: UInt32, Data:
      [327]}
Results:
  - {Result: Draws, Rule: BufferExact, Actual: Draws, Expected: WantedDraws}
  - {Result: Total, Rule: BufferExact, Actual: Total, Expected: WantedTotal}
DescriptorSets:
  - Resources:
    - {Name: Meshes, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Draws, Kind: RWStructuredBuffer, HasCounter: true, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Total, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 1, Space: 0}}
