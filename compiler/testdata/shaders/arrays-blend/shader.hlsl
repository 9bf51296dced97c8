// Blends two layers that each thread picks from an array of buffers.
// OPTIONS: -T cs_6_0
// CLANG: 23

Buffer<float4> Layers[3] : register(t1);
StructuredBuffer<uint> Order : register(t0);
RWBuffer<float4> Blended : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 color = Layers[0][3 - id.x];
  for (uint i = 0; i < 2; i++) {
    float4 layer = Layers[NonUniformResourceIndex(Order[2 * id.x + i])][id.x];
    color = float4(layer.rgb * layer.a, layer.a) + color * (1.0 - layer.a);
  }
  Blended[id.x] = color;
}
