// Counts the high nibbles of raw bytes, with atomics on a typed buffer.
// OPTIONS: -T cs_6_0
// CLANG: 23

ByteAddressBuffer Text : register(t0);
RWBuffer<uint> Counts : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint4 words = Text.Load4(id.x * 16);
  for (uint word = 0; word < 4; word++) {
    [unroll] for (uint shift = 4; shift < 32; shift += 8)
      InterlockedAdd(Counts[(words[word] >> shift) & 15], 1u);
  }
}
