RWStructuredBuffer<uint> Bytes : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Bytes[id.x] = min((id.x & 255) + 251, 255u);
}
