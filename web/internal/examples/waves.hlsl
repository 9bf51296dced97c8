RWBuffer<int> Sums : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int n = (int)id.x, sum;
  if (n & 1) sum = WaveActiveSum(n);
  else       sum = WaveActiveSum(-n);
  Sums[id.x] = sum;
}
