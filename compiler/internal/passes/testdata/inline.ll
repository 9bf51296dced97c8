; passes: inline
; A byval argument is copied, several returns meet in a phi, and only what others can call stays.
target datalayout = "e-p:32:32-i64:64"

define internal i32 @clamped(ptr byval([2 x i32]) %pair, i32 %x) noinline optnone {
entry:
  %spare = alloca i32
  store i32 %x, ptr %pair
  %low = icmp slt i32 %x, 0
  br i1 %low, label %zero, label %same
zero:
  ret i32 0
same:
  %y = tail call i32 @twice(i32 %x)
  ret i32 %y
}

define i32 @twice(i32 %x) {
  %y = shl i32 %x, 1
  ret i32 %y
}

define i32 @outer(ptr %p, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %b, %loop ]
  %a = call i32 @clamped(ptr %p, i32 %i)
  %b = call i32 @twice(i32 %a)
  %more = icmp ult i32 %b, 100
  br i1 %more, label %loop, label %done
done:
  ret i32 %b
}
