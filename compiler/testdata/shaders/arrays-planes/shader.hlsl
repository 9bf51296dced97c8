// Splits pixels into an unbounded array of planes in another space, through a function that takes a resource.
// OPTIONS: -T cs_6_6
// CLANG: 23

StructuredBuffer<uint> Pixels : register(t0);
RWStructuredBuffer<uint> Planes[] : register(u2, space1);

void writeDelta(RWStructuredBuffer<uint> plane, uint at, uint shift) {
  uint previous = at == 0 ? 0 : Pixels[at - 1] >> shift;
  plane[at] = ((Pixels[at] >> shift) - previous) & 255;
}

[numthreads(8, 1, 1)]
void main(uint3 group : SV_GroupID, uint index : SV_GroupIndex) {
  writeDelta(Planes[group.y], index, 8 * group.y);
}
