; A triangle: a vertex and a pixel shader
; This tab turns each vertex by Angle, and the next colours the pixels between
; them. The other views show the shader whose tab is open.
target triple = "dxil-pc-shadermodel6.6-vertex"

%Layout = type <{ float }>
@Pose = global target("dx.CBuffer", %Layout) poison
@Angle = external addrspace(2) global float, align 4
@pose.name = private constant [5 x i8] c"Pose\00"

define void @main() #0 {
  %pose = call target("dx.CBuffer", %Layout)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @pose.name)
  store target("dx.CBuffer", %Layout) %pose, ptr @Pose
  %position = call <2 x float> @llvm.dx.load.input.v2f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %color = call <4 x float> @llvm.dx.load.input.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison)

  %angle = load float, ptr addrspace(2) @Angle
  %s = call float @llvm.sin.f32(float %angle)
  %c = call float @llvm.cos.f32(float %angle)
  %x = extractelement <2 x float> %position, i64 0
  %y = extractelement <2 x float> %position, i64 1
  %cx = fmul float %c, %x
  %sy = fmul float %s, %y
  %sx = fmul float %s, %x
  %cy = fmul float %c, %y
  %x.turned = fsub float %cx, %sy
  %y.turned = fadd float %sx, %cy

  %turned.0 = insertelement <4 x float> <float 0.0, float 0.0, float 0.0, float 1.0>, float %x.turned, i64 0
  %turned = insertelement <4 x float> %turned.0, float %y.turned, i64 1
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %turned)
  call void @llvm.dx.store.output.v4f32(i32 4, i32 0, i32 0, i8 0, i32 poison, <4 x float> %color)
  ret void
}

attributes #0 = { "hlsl.shader"="vertex" }

!hlsl.cbs = !{!0}
!0 = !{ptr @Pose, ptr addrspace(2) @Angle}
!dxplay.given.semantics = !{!1, !2}
!1 = !{!"float2 POSITION0", !"float4 COLOR0"}
!2 = !{!"float4 SV_Position0", !"float4 COLOR0"}
