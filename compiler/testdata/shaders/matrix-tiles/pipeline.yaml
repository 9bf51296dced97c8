Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [2, 2, 1]}
Buffers:
  - {Name: A, Format: Int32, Stride: 4, Data:
      [-2, 8, 2, -4, 1, 4, 1, -8, 0, 6, -3, -2, 3, 0, 5, -8, 6, 1, -5, 1, 5, 4, 8, -1]}
  - {Name: B, Format: Int32, Stride: 4, Data:
      [-6, -2, -1, -4, 1, -7, 7, 3, -2, 5, -3, -7, 3, -2, 7, 8, -3, 2, 4, 0, -5, 2, 2, 6]}
  - {Name: Product, Format: Int32, Stride: 4, FillSize: 64}
  - {Name: WantedProduct, Format: Int32, Stride: 4, Data:
      [-19, -24, 36, 10, 23, 32, -31, 8, -75, 49, -48, -105, 14, 34, 55, 14]}
Results:
  - {Result: Product, Rule: BufferExact, Actual: Product, Expected: WantedProduct}
DescriptorSets:
  - Resources:
    - {Name: A, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: B, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Product, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
