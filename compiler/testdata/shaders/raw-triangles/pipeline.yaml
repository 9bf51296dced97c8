Shaders: [{Stage: Compute, Entry: main}]
Buffers:
  - {Name: Indices, Format: UInt32, Data:
      [65536, 131074, 196609, 262147, 5]}
  - {Name: Vertices, Format: Float32, Data:
      [-0.86, -0.45, -1.96, 0.24, 0.59, 0.83, -0.91, 1.64, 0.96, 0.65, 0.94, 1.11, 1.41, -1.37, -1.39, -1.22, 0.53,
       0.37, -0.05, 0.04, 0.21, -0.32, -0.3, -0.52, -1.52, -1.13, -0.54, -1.46, -0.16, 1.63]}
  - {Name: Faces, Format: Float32, FillSize: 48}
  - {Name: WantedFaces, Format: Float32, Data:
      [-0.11978032, 0.6606574, -0.7410698, 5.5476556, 0.17173629, -0.6584883, 0.7327345, 1.8607013, -0.22398882,
       0.95555407, -0.19169094, 2.0512185]}
Results:
  - {Result: Faces, Rule: BufferFloatEpsilon, Epsilon: 0.0001, Actual: Faces, Expected: WantedFaces}
DescriptorSets:
  - Resources:
    - {Name: Indices, Kind: ByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
    - {Name: Vertices, Kind: ByteAddressBuffer, DirectXBinding: {Register: 1, Space: 0}}
    - {Name: Faces, Kind: RWByteAddressBuffer, DirectXBinding: {Register: 0, Space: 0}}
