; LLVM main's float literals, byte types, convergence tokens, and vectors that align as their elements.
; IN: 1.0 2.0 3.0 4.0
; OUT: 1.0 2.0 3.0 4.0 14.0 0x7FC00001 0x7F800000 0x40000000
; CHECK-NOT: convergence
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
%packed = type { float, <3 x float> }

define void @test() convergent denormal_fpenv(float: preservesign) {
  %token = call token @llvm.experimental.convergence.entry()
  %p = call ptr @word(i32 0) [ "convergencectrl"(token %token) ]
  %field = getelementptr %packed, ptr %p, i32 0, i32 1
  %v = load <3 x float>, ptr %field
  %x = extractelement <3 x float> %v, i32 0
  %sum = call float @llvm.dx.wave.reduce.sum.f32(float %x) [ "convergencectrl"(token %token) ]
  %a = fadd float %sum, 0x1.8p3
  call void @putf(i32 4, float %a)
  call void @putf(i32 5, float f0x7FC00001)
  call void @putf(i32 6, float +inf)
  %raw = load b32, ptr %field
  %q = call ptr @word(i32 7)
  store b32 %raw, ptr %q
  ret void
}
