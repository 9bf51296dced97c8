// Reads 16-bit indices and interleaved vertices from raw memory, and writes each face's normal and area.
// OPTIONS: -T cs_6_2
// CLANG: 23

ByteAddressBuffer Indices : register(t0);
ByteAddressBuffer Vertices : register(t1);
RWByteAddressBuffer Faces : register(u0);

uint3 corners(uint face) {
  uint offset = face * 6;
  uint2 words = Indices.Load2(offset & ~3u);
  if (offset & 2)
    return uint3(words.x >> 16, words.y & 0xFFFF, words.y >> 16);
  return uint3(words.x & 0xFFFF, words.x >> 16, words.y & 0xFFFF);
}

float3 position(uint vertex) { return Vertices.Load<float3>(vertex * 20 + 8); }

[numthreads(3, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint3 corner = corners(id.x);
  float3 origin = position(corner.x);
  float3 normal = cross(position(corner.y) - origin, position(corner.z) - origin);
  Faces.Store<float4>(id.x * 16, float4(normalize(normal), 0.5 * length(normal)));
}
