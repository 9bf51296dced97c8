// Inputs and outputs of every kind that Clang's tree has to be read for.
namespace scene {
struct Surface {
  centroid float2 uv : TEXCOORD3;
  int material[2] : MATERIAL;
};
typedef Surface Skin;
}

typedef row_major float2x3 Frame;
template <typename T> struct Boxed { T value : BOXED; };

// These take the semantic of the parameter, and its indices in turn.
struct Unnamed {
  float2 offset;
  float2x3 basis;
  uint flags;
};

struct Varyings {
  float4 position : SV_POSITION;
  scene::Skin skin;
  Frame frame : FRAME;
  Boxed<half2> boxed;
  row_major noperspective centroid float3x2 screen : SCREEN;
  sample float fog : Fog;
  float plane : SV_ClipDistance1;
};

struct Pixel {
  float4 color : SV_Target0;
  uint2 ids : SV_Target1;
  float depth : SV_Depth;
};

Varyings vertex(float4x4 world : WORLD, int2 bones : BONES, uint instance : SV_InstanceID) {
  Varyings v = (Varyings)0;
  v.position = world[1] + bones.x + instance;
  return v;
}

Pixel pixel(const Varyings v, Unnamed extra : EXTRA2, in nointerpolation float flat[2] : FLAT, bool front : SV_IsFrontFace) {
  if (!front)
    discard;
  Pixel p = {v.position * v.frame[0][2], extra.flags, 0, flat[1] + extra.basis[1][2]};
  return p;
}
