// Hashes a three-dimensional thread number, with vector arithmetic and swizzled stores.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

RWStructuredBuffer<uint3> Hashes : register(u0);

uint3 mix(uint3 v) {
  v = v * 1664525u + 1013904223u;
  v.x += v.y * v.z;
  v.y += v.z * v.x;
  v.z += v.x * v.y;
  v ^= v >> 16;
  v.zx += v.xy * v.yz;
  return v;
}

[numthreads(2, 2, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Hashes[id.z * 8 + id.y * 4 + id.x] = mix(id);
}
