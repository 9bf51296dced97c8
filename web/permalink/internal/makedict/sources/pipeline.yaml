---
Shaders:
  - Stage: Compute
    Entry: main
    DispatchSize: [1, 1, 1]
Buffers:
  - Name: In
    Format: Float32
    Stride: 16
    Data: [ 1.0, 2.5, -3.0, 0.0 ]
  - Name: Out
    Format: Int32
    Channels: 1
    FillSize: 16
  - Name: Expected
    Format: UInt32
    Stride: 4
    Data: [ 0, 1, 2, 3 ]
Results:
  - Result: Check
    Rule: BufferExact
    Actual: Out
    Expected: Expected
DescriptorSets:
  - Resources:
    - Name: Out
      Kind: RWStructuredBuffer
      DirectXBinding:
        Register: 0
        Space: 0
      VulkanBinding:
        Binding: 0
...
