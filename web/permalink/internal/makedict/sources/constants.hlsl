// Constant buffers, structures, counters, arrays of resources and a root signature.
struct Particle { float3 position; int age; uint2 cell; };
struct Light { float4 color; float range; };
cbuffer Params : register(b0) { float4 gravity; int count; uint2 size; float weights[3]; Light light; }
RWStructuredBuffer<Particle> Particles : register(u0);
RWStructuredBuffer<uint> Counts[4] : register(u1);
RWStructuredBuffer<float> Data : register(u5);

[RootSignature("RootConstants(num32BitConstants=28, b0), UAV(u0), DescriptorTable(UAV(u1, numDescriptors=5))")]
[numthreads(64, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Particle p = Particles[index];
  p.position += gravity.xyz * light.range;
  p.age = count;
  p.cell = size;
  Particles[Particles.IncrementCounter()] = p;
  Counts[H(resource_nonuniformindex)(index)][0] = count;
  Counts[1][index] = index;
  Data[0] = weights[0];
  Data[1] = weights[index] - light.color.y;
}
