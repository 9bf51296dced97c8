// SplitMix64, with the remainder and the signed quotient of its result.
// OPTIONS: -T cs_6_3
// CLANG: 22 23

StructuredBuffer<uint64_t> Seeds : register(t0);
RWStructuredBuffer<uint64_t> Numbers : register(u0);

uint64_t join(uint high, uint low) { return uint64_t(high) << 32 | low; }

uint64_t next(inout uint64_t state) {
  state += join(0x9E3779B9u, 0x7F4A7C15u);
  uint64_t z = (state ^ (state >> 30)) * join(0xBF58476Du, 0x1CE4E5B9u);
  z = (z ^ (z >> 27)) * join(0x94D049BBu, 0x133111EBu);
  return z ^ (z >> 31);
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint64_t state = Seeds[id.x];
  Numbers[3 * id.x] = next(state);
  Numbers[3 * id.x + 1] = next(state) % (1000003 + id.x);
  Numbers[3 * id.x + 2] = uint64_t(int64_t(next(state)) / -977);
}
