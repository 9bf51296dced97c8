; Constructors run by priority before the entry point, and destructors the other way round after it, at each return.
; Each appends its digit to word 0. The entry point calls @own itself, which must not run twice.
; OUT: 1234567
@llvm.global_ctors = appending global [5 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @four, ptr null }, { i32, ptr, ptr } { i32 300, ptr @own, ptr null },
  { i32, ptr, ptr } { i32 101, ptr @one, ptr @key }, { i32, ptr, ptr } { i32 101, ptr @one, ptr @key },
  { i32, ptr, ptr } { i32 101, ptr @two, ptr null }]
@llvm.global_dtors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 101, ptr @seven, ptr null }, { i32, ptr, ptr } { i32 200, ptr @six, ptr null }]
@key = internal global i32 0

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  call void @own()
  call void @append(i32 5)
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %first = icmp eq i32 %id, 0
  br i1 %first, label %early, label %late
early:
  ret void
late:
  ret void
}

define internal void @append(i32 %digit) {
  %h = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 0)
  %old = load i32, ptr %p
  %shifted = mul i32 %old, 10
  %new = add i32 %shifted, %digit
  store i32 %new, ptr %p
  ret void
}
define internal void @one() {
  call void @append(i32 1)
  ret void
}
define internal void @two() {
  call void @append(i32 2)
  ret void
}
define internal void @own() {
  call void @append(i32 3)
  ret void
}
define internal void @four() {
  call void @append(i32 4)
  ret void
}
define internal void @six() {
  call void @append(i32 6)
  ret void
}
define internal void @seven() {
  call void @append(i32 7)
  ret void
}
