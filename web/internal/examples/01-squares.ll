; A first compute shader
; Each thread writes the square of its ID to a buffer. Edit anything here, or
; paste Clang's IR over it. Each line has the colour of the DXIL that it became.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [8 x i8] c"Squares\00"

define void @main() #0 {
  ; RWStructuredBuffer<uint> Squares : register(u0, space0);
  %squares = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)

  ; Squares[id.x] = id.x * id.x;
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %square = mul i32 %id, %id
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %squares, i32 %id)
  store i32 %square, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
