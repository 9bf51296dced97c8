// Halves a texture with four filtered taps, weighted against fireflies.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<float4> Scene : register(t0);
SamplerState Bilinear : register(s0);
RWTexture2D<float4> Bloom : register(u0);

static const float2 Taps[4] = {float2(-1, -1), float2(1, -1), float2(-1, 1), float2(1, 1)};

[numthreads(2, 2, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float2 uv = (float2(id.xy) + 0.5) / 2.0;
  float4 sum = 0;
  for (uint i = 0; i < 4; i++) {
    float3 color = Scene.SampleLevel(Bilinear, uv + Taps[i] * 0.1875, 0).rgb;
    sum += float4(color, 1) / (1.0 + max(color.r, max(color.g, color.b)));
  }
  Bloom[id.xy] = float4(sum.rgb / sum.a, sum.a);
}
