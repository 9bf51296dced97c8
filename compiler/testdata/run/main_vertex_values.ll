; MODELS: 6.8
; CHECK: @dx.op.startVertexLocation.i32(i32 256)
; CHECK: @dx.op.startInstanceLocation.i32(i32 257)
define void @main() "hlsl.shader"="vertex" {
  %vertex = call i32 @llvm.dx.start.vertex.location()
  %instance = call i32 @llvm.dx.start.instance.location()
  %h = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %h, i32 %vertex, i32 %instance)
  ret void
}
