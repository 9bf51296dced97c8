; struct Light { float3 color; };
; namespace Frame { cbuffer Scene { int count; float unused; float weights[3]; Light lights[2]; float3 tint; } }
; ConstantBuffer<Light> sun;
; RWStructuredBuffer<float> Out;
;
; As after Clang's optimizer, which has removed the global of the member that nothing reads.
target triple = "dxil-pc-shadermodel6.0-compute"

%Light = type <{ <3 x float> }>
%__cblayout_Scene = type <{ i32, float, target("dx.Padding", 8),
  <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, target("dx.Padding", 12),
  <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, target("dx.Padding", 4), <3 x float> }>

@Scene.cb = internal global target("dx.CBuffer", %__cblayout_Scene) poison
@_ZN5Frame5countE = external addrspace(2) global i32
@weights = external addrspace(2) global <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>
@lights = external addrspace(2) global <{ [1 x <{ %Light, target("dx.Padding", 4) }>], %Light }>
@tint = external addrspace(2) global <3 x float>
@Scene.str = private constant [6 x i8] c"Scene\00"
@sun.str = private constant [4 x i8] c"sun\00"
@Out.str = private constant [4 x i8] c"Out\00"

!hlsl.cbs = !{!0}
!0 = !{ptr @Scene.cb, ptr addrspace(2) @_ZN5Frame5countE, null, ptr addrspace(2) @weights, ptr addrspace(2) @lights, ptr addrspace(2) @tint}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %scene = call target("dx.CBuffer", %__cblayout_Scene) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Scene.str)
  store target("dx.CBuffer", %__cblayout_Scene) %scene, ptr @Scene.cb
  %sun = call target("dx.CBuffer", %Light) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @sun.str)
  %out = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @Out.str)
  %count = load i32, ptr addrspace(2) @_ZN5Frame5countE
  %color = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %Light) %sun, i32 0)
  %red = load float, ptr addrspace(2) %color
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", float, 1, 0) %out, i32 %count)
  %sum = call float @llvm.dx.wave.reduce.sum.f32(float %red)
  store float %sum, ptr %element
  ret void
}
