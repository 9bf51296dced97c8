Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Encoded, Format: Hex32, Data:
      [0x7CCE3E19, 0xC5F9D688, 0xA325E0D4, 0xA3554D16, 0x237502AB, 0x17D75734, 0x757B0315, 0x29C466D7]}
  - {Name: Normals, Format: Float32, Stride: 12, FillSize: 96}
  - {Name: WantedNormals, Format: Float32, Stride: 12, Data:
      [0.036083076, 0.74506783, -0.666012, -0.53991926, -0.7555106, 0.37106735, -0.3179881, -0.9472299, 0.040485714,
       0.47278318, -0.68131185, -0.55882937, 0.02760457, 0.3668619, 0.9298657, 0.9480767, 0.25918797, 0.1843152,
       0.026173083, 0.99766225, 0.06312724, 0.94398075, 0.27539012, -0.18182583]}
Results:
  - {Result: Normals, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Normals, Expected: WantedNormals}
DescriptorSets:
  - Resources:
    - {Name: Encoded, Kind: Buffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Normals, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
