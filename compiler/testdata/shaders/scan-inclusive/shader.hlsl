// Hillis and Steele's scan, with two groupshared rows that swap roles.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<int> Values : register(t0);
RWStructuredBuffer<int> Sums : register(u0);

groupshared int Rows[2][16];

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  uint from = 0;
  Rows[from][index] = Values[index];
  GroupMemoryBarrierWithGroupSync();
  for (uint offset = 1; offset < 16; offset *= 2) {
    int sum = Rows[from][index];
    if (index >= offset)
      sum += Rows[from][index - offset];
    from ^= 1;
    Rows[from][index] = sum;
    GroupMemoryBarrierWithGroupSync();
  }
  Sums[index] = Rows[from][index];
}
