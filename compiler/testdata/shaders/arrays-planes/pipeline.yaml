Shaders: [{Stage: Compute, Entry: main}]
DispatchParameters: {DispatchGroupCount: [1, 3, 1]}
Buffers:
  - {Name: Pixels, Format: Hex32, Stride: 4, Data:
      [0xE407DFD4, 0xDCA0E0ED, 0x84805FE8, 0x14751DA9, 0x833E89A7, 0xAA5A95B2, 0x6ED5CBE9, 0xDC2C5969]}
  - {Name: Planes, Format: UInt32, Stride: 4, ArraySize: 3, FillSize: 32}
  - {Name: WantedPlanes, Format: UInt32, Stride: 4, ArraySize: 3, Data:
      [[212, 25, 251, 193, 254, 11, 55, 128], [223, 1, 127, 190, 108, 12, 54, 142], [7, 153, 224, 245, 201, 28, 123,
       87]]}
Results:
  - {Result: Planes, Rule: BufferExact, Actual: Planes, Expected: WantedPlanes}
DescriptorSets:
  - Resources:
    - {Name: Pixels, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Planes, Kind: RWStructuredBuffer, DirectXBinding: {Register: 2, Space: 1}}
