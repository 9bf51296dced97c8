; Vectors become scalars
; DXIL has no vector arithmetic before shader model 6.9. Open Passes and pick
; the scalarizer to watch one fmul turn into four.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [7 x i8] c"Colors\00"

define void @main() #0 {
  %colors = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %colors, i32 %id)
  %color = load <4 x float>, ptr %slot
  %dimmed = fmul <4 x float> %color, splat (float 0.5)
  %tinted = fadd <4 x float> %dimmed, <float 0.25, float 0.5, float 0.75, float 1.0>
  store <4 x float> %tinted, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" }
