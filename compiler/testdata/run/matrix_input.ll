; A float4x4 takes four rows of a signature, a column in each, as with DXC.
; CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 3, i8 2,
define void @main() "hlsl.shader"="vertex" {
  %WORLD0 = call <16 x float> @llvm.dx.load.input(i32 4, i32 0, i32 0, i8 0, i32 poison)
  %depth = extractelement <16 x float> %WORLD0, i32 14
  %h = call target("dx.TypedBuffer", float, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", float, 1, 0, 0) %h, i32 0, float %depth)
  ret void
}
!llvm.ident = !{!{!"clang version 23.1.0"}}
