RWStructuredBuffer<float3> Directions : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3 bent = lerp(Directions[id.x], float3(0, 1, 0), (float3)0.5);
  Directions[id.x] = normalize(bent);
}
