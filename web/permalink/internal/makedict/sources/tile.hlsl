// Group memory, loops, branches and lane queries.
RWBuffer<int> Values : register(u0);
RWBuffer<float4> Colors : register(u1, space1);
Buffer<uint> Keys;
groupshared int Tile[64];

[numthreads(8, 8, 1)]
void main(uint3 thread : SV_DispatchThreadID, uint3 group : SV_GroupID, uint index : SV_GroupIndex) {
  Tile[index] = Values[thread.x];
  H(group_memory_barrier_with_group_sync)();
  int total = 0;
  for (uint i = 0; i < Keys[group.x]; i++) {
    if (Tile[i] < 0)
      break;
    total += Tile[i] >> 1;
  }
  switch (Keys[index]) {
  case 0: total = W(active_count_bits)(total > 2); break;
  case 1: total = W(get_lane_index)(); break;
  case 2: total = W(is_first_lane)(); break;
  default: total = W(active_any_true)(total != 0) + W(active_all_true)(total == 1);
  }
  Values[thread.x] = W(read_lane_at)(total, 0);
  Colors[thread.y] = Colors[thread.y] * 0.5 + total / 3.0;
}
