// Multiplies a 4x6 matrix by a 6x4 one, in 2x2 groupshared tiles.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<int> A : register(t0);
StructuredBuffer<int> B : register(t1);
RWStructuredBuffer<int> Product : register(u0);

groupshared int TileA[2][2];
groupshared int TileB[2][2];

[numthreads(2, 2, 1)]
void main(uint3 id : SV_DispatchThreadID, uint3 local : SV_GroupThreadID) {
  int sum = 0;
  for (uint start = 0; start < 6; start += 2) {
    TileA[local.y][local.x] = A[id.y * 6 + start + local.x];
    TileB[local.y][local.x] = B[(start + local.y) * 4 + id.x];
    GroupMemoryBarrierWithGroupSync();
    for (uint k = 0; k < 2; k++)
      sum = mad(TileA[local.y][k], TileB[k][local.x], sum);
    GroupMemoryBarrierWithGroupSync();
  }
  Product[id.y * 4 + id.x] = sum;
}
