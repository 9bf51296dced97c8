; Before shader model 6.2 a typed buffer of i16 is read and written as one of i32, with the sign that its handle states.
; MODELS: 6.0
; CHECK: bufferLoad.i32
; CHECK: bufferStore.i32
; CHECK-NOT: i16 %
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %from = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) %h, i32 0)
  %to = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) %h, i32 1)
  %x = load <2 x i16>, ptr %from
  %y = sub <2 x i16> %x, <i16 1, i16 8>
  store <2 x i16> %y, ptr %to
  ret void
}
