// A stack machine: a switch in a loop, with a fall-through and several ways out.
// OPTIONS: -T cs_6_0
// CLANG: 22 23

StructuredBuffer<uint> Code : register(t0);
RWStructuredBuffer<int> Results : register(u0);

int run(int argument) {
  int stack[8] = {argument, 0, 0, 0, 0, 0, 0, 0};
  uint top = 0;
  for (uint pc = 0; pc < 16; pc++) {
    uint operand = Code[pc] >> 8;
    switch (Code[pc] & 255) {
    case 0:
      stack[++top] = int(operand);
      break;
    case 3:
      stack[top] = -stack[top] / 3;
    case 1:
      top--;
      stack[top] += stack[top + 1];
      break;
    case 2:
      top--;
      stack[top] *= stack[top + 1];
      break;
    case 4:
      stack[top + 1] = stack[top];
      top++;
      continue;
    case 5:
      top--;
      stack[top] %= stack[top + 1];
      break;
    case 6:
      if (stack[top] == 0)
        return -int(operand);
      break;
    default:
      return stack[top];
    }
  }
  return -1;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  Results[id.x] = run(int(id.x) * 5 - 13);
}
