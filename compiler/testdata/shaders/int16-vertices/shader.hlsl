// Unpacks vertices whose fields are 16 bits wide.
// OPTIONS: -T cs_6_2 -enable-16bit-types
// CLANG: 23

struct Small {
  uint16_t3 position;
  uint16_t material;
  int16_t2 uv;
};
struct Large {
  float3 position;
  float2 uv;
};

StructuredBuffer<Small> Packed : register(t0);
RWStructuredBuffer<Large> Unpacked : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Small small = Packed[id.x];
  Unpacked[id.x].position = float3(small.position) / 65535.0 * 20.0 - 10.0;
  Unpacked[id.x].uv = float2(small.uv) / 32767.0 + float(small.material >> uint16_t(13));
}
