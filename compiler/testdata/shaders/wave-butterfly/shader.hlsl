// Four-point Hadamard transforms by lane shuffles, beside the same sums from quad reads.
// OPTIONS: -T cs_6_0
// CLANG: 23

StructuredBuffer<float> Signal : register(t0);
RWStructuredBuffer<float2> Spectrum : register(u0);

[numthreads(16, 1, 1)]
void main(uint index : SV_GroupIndex) {
  float input = Signal[index];
  float value = input;
  uint lane = WaveGetLaneIndex();
  [unroll] for (uint gap = 1; gap < 4; gap *= 2) {
    float other = WaveReadLaneAt(value, lane ^ gap);
    value = (lane & gap) ? other - value : other + value;
  }
  float sum = input + QuadReadAcrossX(input) + QuadReadAcrossY(input) + QuadReadAcrossDiagonal(input);
  Spectrum[index] = float2(value, sum);
}
