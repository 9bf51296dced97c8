; A float4x4, and whatever precedes a packed matrix, lie where HLSL has them.
; CHECK: @dx.op.cbufferLoadLegacy.f32
%sure = type <{ [16 x float], [6 x float], float }>
%unsure = type <{ [12 x float] }>

define void @test() {
  %h = call target("dx.CBuffer", %sure) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %square = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %sure) %h, i32 60)
  %a = load float, ptr addrspace(2) %square
  %after = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %sure) %h, i32 88)
  %b = load float, ptr addrspace(2) %after ; WARNING: 16 bytes; loads from it and from later members read the wrong bytes: compile with Clang 23
  %g = call target("dx.CBuffer", %unsure) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %inside = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %unsure) %g, i32 16)
  %c = load float, ptr addrspace(2) %inside ; WARNING: unless its columns fill their rows
  call void @putf(i32 0, float %a)
  call void @putf(i32 1, float %b)
  call void @putf(i32 2, float %c)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
