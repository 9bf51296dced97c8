; Shader flags record what a GPU must support
; Dividing doubles is optional in Direct3D. Summary names each flag and what set
; it. Change fdiv to fmul, and the flag for double extensions goes.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [7 x i8] c"Thirds\00"

define void @main() #0 {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %thirds = call target("dx.RawBuffer", double, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", double, 1, 0) %thirds, i32 %id)
  %old = load double, ptr %slot
  %sum = fadd double %old, 1.0
  %third = fdiv double %sum, 3.0
  store double %third, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" }
