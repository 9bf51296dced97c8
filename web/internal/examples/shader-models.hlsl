RWStructuredBuffer<int> Out : register(u3, space1);

[numthreads(1, 1, 1)]
void main() {
  Out[0] = 42;
}
