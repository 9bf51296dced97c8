; The shader model changes the lowering
; At 6.0 this is createHandle and bufferStore. Pick shader model 6.2 for
; rawBufferStore, and 6.6 for createHandleFromBinding with annotateHandle.
target triple = "dxil-pc-shadermodel6.0-compute"

@name = private constant [4 x i8] c"Out\00"

define void @main() #0 {
  ; RWStructuredBuffer<int> Out : register(u3, space1);
  %out = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 1, i32 3, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %out, i32 0)
  store i32 42, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
