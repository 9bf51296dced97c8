Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Activations, Format: Hex32, Data:
      [0x1358883F, 0x4AAC8FDA, 0x62B8404C, 0x2C59B2FA]}
  - {Name: Weights, Format: Hex32, Data:
      [0xC1E3AB88, 0xB27EDF55, 0x3EDCB30D, 0xDE724F0B, 0x3B1F5665, 0xACDAD1CB, 0x969BEE4D, 0xB64D3FBE, 0x34E43622,
       0x51C6F8B, 0x7EC2F623, 0x8F951434, 0x7182BEBA, 0x6132DB5D, 0x3354D957, 0x9591B1E]}
  - {Name: Outputs, Format: Int32, Stride: 8, FillSize: 32}
  - {Name: WantedOutputs, Format: Int32, Stride: 8, Data:
      [-77, 394132, 37, 372264, -105, 252225, 56, 242837]}
Results:
  - {Result: Outputs, Rule: BufferExact, Actual: Outputs, Expected: WantedOutputs}
DescriptorSets:
  - Resources:
    - {Name: Activations, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Weights, Kind: ByteAddressBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Outputs, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
