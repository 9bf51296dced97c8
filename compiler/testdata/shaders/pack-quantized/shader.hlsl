// Dot products of packed bytes, signed and unsigned.
// OPTIONS: -T cs_6_4
// CLANG: 23

ByteAddressBuffer Activations : register(t0);
ByteAddressBuffer Weights : register(t1);
RWStructuredBuffer<int2> Outputs : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int sum = -100;
  uint energy = 7;
  for (uint offset = 0; offset < 16; offset += 4) {
    uint activation = Activations.Load(offset);
    uint weight = Weights.Load(id.x * 16 + offset);
    sum = dot4add_i8packed(activation, weight, sum);
    energy = dot4add_u8packed(weight, weight, energy);
  }
  Outputs[id.x] = int2(sum / 128, energy);
}
