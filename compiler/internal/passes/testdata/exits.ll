; passes: dxil-legalize
declare void @effect()

define i32 @f(i32 %x, i1 %c) {
entry:
  switch i32 %x, label %toward [
    i32 0, label %zero
    i32 1, label %never
    i32 2, label %done
  ]
toward:
  br label %never
never:
  unreachable
zero:
  br i1 %c, label %done, label %stops
stops:
  call void @effect()
  unreachable
done:
  %y = phi i32 [ 5, %entry ], [ 6, %zero ]
  ret i32 %y
}
