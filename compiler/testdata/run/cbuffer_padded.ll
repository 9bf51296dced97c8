; Clang 22 pads a constant buffer's arrays itself. A run-time index picks a row, or a column.
; OUT: 1 12 21 22
%layout = type <{ i32, target("dx.Padding", 12), <{ [1 x <{ i32, target("dx.Padding", 12) }>], i32 }>, <3 x i32> }>
@constants = global target("dx.CBuffer", %layout) poison
@index = external addrspace(2) global i32
@array = external addrspace(2) global <{ [1 x <{ i32, target("dx.Padding", 12) }>], i32 }>
@vector = external addrspace(2) global <3 x i32>

define void @test() {
  %i = load i32, ptr addrspace(2) @index
  %h = call target("dx.CBuffer", %layout) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %layout) %h, ptr @constants
  call void @put(i32 0, i32 %i)
  %p = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) @array, i32 %i
  %a = load i32, ptr addrspace(2) %p
  call void @put(i32 1, i32 %a)
  %q = getelementptr i32, ptr addrspace(2) @vector, i32 %i
  %b = load i32, ptr addrspace(2) %q
  call void @put(i32 2, i32 %b)
  %c = load i32, ptr addrspace(2) getelementptr (i8, ptr addrspace(2) @vector, i32 8)
  call void @put(i32 3, i32 %c)
  ret void
}

!hlsl.cbs = !{!0}
!0 = !{ptr @constants, ptr addrspace(2) @index, ptr addrspace(2) @array, ptr addrspace(2) @vector}
