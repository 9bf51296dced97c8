Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 1, 1]}
Buffers:
  - {Name: Items, Format: UInt32, Stride: 4, Data:
      [243, 104, 69, 151, 54, 227, 70, 87, 240, 118, 27, 247, 180, 216, 212, 157, 238, 225, 57, 106, 8, 161, 158, 95,
       136, 196, 254, 237, 229, 100, 158, 102, 224, 234, 180, 108, 137, 21, 16, 52, 74, 16, 255, 224, 225, 69, 190, 231,
       20, 241, 210, 78, 198, 113, 69, 247, 142, 113, 28, 100, 31, 30, 138, 129]}
  - {Name: Totals, Format: UInt32, Stride: 4, FillSize: 32}
  - {Name: WantedTotals, Format: UInt32, Stride: 4, Data:
      [590, 559, 629, 452, 526524596, 453132709, 2921242764, 3013607648]}
Results:
  - {Result: Totals, Rule: BufferExact, Actual: Totals, Expected: WantedTotals}
DescriptorSets:
  - Resources:
    - {Name: Items, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Totals, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
