Shaders: [{ Stage: Compute, Entry: main }]
Buffers: [{ Name: Counts, Format: UInt32, Stride: 4, FillSize: 1048576 }]
DispatchParameters: { DispatchGroupCount: [ 64, 64, 1 ] }
DescriptorSets:
  - Resources: [{ Name: Counts, Kind: RWStructuredBuffer, DirectXBinding: { Register: 0, Space: 0 } }]
