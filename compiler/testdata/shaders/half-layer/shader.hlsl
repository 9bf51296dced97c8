// A layer of a neural network in halves, summed both in halves and in floats.
// OPTIONS: -T cs_6_4 -enable-16bit-types
// CLANG: 23

StructuredBuffer<half4> Inputs : register(t0);
StructuredBuffer<half4> Weights : register(t1);
RWStructuredBuffer<float2> Outputs : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  half narrow = 0.25h;
  float wide = 0.25;
  for (uint i = 0; i < 2; i++) {
    half4 input = Inputs[i];
    half4 weight = Weights[2 * id.x + i];
    narrow += dot(input, weight);
    wide = dot2add(input.xy, weight.xy, dot2add(input.zw, weight.zw, wide));
  }
  Outputs[id.x] = float2(max(narrow, narrow * 0.125h), wide);
}
