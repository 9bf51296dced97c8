RWStructuredBuffer<uint> Triangular : register(u0);

uint triangular(uint n) {
  uint sum = 0;
  for (; n != 0; n--) sum += n;
  return sum;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) { Triangular[id.x] = triangular(id.x); }
