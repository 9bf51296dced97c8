// The header's rules for shapes and element types, what it builds from plain operations, and what the driver mends.
// makeshaders -dxc remakes the expected values.
// OPTIONS: -T cs_6_6 -enable-16bit-types

StructuredBuffer<float4> In : register(t0);
RWStructuredBuffer<float> Floats : register(u0);
RWStructuredBuffer<uint> Words : register(u1);
groupshared int Shared[3];

static uint floatsUsed, wordsUsed;

void put(float x) { Floats[floatsUsed++] = x; }
void put3(float3 v) { put(v.x); put(v.y); put(v.z); }
void put2x3(float2x3 m) { put3(m[0]); put3(m[1]); }
void word(uint x) { Words[wordsUsed++] = x; }
void word4(uint4 v) { word(v.x); word(v.y); word(v.z); word(v.w); }

void shapes(float4 a, float4 b) {
  float2x3 m = float2x3(a.xyz, b.xyz);
  put2x3(abs(m));
  put2x3(step(0.5, m));
  put2x3(clamp(m, -1, a.w));
  put2x3(fmod(m, 0.75));
  bool2x3 negative = (bool2x3)min(m, 0);
  put2x3(select(negative, m, 9));
  put(any(m) + 2 * all(max(m, 0)));
  put3(lerp(a.xyz, b.xyz, 0.25));
  put3(max(int3(1, -5, 2), a.xyz));
}

void comparisons(float4 a, float4 b) {
  put3(select(a.xyz >= 0.0, a.xyz, b.xyz));
  put3(a.xyz > b.xyz);
  put(dot((float4)(a < 0), b));
  float nearest = asfloat(0x7F800000);
  for (int i = 0; i < 4; i++)
    nearest = min(nearest, b[i]);
  put(nearest);
}

void geometry(float4 a, float4 b) {
  row_major float2x3 rows = {a.xyz, b.xyz};
  put3(mul(a.xy, rows));
  put3(cross(a.xyz, b.xyz));
  put3(refract(normalize(a.xyz), normalize(b.xyz), 0.5));
  put(determinant(float4x4(a, b, a.wzyx * a, b.yxwz)));
  put3(lit(a.x, 0.5, 3).xyz);
  float3 power;
  put3(frexp(a.xyz, power));
  put3(power);
}

void bits(float4 a, float4 b) {
  uint4 w = asuint(a * 1.37);
  word4(firstbithigh((int4)(b * 100)));
  word4(firstbithigh((uint16_t4)w));
  word4(msad4(w.x, w.yz, 1));
  word4(unpack_s8s32(pack_clamp_s8((int4)(a * 60))));
  word4(isfinite(asfloat(w | uint4(0, 0x7F800000, 0, 0))));
}

void lanes(uint lane) {
  uint4 group = uint4(lane < 3 ? 7 : 8, 0, 0, 0);
  word(WaveReadLaneFirst(lane + 5));
  word(QuadReadLaneAt(lane * 3, 2));
  word(WaveMultiPrefixSum(lane + 1, group));
  word(WaveMatch(lane & 1).x + 16 * WaveActiveMin(uint2(lane, 2 - lane)).y);
  word(QuadAny(lane == 1) + 2 * QuadAll(lane == 1));
}

void atomics(uint lane) {
  if (lane < 3)
    Shared[lane] = 6;
  GroupMemoryBarrierWithGroupSync();
  InterlockedMin(Shared[0], -(int)lane);
  InterlockedXor(Shared[1], 1 << lane);
  InterlockedCompareStore(Shared[2], 6, 40);
  InterlockedMax(Words[0], lane);
  GroupMemoryBarrierWithGroupSync();
  word4(uint4(Shared[0], Shared[1], Shared[2], 0));
}

[numthreads(4, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  wordsUsed = 1 + 9 * lane;
  lanes(lane);
  atomics(lane);
  if (lane == 3) {
    shapes(In[0], In[1]);
    comparisons(In[0], In[1]);
    geometry(In[0], In[1]);
    bits(In[0], In[1]);
  }
}
