; A relaxed atomic access needs no barrier, and no coherent UAV.
; IN: 5
; OUT: 5 5
; CHECK-NOT: barrier
; CHECK: @dx.op.atomicBinOp.i32
; CHECK: i32 0, i32 0, i32 1, i32 12, i1 false, i1 false, i1 false
define void @test() {
  %from = call ptr @word(i32 0)
  %to = call ptr @word(i32 1)
  %a = load atomic i32, ptr %from monotonic, align 4
  store atomic i32 %a, ptr %to syncscope("singlethread") release, align 4
  ret void
}
