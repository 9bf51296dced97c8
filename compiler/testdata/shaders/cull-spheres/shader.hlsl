// Tests spheres against six planes, and sets a bit for each that may be seen.
// OPTIONS: -T cs_6_0
// CLANG: 23

cbuffer Frustum : register(b0) {
  float4 Planes[6];
};
StructuredBuffer<float4> Spheres : register(t0);
RWStructuredBuffer<uint> Visible : register(u0);

bool inside(float3 center, float radius) {
  for (uint i = 0; i < 6; i++) {
    if (dot(Planes[i].xyz, center) + Planes[i].w < -radius - 0.0005)
      return false;
  }
  return true;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 sphere = Spheres[id.x];
  if (inside(sphere.xyz, abs(sphere.w) * 0.25))
    InterlockedOr(Visible[id.x / 32], 1u << (id.x % 32));
}
