; Constant buffers are read by the row
; A cbuffer's members look like globals, but DXIL loads whole rows of 16 bytes.
; Offset does not fit in what is left of the first row, so it starts the second.
target datalayout = "e-m:e-p:32:32-i1:32-i64:64-n8:16:32:64-v96:32:32"
target triple = "dxil-pc-shadermodel6.6-compute"

; cbuffer Params { float3 Scale; float2 Offset; }
%Layout = type <{ <3 x float>, target("dx.Padding", 4), <2 x float> }>
@Params = global target("dx.CBuffer", %Layout) poison
@Scale = external addrspace(2) global <3 x float>, align 4
@Offset = external addrspace(2) global <2 x float>, align 4
@params.name = private constant [7 x i8] c"Params\00"
@out.name = private constant [4 x i8] c"Out\00"

define void @main() #0 {
  %params = call target("dx.CBuffer", %Layout)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @params.name)
  store target("dx.CBuffer", %Layout) %params, ptr @Params
  %out = call target("dx.RawBuffer", float, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @out.name)

  ; Out[0] = Scale.z + Offset.y;
  %scale = load <3 x float>, ptr addrspace(2) @Scale
  %offset = load <2 x float>, ptr addrspace(2) @Offset
  %z = extractelement <3 x float> %scale, i32 2
  %y = extractelement <2 x float> %offset, i32 1
  %sum = fadd float %z, %y
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", float, 1, 0) %out, i32 0)
  store float %sum, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }

!hlsl.cbs = !{!0}
!0 = !{ptr @Params, ptr addrspace(2) @Scale, ptr addrspace(2) @Offset}
