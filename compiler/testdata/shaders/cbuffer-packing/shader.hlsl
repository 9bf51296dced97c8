// Reads fields that HLSL's packing rules move: past a row's end, in arrays, and by packoffset.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Window {
  uint2 origin;
  uint3 size;
  uint layer;
};

cbuffer Settings : register(b0) {
  uint Frame;
  uint2 Jitter;
  uint2 Tiles;
  uint Levels[3];
  bool Enabled;
  Window Main;
};
cbuffer Extra : register(b1) {
  uint Bias : packoffset(c1.z);
  uint2 Range : packoffset(c0.y);
};
RWStructuredBuffer<uint4> Fields : register(u0);

[numthreads(1, 1, 1)]
void main() {
  Fields[0] = uint4(Frame, Jitter, Enabled ? Tiles.y : 0);
  Fields[1] = uint4(Levels[0], Levels[Frame % 3], Levels[2], Tiles.x);
  Fields[2] = uint4(Main.size, Main.layer);
  Fields[3] = uint4(Main.origin.y, Range, Bias);
}
