// Adds sizes that overflow 32 bits, with 64-bit atomics.
// OPTIONS: -T cs_6_6
// CLANG: 23

StructuredBuffer<uint> Sizes : register(t0);
RWStructuredBuffer<uint64_t> Totals : register(u0);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint size = Sizes[id.x];
  InterlockedAdd(Totals[size & 1], uint64_t(size) * 4096);
}
