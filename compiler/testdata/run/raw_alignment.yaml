Shaders: [{ Stage: Compute, Entry: main }]
Buffers:
  - { Name: Bytes, Format: Hex32, Data: [ 0x2, 0x22221111, 0x44443333, 0, 0, 0, 0, 0 ] }
DescriptorSets:
  - Resources:
    - { Name: Bytes, Kind: RWByteAddressBuffer, DirectXBinding: { Register: 0, Space: 0 } }
