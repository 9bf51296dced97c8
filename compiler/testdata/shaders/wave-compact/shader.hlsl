// Keeps the positive values, in order. It works with waves of any size.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<int> Values : register(t0);
RWStructuredBuffer<int> Kept : register(u0);
RWStructuredBuffer<uint> Count : register(u1);

groupshared uint PerWave[8];

[numthreads(32, 1, 1)]
void main(uint index : SV_GroupIndex) {
  int value = Values[index];
  bool keep = value > 0;
  uint wave = index / WaveGetLaneCount();
  uint slot = WavePrefixCountBits(keep);
  uint kept = WaveActiveCountBits(keep);
  if (WaveIsFirstLane())
    PerWave[wave] = kept;
  GroupMemoryBarrierWithGroupSync();
  for (uint earlier = 0; earlier < wave; earlier++)
    slot += PerWave[earlier];
  if (keep)
    Kept[slot] = value;
  if (index == 31)
    Count[0] = slot + (keep ? 1 : 0);
}
