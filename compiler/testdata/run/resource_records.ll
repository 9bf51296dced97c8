; Outside a library, a resource's record holds an undef pointer of its type, and no global stands for it.
; IN: 7
; OUT: 7 8
; CHECK: !{i32 0, %...RWStructuredBuffer...* undef, !"", i32 0, i32 0, i32 1,
; CHECK-NOT: external constant

define void @test() {
  %x = call i32 @get(i32 0)
  %y = add i32 %x, 1
  call void @put(i32 1, i32 %y)
  ret void
}
