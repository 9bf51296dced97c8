Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Out, Format: Int32, Stride: 4, Data: [0, 0, 0, 0, 0, 0]}
  - Name: Texture
    Format: Float32
    Channels: 4
    OutputProps: {Width: 2, Height: 2, Depth: 1}
    Data: [1, 0, 0, 1, 2, 0, 0, 1, 3, 0, 0, 1, 4, 0, 0, 1]
  - {Name: Image, Format: Float32, Channels: 1, OutputProps: {Width: 2, Height: 2, Depth: 1}, Data: [0, 0, 0, 0]}
Samplers: [{Name: Linear, MinFilter: Linear, MagFilter: Linear, Address: Clamp}]
DescriptorSets:
  - Resources:
      - {Name: Out, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Texture, Kind: Texture2D, DirectXBinding: {Register: 0, Space: 0}}
      - {Name: Image, Kind: RWTexture2D, DirectXBinding: {Register: 1, Space: 0}}
      - {Name: Linear, Kind: Sampler, DirectXBinding: {Register: 0, Space: 0}}
