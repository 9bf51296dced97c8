// A generation of Conway's Life on a torus, from a two-dimensional groupshared tile.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<uint> Cells : register(t0);
RWTexture2D<uint> Next : register(u0);

groupshared bool Tile[6][6];

[numthreads(4, 4, 1)]
void main(uint3 group : SV_GroupID, uint3 local : SV_GroupThreadID, uint index : SV_GroupIndex) {
  for (uint i = index; i < 36; i += 16) {
    uint2 cell = uint2(i % 6, i / 6);
    Tile[cell.y][cell.x] = Cells[(group.xy * 4 + cell + 7) % 8] != 0;
  }
  GroupMemoryBarrierWithGroupSync();
  uint around = 0;
  for (uint y = 0; y < 3; y++)
    for (uint x = 0; x < 3; x++)
      around += Tile[local.y + y][local.x + x] ? 1 : 0;
  bool alive = Tile[local.y + 1][local.x + 1];
  Next[group.xy * 4 + local.xy] = around == 3 || (alive && around == 4);
}
