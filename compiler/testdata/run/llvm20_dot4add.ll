; Clang 20 passes the accumulator last.
; MODELS: 6.4
; IN: 0x0102 0xFF04 1000
; OUT: 1263 1007 1000
define void @test() {
  %a = call i32 @get(i32 0)
  %b = call i32 @get(i32 1)
  %sum = call i32 @get(i32 2)
  %unsigned = call i32 @llvm.dx.dot4add.u8packed(i32 %a, i32 %b, i32 %sum)
  %signed = call i32 @llvm.dx.dot4add.i8packed(i32 %a, i32 %b, i32 %sum)
  call void @put(i32 0, i32 %unsigned)
  call void @put(i32 1, i32 %signed)
  ret void
}
!llvm.ident = !{!0}
!0 = !{!"clang version 20.1.0"}
