; LLVM 20's handles have a non-uniform flag and no name, and its dot products take vectors.
; IN: 1.0 2.0 3.0 4.0
; OUT: 1.0 2.0 3.0 4.0 11.0
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 2)
  %a = load <2 x float>, ptr %p, align 4
  %b = load <2 x float>, ptr %q, align 4
  %dot = call float @llvm.dx.dot2.v2f32(<2 x float> %a, <2 x float> %b)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %h, i32 4, i32 0, float %dot)
  ret void
}
