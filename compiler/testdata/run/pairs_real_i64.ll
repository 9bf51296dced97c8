; A sum that carries from one word into the next is 64-bit arithmetic, and stays so.
; IN: -1 10 2 20
; OUT: 1 31 2 20
; CHECK: %sum = add i64
define void @test() {
  %first = call ptr @word(i32 0)
  %second = call ptr @word(i32 2)
  %a = load i64, ptr %first
  %b = load i64, ptr %second
  %sum = add i64 %a, %b
  store i64 %sum, ptr %first
  ret void
}
