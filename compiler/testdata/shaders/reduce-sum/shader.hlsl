// Sums each group's values by halving a groupshared array.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<uint> Values : register(t0);
RWStructuredBuffer<uint> Sums : register(u0);

groupshared uint Partial[16];

[numthreads(16, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex) {
  uint first = group.x * 32 + index;
  Partial[index] = Values[first] + Values[first + 16];
  GroupMemoryBarrierWithGroupSync();
  for (uint stride = 8; stride > 0; stride >>= 1) {
    if (index < stride)
      Partial[index] += Partial[index + stride];
    GroupMemoryBarrierWithGroupSync();
  }
  if (index == 0)
    Sums[group.x] = Partial[0];
}
