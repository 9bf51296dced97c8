Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 9]}
  - {Name: Image, Format: Float32, Channels: 1, OutputProps: {Width: 3, Height: 3, Depth: 1}, Data: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Image, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
