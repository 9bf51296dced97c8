// Inverts 3x3 matrices by their cofactors, and takes the trace of the product.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<float3> Rows : register(t0);
RWStructuredBuffer<float3> Inverses : register(u0);
RWStructuredBuffer<float> Checks : register(u1);

float3x3 inverse(float3x3 m) {
  float3x3 cofactors = float3x3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  return transpose(cofactors) / dot(m[0], cofactors[0]);
}

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float3x3 m = float3x3(Rows[3 * id.x], Rows[3 * id.x + 1], Rows[3 * id.x + 2]);
  float3x3 inverted = inverse(m);
  for (uint row = 0; row < 3; row++)
    Inverses[3 * id.x + row] = inverted[row];
  float3x3 identity = mul(m, inverted);
  Checks[id.x] = identity._m00 + identity._m11 + identity[2][2];
}
