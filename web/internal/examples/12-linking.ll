; Linking a library
; This file only declares @hash. The second tab defines it, and the files are
; linked before they are compiled. Add more with the + button.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [6 x i8] c"Noise\00"

declare i32 @hash(i32)

define void @main() #0 {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %value = call i32 @hash(i32 %id)
  %noise = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %noise, i32 %id)
  store i32 %value, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
