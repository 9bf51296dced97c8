// The size and direction of a texture's gradient, from loads with texel offsets.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<float> Image : register(t0);
RWTexture2D<float2> Edges : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int3 at = int3(int2(id.xy) + 1, 0);
  float3 above = {Image.Load(at, int2(-1, -1)), Image.Load(at, int2(0, -1)), Image.Load(at, int2(1, -1))};
  float3 below = {Image.Load(at, int2(-1, 1)), Image.Load(at, int2(0, 1)), Image.Load(at, int2(1, 1))};
  float3 left = {above.x, Image.Load(at, int2(-1, 0)), below.x};
  float3 right = {above.z, Image.Load(at, int2(1, 0)), below.z};
  float3 kernel = {1, 2, 1};
  float2 gradient = {dot(right - left, kernel), dot(below - above, kernel)};
  Edges[id.xy] = float2(length(gradient), atan2(gradient.y, gradient.x));
}
