// Decodes octahedral normals from two signed 16-bit fields.
// OPTIONS: -T cs_6_0
// CLANG: 23

Buffer<uint> Encoded : register(t0);
RWStructuredBuffer<float3> Normals : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int word = asint(Encoded[id.x]);
  float2 flat = max(float2(int2(word << 16, word) >> 16) / 32767.0, float2(-1, -1));
  float3 normal = float3(flat, 1.0 - abs(flat.x) - abs(flat.y));
  float2 fold = saturate(-normal.z);
  bool2 positive = normal.xy >= 0.0;
  normal.xy += select(positive, -fold, fold);
  Normals[id.x] = normalize(normal);
}
