; Intrinsics without a DXIL operation keep their meaning at the edges too.
; IN: -2.5 0.49999997 -0.0 3
; OUT: -2.5 0.49999997 -0.0 3 -3.0 0.0 -15.625 -20.0 ~-3.1415927 ~2.9441971 -0.49999997 0.0 ~0.0820850 ~-0.6931472 -0.5 ~-0.064
define void @test() {
  %x = call float @getf(i32 0)
  %nearHalf = call float @getf(i32 1)
  %minusZero = call float @getf(i32 2)
  %n = call i32 @get(i32 3)
  %a = call float @llvm.round(float %x)
  call void @putf(i32 4, float %a)
  %b = call float @llvm.round(float %nearHalf)
  call void @putf(i32 5, float %b)
  %c = call float @llvm.powi(float %x, i32 %n)
  call void @putf(i32 6, float %c)
  %d = call float @llvm.ldexp(float %x, i32 %n)
  call void @putf(i32 7, float %d)
  %e = call float @llvm.atan2(float %minusZero, float %x)
  call void @putf(i32 8, float %e)
  %f = call float @llvm.atan2(float %nearHalf, float %x)
  call void @putf(i32 9, float %f)
  %g = call float @llvm.copysign(float %nearHalf, float %minusZero)
  call void @putf(i32 10, float %g)
  %h = call float @llvm.maximum(float %minusZero, float 0.0)
  call void @putf(i32 11, float %h)
  %i = call float @llvm.exp(float %x)
  call void @putf(i32 12, float %i)
  %j = call float @llvm.log(float %nearHalf)
  call void @putf(i32 13, float %j)
  %parts = call { float, float } @llvm.modf(float %x)
  %k = extractvalue { float, float } %parts, 0
  call void @putf(i32 14, float %k)
  %l = call float @llvm.powi(float %x, i32 -3)
  call void @putf(i32 15, float %l)
  ret void
}
