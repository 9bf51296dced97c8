groupshared uint tile[2][4];
RWStructuredBuffer<uint> Reversed : register(u0);

[numthreads(4, 2, 1)]
void main(uint3 id : SV_GroupThreadID, uint index : SV_GroupIndex) {
  tile[id.y][id.x] = index;
  GroupMemoryBarrierWithGroupSync();
  Reversed[index] = tile[1 - id.y][3 - id.x];
}
