// Welford's running mean and variance in doubles.
// OPTIONS: -T cs_6_3
// CLANG: 23

StructuredBuffer<float> Samples : register(t0);
RWStructuredBuffer<double2> Moments : register(u0);

struct Running {
  uint count;
  double mean;
  double squares;
};

void add(inout Running running, double value) {
  running.count++;
  double before = value - running.mean;
  running.mean += before / double(running.count);
  running.squares += before * (value - running.mean);
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Running running = (Running)0;
  for (uint i = id.x; i < 24; i += 4)
    add(running, double(Samples[i]));
  Moments[id.x] = double2(running.mean, running.squares / double(running.count - 1));
}
