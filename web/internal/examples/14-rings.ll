; A pixel shader with a bug
; Alone, a pixel shader is drawn over a rectangle. Every ring should be lit,
; but half of them are black. Click a black pixel to see why.
target triple = "dxil-pc-shadermodel6.6-pixel"

%Layout = type <{ <3 x float>, float }>
@Style = global target("dx.CBuffer", %Layout) poison
@Tint = external addrspace(2) global <3 x float>, align 4
@Frequency = external addrspace(2) global float, align 4
@style.name = private constant [6 x i8] c"Style\00"

define void @main() #0 {
  %uv = call <2 x float> @llvm.dx.load.input.v2f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %style = call target("dx.CBuffer", %Layout)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @style.name)
  store target("dx.CBuffer", %Layout) %style, ptr @Style
  %tint = load <3 x float>, ptr addrspace(2) @Tint
  %frequency = load float, ptr addrspace(2) @Frequency

  %offset = fsub <2 x float> %uv, splat (float 0.5)
  %square = call float @llvm.dx.fdot.v2f32(<2 x float> %offset, <2 x float> %offset)
  %radius = call float @llvm.sqrt.f32(float %square)
  %phase = fmul float %radius, %frequency
  %wave = call float @llvm.cos.f32(float %phase)
  %light = call float @llvm.sqrt.f32(float %wave)

  %light.0 = insertelement <3 x float> poison, float %light, i64 0
  %lights = shufflevector <3 x float> %light.0, <3 x float> poison, <3 x i32> zeroinitializer
  %rgb = fmul <3 x float> %tint, %lights
  %rgba = shufflevector <3 x float> %rgb, <3 x float> splat (float 1.0), <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %rgba)
  ret void
}

attributes #0 = { "hlsl.shader"="pixel" }

!hlsl.cbs = !{!0}
!0 = !{ptr @Style, ptr addrspace(2) @Tint, ptr addrspace(2) @Frequency}
!dxplay.given.semantics = !{!1, !2}
!1 = !{!"float2 TEXCOORD0"}
!2 = !{!"float4 SV_Target0"}
