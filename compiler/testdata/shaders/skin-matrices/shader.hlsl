// Linear blend skinning, with three rows to a bone and four joint numbers to a word.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Vertex {
  float3 position;
  float3 normal;
  float4 weights;
};
struct Posed {
  float3 position;
  float3 normal;
};

StructuredBuffer<Vertex> Vertices : register(t0);
StructuredBuffer<uint> Joints : register(t1);
StructuredBuffer<float4> Bones : register(t2);
RWStructuredBuffer<Posed> Skinned : register(u0);

float3x4 bone(uint joint) { return float3x4(Bones[3 * joint], Bones[3 * joint + 1], Bones[3 * joint + 2]); }

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Vertex vertex = Vertices[id.x];
  float3x4 blended = bone(Joints[id.x] & 3) * vertex.weights[0];
  for (uint i = 1; i < 4; i++)
    blended += bone((Joints[id.x] >> (8 * i)) & 3) * vertex.weights[i];
  Posed posed;
  posed.position = mul(blended, float4(vertex.position, 1));
  posed.normal = normalize(mul(blended, float4(vertex.normal, 0)));
  Skinned[id.x] = posed;
}
