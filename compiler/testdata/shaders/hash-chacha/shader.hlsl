// Eight rounds of ChaCha's permutation: rotations, and elements of an array passed inout.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

RWStructuredBuffer<uint> Blocks : register(u0);

uint rotate(uint x, uint n) { return (x << n) | (x >> (32 - n)); }

void quarter(inout uint a, inout uint b, inout uint c, inout uint d) {
  a += b;
  d = rotate(d ^ a, 16);
  c += d;
  b = rotate(b ^ c, 12);
  a += b;
  d = rotate(d ^ a, 8);
  c += d;
  b = rotate(b ^ c, 7);
}

[numthreads(2, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint state[16];
  for (uint i = 0; i < 16; i++)
    state[i] = Blocks[id.x * 16 + i];
  [loop] for (uint turn = 0; turn < 8; turn++) {
    uint skew = turn & 1;
    [loop] for (uint c = 0; c < 4; c++)
      quarter(state[c], state[4 + (c + skew) % 4], state[8 + (c + 2 * skew) % 4], state[12 + (c + 3 * skew) % 4]);
  }
  for (uint k = 0; k < 16; k++)
    Blocks[id.x * 16 + k] += state[k];
}
