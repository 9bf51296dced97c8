; In struct { int16_t a; int b; int16_t c; } HLSL aligns b, and Clang does not. The optimizer copies the IR's 8 bytes as one integer.
; MODELS: 6.2 6.8
; OUT: 1 2 3 1 9 3
target datalayout = "e-ve-p:32:32"
%element = type <{ i16, i32, i16 }>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.RawBuffer", %element, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null) ; WARNING: 8 bytes, where HLSL packs it in 12
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 0)
  %second = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 1)
  %whole = load i64, ptr %first, align 1
  store i64 %whole, ptr %second, align 1
  %b = getelementptr i8, ptr %second, i32 2
  store i32 9, ptr %b, align 1
  ret void
}

!llvm.module.flags = !{!1}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}

!llvm.ident = !{!0}
!0 = !{!"clang version 23.1.0"}
