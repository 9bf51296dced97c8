// Lists the lights that touch each screen tile, by walking the bits of a mask.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Light {
  float2 position;
  float radius;
  float brightness;
};

StructuredBuffer<Light> Lights : register(t0);
RWStructuredBuffer<uint> Lists : register(u0);

groupshared uint Touching;

[numthreads(16, 1, 1)]
void main(uint3 tile : SV_GroupID, uint index : SV_GroupIndex) {
  if (index == 0)
    Touching = 0;
  GroupMemoryBarrierWithGroupSync();
  Light light = Lights[index];
  float2 corner = float2(tile.xy) * 4.0;
  float2 nearest = clamp(light.position, corner, corner + 4.0);
  if (light.brightness > 1.005 && distance(nearest, light.position) < light.radius * 0.3)
    InterlockedOr(Touching, 1u << index);
  GroupMemoryBarrierWithGroupSync();
  if (index != 0)
    return;
  uint list = (tile.y * 2 + tile.x) * 8;
  uint count = 0;
  for (uint mask = Touching; mask != 0 && count < 7; mask &= mask - 1)
    Lists[list + ++count] = firstbitlow(mask);
  Lists[list] = count;
}
