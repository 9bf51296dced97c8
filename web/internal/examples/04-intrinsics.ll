; Intrinsics expand
; DXIL has no normalize and no lerp, so they become dot3, rsqrt and arithmetic.
; Hover over a dx.op call in the DXIL to see what its operands mean.
target datalayout = "e-m:e-p:32:32-i1:32-i64:64-n8:16:32:64-v96:32:32"
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [11 x i8] c"Directions\00"

define void @main() #0 {
  %directions = call target("dx.RawBuffer", <3 x float>, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", <3 x float>, 1, 0) %directions, i32 %id)
  %old = load <3 x float>, ptr %slot
  %bent = call <3 x float> @llvm.dx.lerp(<3 x float> %old,
      <3 x float> <float 0.0, float 1.0, float 0.0>, <3 x float> splat (float 0.5))
  %unit = call <3 x float> @llvm.dx.normalize(<3 x float> %bent)
  store <3 x float> %unit, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" }
