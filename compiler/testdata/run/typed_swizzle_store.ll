; Stores to all the lanes of an element are one store. Reading the element first would need an optional feature.
; OUT: 2 1
; CHECK-NOT: bufferLoad
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.TypedBuffer", <2 x i32>, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i32>, 1, 0, 1) %h, i32 0)
  %y = getelementptr i8, ptr %x, i32 4
  store i32 1, ptr %y
  store i32 2, ptr %x
  ret void
}
