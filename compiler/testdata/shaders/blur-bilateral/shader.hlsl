// Blurs a texture, but not across steps in depth.
// OPTIONS: -T cs_6_0
// CLANG: 23

Texture2D<float> Color : register(t0);
Texture2D<float> Depth : register(t1);
RWTexture2D<float> Result : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint width, height;
  Color.GetDimensions(width, height);
  float center = Depth[id.xy];
  float sum = 0, total = 0;
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      int2 at = int2(id.xy) + int2(x, y);
      if (any(at < 0) || at.x >= int(width) || at.y >= int(height))
        continue;
      float gap = Depth.Load(int3(at, 0)) - center;
      float weight = exp(-2.0 * gap * gap - 0.5 * float(x * x + y * y));
      sum += weight * Color.Load(int3(at, 0));
      total += weight;
    }
  }
  Result[id.xy] = sum / total;
}
