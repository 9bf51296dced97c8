; The optimizer copies a resource from a global to a local as an i32.
; OUT: 0 5
@resource = internal global { target("dx.RawBuffer", i32, 1, 0) } poison

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %local = alloca { target("dx.RawBuffer", i32, 1, 0) }
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.RawBuffer", i32, 1, 0) %h, ptr @resource
  %bits = load i32, ptr @resource
  store i32 %bits, ptr %local
  %copy = load target("dx.RawBuffer", i32, 1, 0), ptr %local
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %copy, i32 1)
  store i32 5, ptr %p
  ret void
}
