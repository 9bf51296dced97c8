// Packs colors as bytes and as halves, into raw memory.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<float4> Colors : register(t0);
RWByteAddressBuffer Packed : register(u0);

uint toBytes(float4 color) {
  uint4 bytes = uint4(round(saturate(color) * 255.0)) << uint4(0, 8, 16, 24);
  return bytes.r | bytes.g | bytes.b | bytes.a;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float4 color = Colors[id.x];
  uint4 halves = f32tof16(color);
  Packed.Store3(id.x * 12, uint3(toBytes(color), halves.xz | halves.yw << 16));
}
