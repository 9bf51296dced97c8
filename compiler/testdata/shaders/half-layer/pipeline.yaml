Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Inputs, Format: Float16, Stride: 8, Data:
      [0xB600, 0x3F80, 0x3E80, 0xB600, 0xBE00, 0xB900, 0x3900, 0xBF00]}
  - {Name: Weights, Format: Float16, Stride: 8, Data:
      [0x3D80, 0xBD80, 0x3900, 0x0, 0xBD00, 0x3C00, 0xBC80, 0xBD80, 0x3000, 0x3E80, 0xBE00, 0x3F00, 0xBD80, 0xB800,
       0x3B00, 0x3F80, 0xBF80, 0xBA00, 0xBF80, 0x3B00, 0xBF80, 0xB400, 0x3E00, 0xBC00, 0x3900, 0x3D80, 0x4000, 0xBF00,
       0xC000, 0x3900, 0x3D80, 0xBA00]}
  - {Name: Outputs, Format: Float32, Stride: 8, FillSize: 32}
  - {Name: WantedOutputs, Format: Float32, Stride: 8, Data:
      [1.125, 1.125, -0.025390625, -0.203125, 1.828125, 1.828125, 11.28125, 11.28125]}
Results:
  - {Result: Outputs, Rule: BufferFloatEpsilon, Epsilon: 0.01, Actual: Outputs, Expected: WantedOutputs}
DescriptorSets:
  - Resources:
    - {Name: Inputs, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Weights, Kind: StructuredBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Outputs, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
