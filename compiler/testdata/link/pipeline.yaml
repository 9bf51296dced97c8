Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: Data, Format: Int32, Stride: 4, Data: [ 3, 2, 1, 0 ] }
  - { Name: Wanted, Format: Int32, Stride: 4, Data: [ 16, 9, 4, 2 ] }
Results:
  - { Result: Sums, Rule: BufferExact, Actual: Data, Expected: Wanted }
DescriptorSets:
  - Resources:
    - { Name: Data, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }
