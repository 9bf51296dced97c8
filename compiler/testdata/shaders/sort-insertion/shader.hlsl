// Each thread sorts eight values in a local array, passed inout.
// OPTIONS: -T cs_6_0
// CLANG: 23

RWStructuredBuffer<int> Data : register(u0);

void sort(inout int items[8]) {
  for (int i = 1; i < 8; i++) {
    int item = items[i];
    int j = i - 1;
    while (j >= 0 && items[j] > item) {
      items[j + 1] = items[j];
      j--;
    }
    items[j + 1] = item;
  }
}

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int items[8];
  for (uint i = 0; i < 8; i++)
    items[i] = Data[id.x * 8 + i];
  sort(items);
  for (uint k = 0; k < 8; k++)
    Data[id.x * 8 + k] = items[k];
}
