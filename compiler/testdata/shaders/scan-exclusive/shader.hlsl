// Blelloch's scan in place, with padding against bank conflicts.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

RWStructuredBuffer<uint> Data : register(u0);

static const uint Count = 32;
groupshared uint Tree[Count + Count / 8];

uint padded(uint i) { return i + (i >> 3); }

[numthreads(Count / 2, 1, 1)]
void main(uint index : SV_GroupIndex) {
  Tree[padded(2 * index)] = Data[2 * index];
  Tree[padded(2 * index + 1)] = Data[2 * index + 1];
  uint span = 1;
  for (uint active = Count / 2; active > 0; active >>= 1) {
    GroupMemoryBarrierWithGroupSync();
    if (index < active)
      Tree[padded(span * (2 * index + 2) - 1)] += Tree[padded(span * (2 * index + 1) - 1)];
    span *= 2;
  }
  if (index == 0)
    Tree[padded(Count - 1)] = 0;
  for (uint pairs = 1; pairs < Count; pairs *= 2) {
    span >>= 1;
    GroupMemoryBarrierWithGroupSync();
    if (index < pairs) {
      uint left = padded(span * (2 * index + 1) - 1);
      uint right = padded(span * (2 * index + 2) - 1);
      uint carried = Tree[left];
      Tree[left] = Tree[right];
      Tree[right] += carried;
    }
  }
  GroupMemoryBarrierWithGroupSync();
  Data[2 * index] = Tree[padded(2 * index)];
  Data[2 * index + 1] = Tree[padded(2 * index + 1)];
}
