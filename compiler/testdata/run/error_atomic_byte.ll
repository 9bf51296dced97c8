define void @test() {
  %p = call ptr @word(i32 0)
  store atomic i8 1, ptr %p monotonic, align 1 ; ERROR: DXIL has no atomic store of i8
  ret void
}
