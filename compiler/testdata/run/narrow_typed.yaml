Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: Shorts, Format: Int16, Channels: 2, Data: [ -5, 7, 0, 0 ] }
  - { Name: Wanted, Format: Int16, Channels: 2, Data: [ -5, 7, -6, -1 ] }
Results:
  - { Result: Shorts, Rule: BufferExact, Actual: Shorts, Expected: Wanted }
DescriptorSets:
  - Resources:
    - { Name: Shorts, Kind: RWBuffer, DirectXBinding: { Register: 0, Space: 0 } }
