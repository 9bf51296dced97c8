cbuffer Pose : register(b0) { float Angle; };

struct Vertex { float4 position : SV_Position; float4 color : COLOR; };

Vertex main(float2 position : POSITION, float4 color : COLOR) {
  float s = sin(Angle), c = cos(Angle);
  Vertex v;
  v.position = float4(c * position.x - s * position.y, s * position.x + c * position.y, 0, 1);
  v.color = color;
  return v;
}
