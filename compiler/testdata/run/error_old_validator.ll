; MODELS: 6.6
define void @test() {
  %x = call float @getf(i32 0)
  %slope = call float @llvm.dx.ddx.coarse(float %x) ; ERROR: with validator version 1.8 or later
  call void @putf(i32 0, float %slope)
  ret void
}

!dx.valver = !{!0}
!0 = !{i32 1, i32 6}
