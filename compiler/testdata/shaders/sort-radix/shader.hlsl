// Sorts bytes two bits at a time. Each digit's keys are a bit mask, whose bits give the ranks.
// OPTIONS: -T cs_6_0
// CLANG: 23

RWBuffer<uint> Keys : register(u0);

groupshared uint Masks[4];
groupshared uint Sorted[16];

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint key = Keys[index];
  for (uint shift = 0; shift < 8; shift += 2) {
    if (index < 4)
      Masks[index] = 0;
    GroupMemoryBarrierWithGroupSync();
    uint digit = (key >> shift) & 3;
    InterlockedOr(Masks[digit], 1u << index);
    GroupMemoryBarrierWithGroupSync();
    uint rank = countbits(Masks[digit] & ((1u << index) - 1));
    for (uint lower = 0; lower < digit; lower++)
      rank += countbits(Masks[lower]);
    Sorted[rank] = key;
    GroupMemoryBarrierWithGroupSync();
    key = Sorted[index];
  }
  Keys[index] = key;
}
