// Counts pixels by the logarithm of their luminance, first in the group and then in the buffer.
// OPTIONS: -T cs_6_0
// CLANG: 23

Buffer<float4> Pixels : register(t0);
RWStructuredBuffer<uint> Bins : register(u0);

groupshared uint Local[8];

uint binOf(float3 color) {
  float luminance = dot(color, float3(0.2126, 0.7152, 0.0722));
  if (luminance < 0.005)
    return 0;
  return uint(saturate((log2(luminance) + 3.0) / 3.0) * 6.0 + 1.0);
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint index : SV_GroupIndex) {
  if (index < 8)
    Local[index] = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(Local[binOf(Pixels[id.x].rgb)], 1u);
  GroupMemoryBarrierWithGroupSync();
  if (index < 8)
    InterlockedAdd(Bins[index], Local[index]);
}
