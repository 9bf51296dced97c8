// Finds the best of a number of scores that is no multiple of the group's size.
// OPTIONS: -T cs_6_0
// CLANG: 23

Buffer<float> Scores : register(t0);
RWBuffer<uint> Best : register(u0);

groupshared float Score[8];
groupshared uint Place[8];

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint count;
  Scores.GetDimensions(count);
  float best = -3.0e38;
  uint place = 0;
  for (uint i = index; i < count; i += 8) {
    if (Scores[i] > best) {
      best = Scores[i];
      place = i;
    }
  }
  Score[index] = best;
  Place[index] = place;
  GroupMemoryBarrierWithGroupSync();
  if (index != 0)
    return;
  for (uint other = 1; other < 8; other++) {
    if (Score[other] > best) {
      best = Score[other];
      place = Place[other];
    }
  }
  Best[0] = place;
  Best[1] = asuint(best);
}
