// Names as many operations as it can, once each.
RWStructuredBuffer<float2> In0 : register(u0);
RWStructuredBuffer<uint2> In1 : register(u1);
RWStructuredBuffer<float3> In2 : register(u2);
RWStructuredBuffer<double2> Out0 : register(u3);
RWStructuredBuffer<bool2> Out1 : register(u4);

[numthreads(1, 1, 1)]
void main() {
  float2 x = In0[0], y = In0[1];
  x = F(tanh)(F(cosh)(F(sinh)(F(atan)(F(acos)(F(asin)(F(tan)(F(cos)(F(sin)(x)))))))));
  x = F(roundeven)(F(log10)(F(log2)(F(log)(F(exp2)(F(exp)(F(floor)(x)))))));
  x = F(pow)(F(ceil)(x), F(trunc)(y)) + F(atan2)(F(abs)(x), -y) / F(min)(x, F(max)(x, y));
  In0[0] = E(degrees)(E(radians)(E(rsqrt)(H(step)(x, H(normalize)(y)))));
  uint2 u = In1[0], v = In1[1];
  u = F(popcount)(E(firstbithigh)(u)) ^ F(max)(u % v, u / v) | F(min)(u << v, u & 255);
  In1[0] = H(select)(bool2(u == v), u - v, (uint2)x) + (uint2)E(sign)(y);
  In2[0] = H(crossf32)(In2[1], In2[2].zyx) * 2.0 + (float)u.x;
  Out0[0] = H(asdouble)(u, v) + (double2)x;
  Out1[0] = H(and)(E(isnan)(x), H(or)(bool2(x > y), bool2(u >= v)));
}
