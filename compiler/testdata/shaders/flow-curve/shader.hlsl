// Samples an animation curve: a binary search, then a spline through a template.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<float2> Keys : register(t0);
StructuredBuffer<float> Times : register(t1);
RWStructuredBuffer<float> Values : register(u0);

static const int Last = 5;

template <typename T> T catmullRom(T p[4], float t) {
  return p[1] + 0.5 * t * (p[2] - p[0] + t * (2.0 * p[0] - 5.0 * p[1] + 4.0 * p[2] - p[3] + t * (3.0 * (p[1] - p[2]) + p[3] - p[0])));
}

int keyBefore(float time) {
  int low = 0, high = Last;
  while (high - low > 1) {
    int middle = (low + high) / 2;
    if (Keys[middle].x <= time)
      low = middle;
    else
      high = middle;
  }
  return low;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float time = Times[id.x];
  int key = keyBefore(time);
  float around[4];
  for (int i = 0; i < 4; i++)
    around[i] = Keys[clamp(key + i - 1, 0, Last)].y;
  Values[id.x] = catmullRom<float>(around, saturate((time - Keys[key].x) / (Keys[key + 1].x - Keys[key].x)));
}
