Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Nodes, Format: Int32, Stride: 24, Data:
      [0, 0, 99, 99, 1, 2, 0, 0, 60, 50, 3, 4, 30, 40, 99, 99, 5, 6, 0, 0, 30, 30, -1, 1, 20, 10, 60, 50, -1, 2, 30, 40,
       70, 80, -1, 4, 55, 60, 99, 99, -1, 8]}
  - {Name: Queries, Format: Int32, Stride: 8, Data:
      [25, 20, 35, 45, 60, 70, 5, 90, 90, 90, 3, 3, 58, 45, 100, 4]}
  - {Name: Found, Format: Int32, Stride: 8, FillSize: 64}
  - {Name: WantedFound, Format: Int32, Stride: 8, Data:
      [3, 5, 6, 7, 12, 5, 0, 3, 8, 5, 1, 5, 6, 7, 0, 1]}
Results:
  - {Result: Found, Rule: BufferExact, Actual: Found, Expected: WantedFound}
DescriptorSets:
  - Resources:
    - {Name: Nodes, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Queries, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Found, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
