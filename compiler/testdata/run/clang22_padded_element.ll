; struct { int a; int3 b; int3 c[2]; int d; } has 11 words in HLSL. Element 0 is changed, and copied to element 1.
; OUT: 1 2 3 4 5 6 7 8 70 10 4  1 2 3 4 5 6 7 8 70 10 4
target datalayout = "e-p:32:32-v96:32:32"
%element = type <{ i32, <3 x i32>, [4 x i8], [2 x <3 x i32>], [8 x i8], i32 }>

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %h = call target("dx.RawBuffer", %element, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null) ; WARNING: 56 bytes, where HLSL packs it in 44
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 0)
  %second = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 1)
  %a = load i32, ptr %first
  %c = getelementptr inbounds <3 x i32>, ptr %first, i32 %a
  %y = getelementptr i8, ptr %c, i32 24
  store i32 70, ptr %y
  %b = getelementptr i8, ptr %first, i32 4
  %widened = load <4 x i32>, ptr %b, align 4
  %z = extractelement <4 x i32> %widened, i32 2
  %d = getelementptr i8, ptr %first, i32 52
  store i32 %z, ptr %d
  call void @llvm.memcpy.p0.p0.i32(ptr %second, ptr %first, i32 56, i1 false)
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
