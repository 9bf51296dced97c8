; The triangle's pixel shader
; Its colour is a blend of the three vertices'. The square root brightens it.
target triple = "dxil-pc-shadermodel6.6-pixel"

define void @main() #0 {
  %position = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %color = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %bright = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %color)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %bright)
  ret void
}

attributes #0 = { "hlsl.shader"="pixel" }

!dxplay.given.semantics = !{!0, !1}
!0 = !{!"float4 SV_Position0", !"float4 COLOR0"}
!1 = !{!"float4 SV_Target0"}
