Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: Texels, Format: Int32, Channels: 2, Data: [ 9, 9 ] }
DescriptorSets:
  - Resources:
    - { Name: Texels, Kind: RWBuffer, DirectXBinding: { Register: 0, Space: 0 } }
