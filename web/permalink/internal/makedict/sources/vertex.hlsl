// A vertex shader.
struct Varyings { float4 position : SV_Position; float4 color : COLOR; };

Varyings main(float4 position : POSITION, float4 color : COLOR) {
  Varyings result = {position, color};
  return result;
}
