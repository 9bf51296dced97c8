Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Keys, Format: UInt32, Data:
      [41, 162, 203, 33, 22, 145, 157, 187, 250, 207, 163, 110, 177, 15, 111, 187]}
  - {Name: WantedKeys, Format: UInt32, Data:
      [15, 22, 33, 41, 110, 111, 145, 157, 162, 163, 177, 187, 187, 203, 207, 250]}
Results:
  - {Result: Keys, Rule: BufferExact, Actual: Keys, Expected: WantedKeys}
DescriptorSets:
  - Resources:
    - {Name: Keys, Kind: RWBuffer, DirectXBinding: {Register: 0, Space: 0}}
