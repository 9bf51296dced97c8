// Counts the iterations before each point escapes, in doubles from a constant buffer.
// OPTIONS: -T cs_6_0
// CLANG: 23

cbuffer View : register(b0) {
  double2 Corner;
  double2 Pitch;
};
RWBuffer<uint> Steps : register(u0);

[numthreads(8, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  double2 c = Corner + Pitch * double2(id.xy);
  double2 z = c;
  uint steps = 0;
  while (true) {
    double2 squared = z * z;
    if (squared.x + squared.y > 4 || ++steps == 24)
      break;
    z = double2(squared.x - squared.y, 2 * z.x * z.y) + c;
  }
  Steps[id.y * 8 + id.x] = steps;
}
