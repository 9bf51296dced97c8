// Makes one atomic for each distinct key in a wave: lanes leave the loop as their key comes up.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<uint> Items : register(t0);
RWStructuredBuffer<uint> Totals : register(u0);

[numthreads(32, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint key = Items[id.x] & 3;
  uint weight = Items[id.x] >> 2;
  bool done = false;
  while (!done) {
    done = key == WaveActiveMin(key);
    uint sum = WaveActiveSum(done ? weight : 0);
    uint bits = WaveActiveBitOr(done ? 1u << (weight % 32) : 0);
    if (done && WavePrefixCountBits(true) == 0) {
      InterlockedAdd(Totals[key], sum);
      InterlockedOr(Totals[4 + key], bits);
    }
  }
}
