// Appends the arguments of an indirect draw for each mesh that is near enough. One thread keeps the order fixed.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Mesh {
  uint firstIndex;
  uint triangles;
  uint range;
  uint flags;
};
struct Draw {
  uint indexCount;
  uint instanceCount;
  uint2 starts;
};

StructuredBuffer<Mesh> Meshes : register(t0);
AppendStructuredBuffer<Draw> Draws : register(u0);
RWByteAddressBuffer Total : register(u1);

[numthreads(1, 1, 1)]
void main() {
  uint count, stride, total = 0;
  Meshes.GetDimensions(count, stride);
  for (uint i = 0; i < count; i++) {
    Mesh mesh = Meshes[i];
    if (mesh.range > 70)
      continue;
    Draw draw;
    draw.indexCount = 3 * (mesh.triangles >> (mesh.range / 25));
    draw.instanceCount = (mesh.flags & 1) ? 2 : 1;
    draw.starts = uint2(mesh.firstIndex, i * stride);
    Draws.Append(draw);
    total += draw.indexCount;
  }
  Total.Store(0, total);
}
