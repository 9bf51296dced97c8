RWBuffer<float4> Colors : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Colors[id.x] = Colors[id.x] * 0.5 + float4(0.25, 0.5, 0.75, 1);
}
