; A bundle that DXIL has no use for does not shift the operands of the lowered call.
; IN: 5
; OUT: 5 5
define void @test() {
  %x = call i32 @get(i32 0)
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "other"(i32 9) ]
  call void @put(i32 1, i32 %sum)
  ret void
}
