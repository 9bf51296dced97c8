// Applies OP to vectors of every width, with T and U as the element types.
DECLARE_OP(UNARY, U, T)
StructuredBuffer<vector<T, 4> > In : register(t0);
RWStructuredBuffer<vector<U, 4> > Out : register(u1);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = op(In[0]);
  Out[1] = vector<U, 4>(op(In[1].xyz), op(In[1].w));
  Out[2] = vector<U, 4>(op(In[2].xy), op(In[2].zw));
  Out[3] = vector<U, 4>(1, 0, 2, -1);
}
