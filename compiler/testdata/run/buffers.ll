; Bytes and 64-bit values in a byte-address buffer, and one lane of a typed buffer, in models with and without 64-bit loads.
; MODELS: 6.0 6.2 6.3 6.6
; OUT: 0x44AA2211 0 0x55667789 0x1 2 9
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %raw = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %typed = call target("dx.TypedBuffer", <2 x i32>, 1, 0, 1) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %third = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %raw, i32 2)
  store i8 170, ptr %third
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %raw, i32 8)
  %wide = load i64, ptr %p
  %more = add i64 %wide, 4294967297
  store i64 %more, ptr %p
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", <2 x i32>, 1, 0, 1) %typed, i32 0)
  %y = getelementptr i8, ptr %element, i32 4
  store i32 9, ptr %y
  %pair = load <2 x i32>, ptr %element
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %raw, i32 16)
  store <2 x i32> %pair, ptr %q
  ret void
}
