Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Colors, Format: Float32, Stride: 16, Data:
      [1.015625, 0.078125, 0.890625, 0.203125, -0.203125, 0.046875, 0.140625, 0.296875, 0.890625, 0.984375, 0.703125,
       0.296875, 0.015625, 0.015625, 1.078125, 0.203125, 1.140625, 0.203125, -0.109375, 0.546875, 0.078125, 0.796875,
       0.328125, 0.671875, 0.171875, 0.328125, 0.390625, 1.203125, 0.515625, 1.046875, 0.984375, 1.203125]}
  - {Name: Packed, Format: Hex32, FillSize: 96}
  - {Name: WantedPacked, Format: Hex32, Data:
      [0x34E314FF, 0x2D003C10, 0x32803B20, 0x4C240C00, 0x2A00B280, 0x34C03080, 0x4CB3FBE3, 0x3BE03B20, 0x34C039A0,
       0x34FF0404, 0x24002400, 0x32803C50, 0x8B0034FF, 0x32803C90, 0x3860AF00, 0xAB54CB14, 0x3A602D00, 0x39603540,
       0xFF64542C, 0x35403180, 0x3CD03640, 0xFFFBFF83, 0x3C303820, 0x3CD03BE0]}
Results:
  - {Result: Packed, Rule: BufferExact, Actual: Packed, Expected: WantedPacked}
DescriptorSets:
  - Resources:
    - {Name: Colors, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Packed, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
