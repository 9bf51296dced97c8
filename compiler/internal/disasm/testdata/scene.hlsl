namespace scene {
enum Mode { Off = -1, On };
template <typename T, int N> struct Pair {
  T items[N];
  T sum() { return items[0] + items[N - 1]; }
};
}

cbuffer Frame { row_major float3x4 view; min16float fade; uint count; };
RWStructuredBuffer<float4> Out;
groupshared float tile[64];
static const float weights[3] = {0.25, 0.5, 0.25};

export float4 shade(float4 color, uint i) {
  scene::Pair<float4, 2> pair = {color, view[i % 3]};
  return pair.sum() * weights[i % 3] * fade * int(scene::Off);
}

[shader("compute")]
[numthreads(64, 1, 1)]
void main(uint id : SV_GroupIndex) {
  tile[id] = id;
  GroupMemoryBarrierWithGroupSync();
  [loop] for (uint i = 0; i < count; i++)
    Out[id] += shade(tile[i], i);
}
