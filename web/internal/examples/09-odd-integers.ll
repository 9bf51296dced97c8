; Integers that DXIL lacks
; An optimizer is free to make an i8, and a saturating add of it. DXIL has
; neither, so the arithmetic is done in 32 bits and clamped at 255.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [6 x i8] c"Bytes\00"

define void @main() #0 {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %byte = trunc i32 %id to i8
  %sum = call i8 @llvm.uadd.sat.i8(i8 %byte, i8 251)
  %wide = zext i8 %sum to i32
  %out = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %out, i32 %id)
  store i32 %wide, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
