// 63-bit Morton codes, stored as two words.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<uint3> Cells : register(t0);
RWStructuredBuffer<uint2> Codes : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint64_t3 cell = uint64_t3(Cells[id.x]);
  uint64_t3 spread = 0;
  for (uint bit = 0; bit < 21; bit++)
    spread |= ((cell >> bit) & 1) << (3 * bit);
  uint64_t code = spread.x | spread.y << 1 | spread.z << 2;
  Codes[id.x] = uint2(uint(code), uint(code >> 32));
}
