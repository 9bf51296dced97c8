; The selects share a node, so they are rewritten together, but each can reach only some of the four variables.
; IN: 1 0 1
; OUT: 1 0 1 10 23 32 40
define void @test() {
  %a = alloca i32
  %b = alloca i32
  %c = alloca i32
  %d = alloca i32
  store i32 10, ptr %a
  store i32 20, ptr %b
  store i32 30, ptr %c
  store i32 40, ptr %d
  %first = call i1 @flag(i32 0)
  %second = call i1 @flag(i32 1)
  %third = call i1 @flag(i32 2)
  %ab = select i1 %first, ptr %b, ptr %a
  %abc = select i1 %third, ptr %c, ptr %ab
  %abd = select i1 %second, ptr %d, ptr %ab
  store i32 22, ptr %ab
  %old = load i32, ptr %abd
  %new = add i32 %old, 1
  store i32 %new, ptr %abd
  store i32 32, ptr %abc
  call void @show(i32 3, ptr %a)
  call void @show(i32 4, ptr %b)
  call void @show(i32 5, ptr %c)
  call void @show(i32 6, ptr %d)
  ret void
}

define internal i1 @flag(i32 %i) {
  %word = call i32 @get(i32 %i)
  %flag = icmp ne i32 %word, 0
  ret i1 %flag
}

define internal void @show(i32 %i, ptr %p) {
  %v = load i32, ptr %p
  call void @put(i32 %i, i32 %v)
  ret void
}
