// Buffers with each kind of member that LLVM IR cannot name.
struct Tagged { uint id; };
struct Lamp : Tagged { float3 direction; bool isOn; row_major float2x3 frame; uint2 cells[2]; };
namespace Scene { struct Probe { uint level; bool2 sides; float4x3 place; }; }
template <typename T> struct Box { T first; T rest[2]; };
enum Side { Left, Right };
enum Step { Back = -1 };
enum class Level : uint { Low };
struct Gaps { float a; double wide; float3 place; float2x3 frame; };
typedef struct { uint low; } Unnamed;
typedef struct Twice { uint high; } Twice;
typedef row_major float3x2 Rows;

cbuffer Frame {
  uint count; bool isMirrored; float4x3 world; row_major float4x3 worldRows; Lamp lamps[2]; Tagged tag;
  float unread; uint grid[2][3]; float4x4 bones[2]; Rows rows; Box<uint> unsignedBox; Box<int> signedBox;
  float1x3 row; float4x1 column; double wide; uint64_t big; Side side; Step step; Level level;
  Unnamed unnamed; Twice twice; struct { uint inner; } inPlace;
  static const int notAMember = 3;
}
cbuffer Placed { uint late : packoffset(c1.y); float early : packoffset(c0.x); }
uint loose;
float4 looseUnread;
ConstantBuffer<Scene::Probe> probe, probes[2];
StructuredBuffer<Lamp> moreLamps;
StructuredBuffer<uint2> unsignedPairs;
StructuredBuffer<int2> signedPairs;
StructuredBuffer<float4x3> places;
StructuredBuffer<bool> switches;
StructuredBuffer<Gaps> gaps;
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)] void main(uint i : SV_GroupIndex) {
  uint sum = count + late + loose + probe.level + probes[1].level + unsignedPairs[i].x + (uint)signedPairs[i].y + switches[i];
  result[0] = (float)sum + world[1][2] + lamps[1].direction.x + moreLamps[i].direction.x + places[i][1][1] + gaps[i].place.y;
}
