Shaders: [{Stage: Compute, Entry: main}]
Buffers: [{Name: Data, Format: Int32, Stride: 44, Data: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}]
DescriptorSets: [{Resources: [{Name: Data, Kind: RWStructuredBuffer, DirectXBinding: {Register: 0, Space: 0}}]}]
