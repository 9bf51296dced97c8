// Sorts pairs of a key and a payload with a bitonic network.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

RWStructuredBuffer<uint2> Pairs : register(u0);

groupshared uint2 Items[16];

bool before(uint2 a, uint2 b) { return a.x < b.x || (a.x == b.x && a.y < b.y); }

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Items[index] = Pairs[index];
  GroupMemoryBarrierWithGroupSync();
  for (uint size = 2; size <= 16; size <<= 1) {
    for (uint gap = size / 2; gap > 0; gap >>= 1) {
      uint2 mine = Items[index];
      uint2 other = Items[index ^ gap];
      bool keepsLower = ((index & size) == 0) == ((index & gap) == 0);
      GroupMemoryBarrierWithGroupSync();
      if (before(other, mine) == keepsLower)
        Items[index] = other;
      GroupMemoryBarrierWithGroupSync();
    }
  }
  Pairs[index] = Items[index];
}
