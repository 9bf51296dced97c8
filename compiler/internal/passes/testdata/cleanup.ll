; passes: simplifycfg dce
; Hints stay with their branches. So do empty blocks between branches, and calls of imports.
declare i32 @import() memory(none)

define void @f(i1 %c) {
entry:
  %written = alloca [2 x i32]
  br label %before
before:
  %kept = call i32 @import()
  br i1 %c, label %empty, label %loop, !hlsl.controlflow.hint !1
empty:
  br label %loop
loop:
  %dead = phi i32 [ 0, %before ], [ 1, %empty ], [ %next, %latch ], [ 2, %island ]
  %next = add i32 %dead, 1
  %p = getelementptr i32, ptr %written, i32 %next
  store i32 %next, ptr %p
  br i1 %c, label %latch, label %done
latch:
  br i1 true, label %loop, label %done, !llvm.loop !0
island:
  br label %loop
done:
  ret void
}

!0 = distinct !{!0}
!1 = !{!"hlsl.controlflow.hint", i32 1}
