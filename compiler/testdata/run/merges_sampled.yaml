Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 1, 2, 0]}
  - {Name: Single, Format: Float32, Channels: 1, OutputProps: {Width: 1, Height: 1, Depth: 1}, Data: [1]}
  - {Name: Array, Format: Float32, Channels: 1, ArraySize: 2, OutputProps: {Width: 1, Height: 1, Depth: 1}, Data: [[2], [3]]}
Samplers:
  - {Name: First, MinFilter: Linear, MagFilter: Linear, Address: Clamp}
  - {Name: Second, MinFilter: Linear, MagFilter: Linear, Address: Clamp}
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Single, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Array, Kind: Texture2D, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: First, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Second, Kind: Sampler, DirectXBinding: {Register: 1, Space: 0}}
