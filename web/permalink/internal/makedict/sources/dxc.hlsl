// For DXC: the operations and comments of its usual disassembly.
cbuffer Frame : register(b0) { float4x4 transform; float3 tint; uint count; }
Texture2D<float4> Image : register(t0);
StructuredBuffer<float4> In : register(t1);
SamplerState Linear : register(s0);
RWStructuredBuffer<int2> Out : register(u0);
RWTexture2D<float4> Target : register(u1);
RWBuffer<uint> Counts : register(u2);
groupshared float Tile[64];

float4 pixel(float4 position : SV_Position, float2 uv : TEXCOORD0, float3 normal : NORMAL) : SV_Target {
  return Image.Sample(Linear, uv) * saturate(dot(normalize(normal), tint));
}

float4 vertex(float4 position : POSITION, uint id : SV_VertexID) : SV_Position {
  return mul(position, transform);
}

[numthreads(8, 8, 1)]
void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  Tile[index] = sqrt(abs(In[id.x].x));
  GroupMemoryBarrierWithGroupSync();
  float sum = 0;
  for (uint i = 0; i < count; i++)
    sum += max(Tile[i], 0.5);
  Out[id.x] = int2(sum, min(id.y, count));
  Target[id.xy] = Image[id.xy] + Image.SampleLevel(Linear, tint.xy, 0);
  if (index == 0)
    Counts[0] = Counts[1] << 2;
}
