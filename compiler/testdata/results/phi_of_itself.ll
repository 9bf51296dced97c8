; A phi may take its own value from a later block.
; f(5, 3) = 5
define i32 @f(i32 %a, i32 %rounds) {
entry:
  br label %head
head:
  %kept = phi i32 [ %a, %entry ], [ %kept, %latch ]
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %done = icmp eq i32 %i, %rounds
  br i1 %done, label %exit, label %latch
latch:
  %next = add i32 %i, 1
  br label %head
exit:
  ret i32 %kept
}
