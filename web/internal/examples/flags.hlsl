RWStructuredBuffer<double> Thirds : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Thirds[id.x] = (Thirds[id.x] + 1) / 3;
}
