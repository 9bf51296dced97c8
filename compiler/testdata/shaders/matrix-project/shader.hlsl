// Transforms points by matrices in a constant buffer, one of which has padded columns.
// OPTIONS: -T cs_6_0
// CLANG: 23

cbuffer Camera : register(b0) {
  float4x4 View;
  float4x4 Projection;
  float3x3 Rotation;
  float Scale;
};
StructuredBuffer<float3> Points : register(t0);
RWStructuredBuffer<float4> Projected : register(u0);
RWStructuredBuffer<float3> Turned : register(u1);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3 position = Points[id.x] * Scale;
  float4 clipped = mul(mul(Projection, View), float4(position, 1));
  Projected[id.x] = float4(clipped.xyz / clipped.w, rcp(clipped.w));
  Turned[id.x] = mul(position, Rotation);
}
