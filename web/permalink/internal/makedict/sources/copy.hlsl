// Moves scalars between buffers.
KIND<T> Src : register(u0);
KIND<T> Dst : register(u1);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Dst[id.x] = Src[id.x] + 1;
  Dst[8] = Src[0] * Src[1];
  Dst[9] = Src[2] < Src[3] ? Src[2] : 2;
}
