// Calls a wave operation from some of the lanes.
DECLARE_OP(UNARY, T, T)
StructuredBuffer<vector<T, 4> > Input : register(t0);
RWStructuredBuffer<vector<T, 4> > Output : register(u1);
RWStructuredBuffer<T> Output2 : register(u2);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_GroupThreadID) {
  vector<T, 4> v = Input[id.x];
  T first = id.x < 1 ? op(v.x) : 0;
  T second = id.x < 3 ? op(v.y) : 0;
  vector<T, 2> pair = id.x < 2 ? op(v.xy) : (vector<T, 2>)0;
  vector<T, 3> triple = id.x < 3 ? op(v.xyz) : (vector<T, 3>)0;
  vector<T, 4> whole = id.x < 4 ? op(v) : (vector<T, 4>)0;
  T choices[3] = {first, second, pair.y};
  Output[id.x] = whole;
  Output[id.x + 4].xyz = triple;
  Output2[id.x] = choices[id.x];
}
