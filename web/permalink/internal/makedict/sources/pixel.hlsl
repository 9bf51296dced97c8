// A pixel shader.
float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {
  E(clip)(uv.x);
  return float4(E(ddx_coarse)(uv), E(saturate)(position.z), 1);
}
