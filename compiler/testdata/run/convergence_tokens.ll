; A wave operation sees the lanes of one turn of the loop that gave its token, even on the way out of that loop.
; Lanes 0 and 1 leave in the first turn, and lane 2 in the second; where a loop is in another, each lane has an outer turn of its own.
; THREADS: 3
; OUT: 2 2 1  3 3 3  1 1 1  2 2 1
; CHECK: @dx.break.cond = internal constant [1 x i32] zeroinitializer
; CHECK: !"llvm.loop.unroll.disable"
define void @test() convergent {
entry:
  %top = call token @llvm.experimental.convergence.entry()
  %lane = call i32 @llvm.dx.thread.id(i32 0)
  %pair = lshr i32 %lane, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %skip ], [ %next, %skip ]
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %top) ]
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %pair
  br i1 %mine, label %leave, label %skip
skip:
  switch i32 %i, label %loop [ i32 1, label %loop ], !llvm.loop !0
leave:
  %within = call i32 @count() [ "convergencectrl"(token %turn) ]
  %after = call i32 @count() [ "convergencectrl"(token %top) ]
  call void @put(i32 %lane, i32 %within)
  %at3 = add i32 %lane, 3
  call void @put(i32 %at3, i32 %after)
  %nested = call i32 @return_from_two(i32 %lane) [ "convergencectrl"(token %top) ]
  %at6 = add i32 %lane, 6
  call void @put(i32 %at6, i32 %nested)
  %looped = call i32 @loop_on_the_way_out(i32 %pair) [ "convergencectrl"(token %top) ]
  %at9 = add i32 %lane, 9
  call void @put(i32 %at9, i32 %looped)
  ret void
}

define internal i32 @count() convergent {
  %top = call token @llvm.experimental.convergence.entry()
  %n = call i32 @llvm.dx.wave.active.countbits(i1 true) [ "convergencectrl"(token %top) ]
  ret i32 %n
}

define internal i32 @return_from_two(i32 %lane) convergent {
entry:
  %top = call token @llvm.experimental.convergence.entry()
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %i.next, %inner.next ]
  %outer.turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %top) ]
  %i.next = add i32 %i, 1
  br label %inner
inner:
  %again = phi i1 [ true, %outer ], [ false, %inner.next ]
  %inner.turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer.turn) ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %leave, label %inner.next
inner.next:
  br i1 %again, label %inner, label %outer
leave:
  %n = call i32 @llvm.dx.wave.reduce.usum(i32 1) [ "convergencectrl"(token %inner.turn) ]
  ret i32 %n
}

define internal i32 @loop_on_the_way_out(i32 %pair) convergent {
entry:
  %top = call token @llvm.experimental.convergence.entry()
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %next, %outer ]
  %outer.turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %top) ]
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %pair
  br i1 %mine, label %inner, label %outer
inner:
  %again = phi i1 [ true, %outer ], [ false, %inner ]
  %inner.turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %outer.turn) ]
  %n = call i32 @llvm.dx.wave.reduce.usum(i32 1) [ "convergencectrl"(token %inner.turn) ]
  br i1 %again, label %inner, label %done
done:
  ret i32 %n
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
