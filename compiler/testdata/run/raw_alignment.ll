; A byte-address buffer promises the alignment of a word at most, and a word that lies across two is read in parts.
; MODELS: 6.6
; OUT: 0x2 0x22221111 0x44443333 0x33332222 0x11110000 0 0x22221111 0x44443333
; CHECK: rawBufferLoad.i64(..., i32 4, i32 undef, i8 1, i32 4)
; CHECK: rawBufferStore.i64(..., i8 1, i32 4)
; CHECK-NOT: i32 6, i32 undef
define internal ptr @byte(i32 %i) {
  %h = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i8, 1, 0) %h, i32 %i)
  ret ptr %p
}

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %at4 = call ptr @byte(i32 4)
  %wide = load i64, ptr %at4, align 8
  %at24 = call ptr @byte(i32 24)
  store i64 %wide, ptr %at24, align 8

  %at6 = call ptr @byte(i32 6)
  %across = load i32, ptr %at6, align 1
  %at12 = call ptr @byte(i32 12)
  store i32 %across, ptr %at12, align 4

  %at0 = call ptr @byte(i32 0)
  %two = load i32, ptr %at0, align 4
  %at2 = call ptr @byte(i32 %two)
  %found = load i32, ptr %at2, align 2
  %at16 = call ptr @byte(i32 16)
  store i32 %found, ptr %at16, align 4
  ret void
}
