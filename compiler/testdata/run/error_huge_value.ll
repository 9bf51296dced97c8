@huge = internal addrspace(3) global [70000 x i32] undef

define void @test() {
  store [70000 x i32] zeroinitializer, ptr addrspace(3) @huge ; ERROR: the limit of 32768 scalars
  ret void
}
