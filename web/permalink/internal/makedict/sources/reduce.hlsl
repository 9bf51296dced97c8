// Reduces vectors to scalars.
StructuredBuffer<vector<T, 4> > A : register(t0);
StructuredBuffer<vector<T, 4> > B : register(t1);
RWStructuredBuffer<T> Sums : register(u2);
RWStructuredBuffer<bool> Flags : register(u3);

[numthreads(1, 1, 1)]
void main() {
  Sums[0] = A[0].x * B[0].x;
  Sums[1] = H(dot)(A[0].xy, B[0].xy);
  Sums[2] = H(dot)(A[1].xyz, B[1].xyz);
  Sums[3] = H(dot)(A[1], B[1]);
  Flags[0] = H(any)(A[2]);
  Flags[1] = H(all)(B[2].xyz);
}
