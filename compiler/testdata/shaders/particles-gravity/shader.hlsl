// The pull of every body on every other, a groupshared tile at a time.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<float4> Bodies : register(t0);
RWStructuredBuffer<float3> Pulls : register(u0);

groupshared float4 Tile[4];

void attract(inout float3 pull, float3 position, float4 body) {
  float3 toward = body.xyz - position;
  float inverse = rsqrt(dot(toward, toward) + 0.01);
  pull += toward * (body.w * inverse * inverse * inverse);
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  float3 position = Bodies[id.x].xyz;
  float3 pull = 0;
  [loop] for (uint start = 0; start < 8; start += 4) {
    Tile[index] = Bodies[start + index];
    GroupMemoryBarrierWithGroupSync();
    [unroll] for (uint i = 0; i < 4; i++)
      attract(pull, position, Tile[i]);
    GroupMemoryBarrierWithGroupSync();
  }
  Pulls[id.x] = pull;
}
