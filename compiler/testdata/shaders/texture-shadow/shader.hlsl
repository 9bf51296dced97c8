// Percentage-closer filtering of a shadow map.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<float> ShadowMap : register(t0);
StructuredBuffer<float3> Receivers : register(t1);
SamplerComparisonState Closer : register(s0);
RWStructuredBuffer<float> Lit : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3 receiver = Receivers[id.x];
  float2 uv = floor(receiver.xy * 16.0 + 0.003) / 16.0;
  float depth = receiver.z - 0.005;
  float lit = 2.0 * ShadowMap.SampleCmpLevelZero(Closer, uv, depth);
  lit += ShadowMap.SampleCmpLevelZero(Closer, uv, depth, int2(1, 0));
  lit += ShadowMap.SampleCmpLevelZero(Closer, uv, depth, int2(0, -1));
  Lit[id.x] = lit * 0.25;
}
