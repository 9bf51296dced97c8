; LLVM 3.7's fast allows everything, so only every flag together may become it. A call without flags is precise.
; CHECK: %some = fadd nnan float
; CHECK: %all = fmul fast float
; CHECK: %minus = fsub float -0.000000e+00
; CHECK: %strict = call float @dx.op.unary.f32(i32 13, float %minus), !dx.precise
; CHECK: %loose = call float @dx.op.unary.f32(i32 12, float %strict)  ;
define void @test() {
  %x = call float @getf(i32 0)
  %some = fadd reassoc contract nnan float %x, 1.0
  %all = fmul fast float %some, %x
  %minus = fneg float %all
  %strict = call float @llvm.sin(float %minus)
  %loose = call fast float @llvm.cos(float %strict)
  call void @putf(i32 0, float %loose)
  ret void
}
