RWStructuredBuffer<uint> Noise : register(u0);

uint hash(uint seed); // in the library

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Noise[id.x] = hash(id.x);
}
