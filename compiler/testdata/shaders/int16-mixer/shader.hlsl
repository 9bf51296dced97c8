// Mixes two stereo voices of 16-bit samples, with saturation.
// OPTIONS: -T cs_6_2 -enable-16bit-types
// CLANG: 23

StructuredBuffer<int16_t2> Voices : register(t0);
RWStructuredBuffer<int16_t2> Mixed : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int16_t2 lead = Voices[id.x];
  int16_t2 echo = Voices[8 + id.x].yx;
  echo -= echo >> int16_t(2);
  int2 sum = int2(lead) + int2(echo);
  Mixed[id.x] = int16_t2(clamp(sum, int2(-32768, -32768), int2(32767, 32767)));
}
