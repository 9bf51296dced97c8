// Walks a tree of boxes with a stack in a structure.
// OPTIONS: -T cs_6_0
// CLANG: 23

struct Node {
  int2 low;
  int2 high;
  int children[2]; // a leaf has -1, and then its mask
};

struct Stack {
  int items[4];
  uint size;

  void push(int item) { items[size++] = item; }
  int pop() { return items[--size]; }
};

StructuredBuffer<Node> Nodes : register(t0);
StructuredBuffer<int2> Queries : register(t1);
RWStructuredBuffer<int2> Found : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int2 query = Queries[id.x];
  int mask = 0, visits = 0;
  Stack stack = (Stack)0;
  stack.push(0);
  while (stack.size > 0) {
    Node node = Nodes[stack.pop()];
    visits++;
    if (!all(and(query >= node.low, query <= node.high)))
      continue;
    if (node.children[0] < 0) {
      mask |= node.children[1];
      continue;
    }
    for (uint i = 0; i < 2; i++)
      stack.push(node.children[i]);
  }
  Found[id.x] = int2(mask, visits);
}
