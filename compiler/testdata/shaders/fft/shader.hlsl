// A 16-point Fourier transform in groupshared memory.
// OPTIONS: -T cs_6_0
// CLANG: 23

RWStructuredBuffer<float2> Signal : register(u0);

groupshared float2 Points[16];

float2 times(float2 a, float2 b) { return float2(a.x * b.x - a.y * b.y, dot(a, b.yx)); }

[numthreads(8, 1, 1)]
void main(uint index : SV_GroupIndex) {
  for (uint i = index; i < 16; i += 8)
    Points[reversebits(i) >> 28] = Signal[i];
  for (uint span = 1; span < 16; span *= 2) {
    GroupMemoryBarrierWithGroupSync();
    uint phase = index % span;
    uint even = (index - phase) * 2 + phase;
    float angle = -radians(180.0) * float(phase) / float(span);
    float2 turned = times(Points[even + span], float2(cos(angle), sin(angle)));
    Points[even + span] = Points[even] - turned;
    Points[even] += turned;
  }
  GroupMemoryBarrierWithGroupSync();
  Signal[index] = Points[index];
  Signal[index + 8] = Points[index + 8];
}
