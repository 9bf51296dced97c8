; MODELS: 6.5
define void @test() {
  %x = call float @getf(i32 0)
  %slope = call float @llvm.dx.ddx.fine(float %x) ; ERROR: needs shader model 6.6
  call void @putf(i32 0, float %slope)
  ret void
}
