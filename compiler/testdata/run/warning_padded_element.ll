; CHECK: i32 0, i32 16, float 1.000000e+00
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
%element = type { float, <4 x float> }

define void @test() {
  %h = call target("dx.RawBuffer", %element, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null) ; WARNING: a stride of 32 bytes, where HLSL packs them in 20
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 0)
  %vector = getelementptr %element, ptr %p, i32 0, i32 1
  store float 1.0, ptr %vector
  ret void
}
