// CRC-32 of three words to a thread, from a table that the group builds.
// OPTIONS: -T cs_6_0
// CLANG: 23

ByteAddressBuffer Message : register(t0);
RWByteAddressBuffer Sums : register(u0);

groupshared uint Table[16];

[numthreads(4, 1, 1)]
void main(uint index : SV_GroupIndex) {
  for (uint entry = index; entry < 16; entry += 4) {
    uint value = entry;
    for (uint bit = 0; bit < 4; bit++)
      value = (value & 1) ? (value >> 1) ^ reversebits(0x04C11DB7u) : value >> 1;
    Table[entry] = value;
  }
  GroupMemoryBarrierWithGroupSync();
  uint3 words = Message.Load3(index * 12);
  uint crc = ~0u;
  for (uint nibble = 0; nibble < 24; nibble++)
    crc = Table[(crc ^ (words[nibble / 8] >> (nibble % 8 * 4))) & 15] ^ (crc >> 4);
  Sums.Store(index * 4, ~crc);
}
