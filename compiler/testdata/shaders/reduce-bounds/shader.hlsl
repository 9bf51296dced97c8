// Finds the bounding box of a point cloud, with a groupshared array of structures.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Bounds {
  float3 low;
  float3 high;
};

StructuredBuffer<float3> Points : register(t0);
RWStructuredBuffer<float3> Box : register(u0);

groupshared Bounds Partial[16];

Bounds merge(Bounds a, Bounds b) {
  Bounds both = {min(a.low, b.low), max(a.high, b.high)};
  return both;
}

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Partial[index].low = Points[index];
  Partial[index].high = Points[index];
  GroupMemoryBarrierWithGroupSync();
  [unroll] for (uint stride = 8; stride > 0; stride /= 2) {
    if (index < stride) {
      Bounds mine = {Partial[index].low, Partial[index].high};
      Bounds other = {Partial[index + stride].low, Partial[index + stride].high};
      Bounds both = merge(mine, other);
      Partial[index].low = both.low;
      Partial[index].high = both.high;
    }
    GroupMemoryBarrierWithGroupSync();
  }
  if (index == 0) {
    Box[0] = Partial[0].low;
    Box[1] = Partial[0].high;
  }
}
