; Atomic loads and stores of a UAV are atomic operations. Orderings and volatile get barriers, and a globallycoherent UAV.
; IN: 5 2.5
; OUT: 5 2.5 5 2.5 5
; CHECK: @dx.op.atomicBinOp.i32(i32 78, ..., i32 2, i32 0, i32 0, i32 undef, i32 0)
; CHECK: @dx.op.barrier(i32 80, i32 10)
; CHECK: @dx.op.barrier(i32 80, i32 10)
; CHECK: @dx.op.atomicBinOp.i32(i32 78, ..., i32 8, i32 2, i32 0,
; CHECK: @dx.op.barrier(i32 80, i32 10)
; CHECK: ufferLoad.i32
; CHECK: ufferStore.i32
; CHECK: @dx.op.barrier(i32 80, i32 10)
; CHECK: i32 0, i32 0, i32 1, i32 12, i1 true, i1 false, i1 false
define void @test() {
  %p0 = call ptr @word(i32 0)
  %p1 = call ptr @word(i32 1)
  %p2 = call ptr @word(i32 2)
  %p3 = call ptr @word(i32 3)
  %p4 = call ptr @word(i32 4)
  %a = load atomic i32, ptr %p0 acquire, align 4
  store atomic i32 %a, ptr %p2 release, align 4
  %f = load atomic float, ptr %p1 monotonic, align 4
  store atomic float %f, ptr %p3 unordered, align 4
  %v = load volatile i32, ptr %p0
  store volatile i32 %v, ptr %p4
  ret void
}
