cbuffer View : register(b0) { float2 Centre; float Span; uint Iterations; };
RWTexture2D<float4> Image : register(u0);

[numthreads(8, 8, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float2 c = Centre + (float2(id.xy) / 256 - 0.5) * Span;
  float2 z = 0;
  uint n = 0;
  do {
    z = float2(z.x * z.x - z.y * z.y, 2 * z.x * z.y) + c;
  } while (++n < Iterations && dot(z, z) <= 4);
  float t = n < Iterations ? sqrt(float(n) / float(Iterations)) : 0;
  Image[id.xy] = saturate(t * float4(2, 2, 2.5, 0) + float4(-0.75, -0.25, 0, 1));
}
