// Takes slots from a buffer's counter. One thread keeps the order fixed.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<uint> Wishes : register(t0);
RWStructuredBuffer<uint2> Slots : register(u0);

static uint Seed = 12345;

uint nextRandom() {
  Seed ^= Seed << 13;
  Seed ^= Seed >> 17;
  Seed ^= Seed << 5;
  return Seed;
}

[numthreads(1, 1, 1)]
void main() {
  for (uint emitter = 0; emitter < 4; emitter++) {
    for (uint left = Wishes[emitter]; left > 0; left--) {
      uint slot = Slots.IncrementCounter();
      Slots[slot] = uint2(emitter, nextRandom() % 1000);
    }
  }
}
