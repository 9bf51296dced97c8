Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Data, Format: Int32, Stride: 12, Data: [1, 2, 3, 0, 0, 0]}]
DescriptorSets: [{Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
