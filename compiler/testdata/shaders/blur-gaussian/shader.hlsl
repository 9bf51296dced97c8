// One axis of a Gaussian blur, from a groupshared row with a halo.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

Buffer<float4> Source : register(t0);
RWBuffer<float4> Blurred : register(u0);

static const int Radius = 2;
static const float Weights[Radius + 1] = {0.38774, 0.24477, 0.06136};
groupshared float4 Row[8 + 2 * Radius];

[numthreads(8, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex) {
  int start = int(group.x) * 8;
  for (int i = int(index); i < 8 + 2 * Radius; i += 8)
    Row[i] = Source[clamp(start + i - Radius, 0, 15)];
  GroupMemoryBarrierWithGroupSync();
  float4 sum = 0;
  for (int tap = -Radius; tap <= Radius; tap++)
    sum += Row[int(index) + Radius + tap] * Weights[abs(tap)];
  Blurred[start + index] = sum;
}
