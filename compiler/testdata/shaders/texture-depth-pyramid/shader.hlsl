// One level of a depth pyramid, gathered from two channels.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<float4> Depth : register(t0);
SamplerState Nearest : register(s0);
RWTexture2D<float4> Ranges : register(u0);

[numthreads(2, 2, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float2 uv = (float2(id.xy) * 2.0 + 1.0) * 0.25;
  float4 near = Depth.GatherRed(Nearest, uv);
  float4 far = Depth.GatherGreen(Nearest, uv);
  float2 low = min(near.xy, near.zw);
  float2 high = max(far.xy, far.zw);
  Ranges[id.xy] = float4(min(low.x, low.y), max(high.x, high.y), near.w, far.y);
}
