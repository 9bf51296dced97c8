; Clang 21 addresses members as if they were packed, even with one load for two rows.
; OUT: 11 12 31 20
%pair = type <{ i32, i32 }>
%members = type <{ i32, [2 x i32], [2 x target("dx.Layout", %pair, 8, 0, 4)] }>
@constants = global target("dx.CBuffer", target("dx.Layout", %members, 72, 0, 16, 48)) poison
@index = external addrspace(2) global i32
@array = external addrspace(2) global [2 x i32]
@pairs = external addrspace(2) global [2 x target("dx.Layout", %pair, 8, 0, 4)]

define void @test() {
  %h = call target("dx.CBuffer", target("dx.Layout", %members, 72, 0, 16, 48)) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i1 false, ptr null)
  store target("dx.CBuffer", target("dx.Layout", %members, 72, 0, 16, 48)) %h, ptr @constants
  %both = load i64, ptr addrspace(2) @array, align 4
  %out = call ptr @word(i32 0)
  store i64 %both, ptr %out, align 4
  %i = load i32, ptr addrspace(2) @index
  %p = getelementptr [2 x %pair], ptr addrspace(2) @pairs, i32 0, i32 %i, i32 1
  %a = load i32, ptr addrspace(2) %p
  call void @put(i32 2, i32 %a)
  %b = load i32, ptr addrspace(2) @pairs
  call void @put(i32 3, i32 %b)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @constants, ptr addrspace(2) @index, ptr addrspace(2) @array, ptr addrspace(2) @pairs}
