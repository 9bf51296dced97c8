Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Packed, Format: UInt16, Stride: 12, Data:
      [18069, 29066, 38849, 2435, 3479, 52590, 11683, 40276, 24635, 6184, 48305, 29051, 52798, 24180, 3564, 25631,
       16871, 2368, 9491, 29712, 50687, 35043, 43143, 46243]}
  - {Name: Unpacked, Format: Float32, Stride: 20, FillSize: 80}
  - {Name: WantedUnpacked, Format: Float32, Stride: 20, Data:
      [-4.485695, -1.1296253, 1.8559551, 0.106173895, -0.39509264, -6.434577, 2.2914476, -2.4818797, -0.5258644,
       0.8865932, 6.112917, -2.620737, -8.912337, 3.5148778, 3.0722678, -7.103533, -0.9324789, 5.4686804, 3.316599,
       3.4112065]}
Results:
  - {Result: Unpacked, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Unpacked, Expected: WantedUnpacked}
DescriptorSets:
  - Resources:
    - {Name: Packed, Kind: StructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Unpacked, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
