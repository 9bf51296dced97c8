// Exposes, tints and tone-maps pixels in place, with settings in a ConstantBuffer.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Grading {
  float3 tint;
  float stops;
  float saturation;
  float gamma;
};

ConstantBuffer<Grading> Grade : register(b0);
RWBuffer<float4> Pixels : register(u0);

float3 filmic(float3 x) { return saturate(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)); }

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 pixel = Pixels[id.x];
  float3 color = pixel.rgb * Grade.tint * exp2(-Grade.stops);
  float3 gray = dot(color, float3(0.299, 0.587, 0.114));
  color = filmic(max(lerp(gray, color, float3(Grade.saturation.xxx)), float3(0.001, 0.001, 0.001)));
  float3 exponent = 1.0 / Grade.gamma;
  Pixels[id.x] = float4(pow(color, exponent), frac(pixel.a));
}
