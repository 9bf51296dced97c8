Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Raw, Format: Hex32, Data: [0x44332211, 0, 0x55667788, 0, 0, 0]}
  - {Name: Typed, Format: Int32, Channels: 2, Data: [2, 3]}
DescriptorSets:
  - Resources:
      - {Name: Raw, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Typed, Kind: RWBuffer, DirectXBinding: {Register: 1, Space: 0}}
