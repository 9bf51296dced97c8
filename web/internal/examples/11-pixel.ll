; A pixel shader and its signatures
; Clang 22's IR does not say what an input or output means, so the semantics are
; named in the table below. Summary shows how they are packed into registers.
target triple = "dxil-pc-shadermodel6.6-pixel"

; float4 main(float4 color : COLOR) : SV_Target { return 1 - color; }
define void @main() #0 {
  %color = call <4 x float> @llvm.dx.load.input.v4f32(
      i32 4, i32 0, i32 0, i8 0, i32 poison)
  %inverse = fsub <4 x float> splat (float 1.0), %color
  call void @llvm.dx.store.output.v4f32(
      i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %inverse)
  ret void
}

attributes #0 = { "hlsl.shader"="pixel" }
