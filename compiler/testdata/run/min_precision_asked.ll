; A module that turns native 16-bit types off gets minimum precision, where no call may be marked precise.
; IN: 9.0
; OUT: 3.0
; CHECK: -f16:32-
; CHECK: dx.op.unary.f16(i32 24
; CHECK-NOT: dx.precise
define void @test() {
  %x = call float @getf(i32 0)
  %narrow = fptrunc float %x to half
  %root = call half @llvm.sqrt(half %narrow)
  %wide = fpext half %root to float
  call void @putf(i32 0, float %wide)
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 0}
