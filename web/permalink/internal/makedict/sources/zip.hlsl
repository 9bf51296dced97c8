// Combines three inputs with OP.
DECLARE_OP(TERNARY, T, T)
StructuredBuffer<vector<T, 4> > X : register(t0);
StructuredBuffer<vector<T, 4> > Y : register(t1);
StructuredBuffer<vector<T, 4> > Z : register(t2);
RWStructuredBuffer<vector<T, 4> > Result : register(u3);

[numthreads(1, 1, 1)]
void main() {
  Result[0] = op(X[0], Y[0], Z[0]);
  Result[1].xyz = op(X[1].xyz, Y[1].xyz, Z[1].xyz);
  Result[1].w = op(X[1].w, Y[1].w, Z[1].w);
  Result[2] = vector<T, 4>(op(X[2].xy, Y[2].xy, Z[2].xy), op(X[2].zw, Y[2].zw, Z[2].zw));
}
