; LLVM 3.7's fast allows everything. Clang's default flags, all but contract, become it; anything less stays precise.
; CHECK: %some = fadd nnan float
; CHECK: %nearly = fadd nnan nsz arcp float
; CHECK: %default = fadd fast float
; CHECK: %all = fmul fast float
; CHECK: %minus = fsub float -0.000000e+00
; CHECK: %strict = call float @dx.op.unary.f32(i32 13, float %minus), !dx.precise
; CHECK: %partly = call float @dx.op.unary.f32(i32 14, float %strict), !dx.precise
; CHECK: %loose = call float @dx.op.unary.f32(i32 12, float %partly)  ;
; CHECK: %usual = call float @dx.op.unary.f32(i32 24, float %loose)  ;
; CHECK: %marked = call float @dx.op.unary.f32(i32 24, float %usual), !dx.precise
define void @test() {
  %x = call float @getf(i32 0)
  %some = fadd reassoc contract nnan float %x, 1.0
  %nearly = fadd reassoc nnan nsz arcp contract afn float %some, 2.0
  %default = fadd reassoc nnan ninf nsz arcp afn float %nearly, 3.0
  %all = fmul fast float %default, %x
  %minus = fneg float %all
  %strict = call float @llvm.sin(float %minus)
  %partly = call reassoc nsz float @llvm.tan(float %strict)
  %loose = call fast float @llvm.cos(float %partly)
  %usual = call reassoc nnan ninf nsz arcp afn float @llvm.sqrt(float %loose)
  %marked = call fast float @llvm.sqrt(float %usual), !dx.precise !0
  call void @putf(i32 0, float %marked)
  ret void
}
!0 = !{i32 1}
