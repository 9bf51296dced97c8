cbuffer Style : register(b0) { float3 Tint; float Frequency; };

float4 main(float2 uv : TEXCOORD) : SV_Target {
  float wave = cos(length(uv - 0.5) * Frequency);
  return float4(Tint * sqrt(wave), 1);
}
