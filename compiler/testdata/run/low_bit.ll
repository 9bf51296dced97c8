; Clang 23 writes (x & 1) != 0 as a trunc to i1, which dxil-spirv takes for x != 0.
; IN: 6 7
; OUT: 0 1 1
; CHECK-NOT: = trunc i32
define void @test() {
  %even = call i32 @get(i32 0)
  %odd = call i32 @get(i32 1)
  %clear = trunc i32 %even to i1
  %first = select i1 %clear, i32 5, i32 0
  call void @put(i32 0, i32 %first)
  %byte = trunc i32 %odd to i8
  %set = trunc i8 %byte to i1
  %second = zext i1 %set to i32
  call void @put(i32 1, i32 %second)
  %sum = add i1 %clear, %set
  %third = zext i1 %sum to i32
  call void @put(i32 2, i32 %third)
  ret void
}
