// Marches rays toward a sphere and a box, leaving the loop on a hit or a miss.
// OPTIONS: -T cs_6_0
// CLANG: 23

RWStructuredBuffer<float2> Hits : register(u0);

struct Nearest {
  float gap;
  int shape;
};

Nearest scene(float3 p) {
  float3 outside = abs(p - float3(1.2, 0, 4)) - float3(0.9, 1.5, 0.5);
  Nearest box = {length(max(outside, float3(0, 0, 0))), 1};
  Nearest sphere = {length(p - float3(-1, 0.3, 3)) - 1.0, 2};
  if (box.gap < sphere.gap)
    return box;
  return sphere;
}

bool march(float3 direction, out float depth, out int shape) {
  depth = 0;
  shape = 0;
  [loop] for (uint i = 0; i < 48 && depth < 10.0; i++) {
    Nearest nearest = scene(direction * depth);
    if (nearest.gap < 0.001) {
      shape = nearest.shape;
      return true;
    }
    depth += nearest.gap;
  }
  return false;
}

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  float depth;
  int shape;
  bool hit = march(normalize(float3((float2(id.xy) - 1.5) * 0.3, 1)), depth, shape);
  Hits[index] = float2(hit ? depth : -1.0, shape);
}
