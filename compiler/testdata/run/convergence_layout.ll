; Without tokens, the order of an unoptimized function's blocks says what is inside a loop that has a condition.
; THREADS: 3
; OUT: 1 1 1  3 3 3  1 1 1  3 3 3  3 3 3
define void @test() {
  %lane = call i32 @llvm.dx.thread.id(i32 0)
  %broke = call i32 @breaks(i32 %lane)
  call void @put(i32 %lane, i32 %broke)
  %at6 = add i32 %lane, 6
  %returned = call i32 @returns(i32 %lane)
  call void @put(i32 %at6, i32 %returned)
  %at9 = add i32 %lane, 9
  %unsure = call i32 @endless(i32 %lane)
  call void @put(i32 %at9, i32 %unsure)
  %at12 = add i32 %lane, 12
  %reordered = call i32 @optimized(i32 %lane)
  call void @put(i32 %at12, i32 %reordered)
  ret void
}

define internal i32 @breaks(i32 %lane) noinline optnone {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %more = icmp ult i32 %i, 8
  br i1 %more, label %body, label %end
body:
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %break, label %step
break:
  %within = call i32 @llvm.dx.wave.active.countbits(i1 true)
  br label %end
step:
  %next = add i32 %i, 1
  br label %head
end:
  %result = phi i32 [ 0, %head ], [ %within, %break ]
  %after = call i32 @llvm.dx.wave.active.countbits(i1 true)
  %at3 = add i32 %lane, 3
  call void @put(i32 %at3, i32 %after)
  ret i32 %result
}

define internal i32 @returns(i32 %lane) noinline optnone {
entry:
  br label %for.cond
for.cond:
  %i = phi i32 [ 0, %entry ], [ %next, %for.inc ]
  %more = icmp ult i32 %i, 8
  br i1 %more, label %for.body, label %for.end
for.body:
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %if.then, label %for.inc
if.then:
  %within = call i32 @llvm.dx.wave.active.countbits(i1 true)
  ret i32 %within
for.inc:
  %next = add i32 %i, 1
  br label %for.cond
for.end:
  ret i32 0
}

define internal i32 @endless(i32 %lane) noinline optnone {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %break, label %step
break:
  %n = call i32 @llvm.dx.wave.active.countbits(i1 true) ; WARNING: does not say whether this wave operation is inside the loop
  ret i32 %n
step:
  %next = add i32 %i, 1
  br label %head
}

; The optimizer puts blocks in any order.
define internal i32 @optimized(i32 %lane) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %step ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %after, label %step
after:
  %n = call i32 @llvm.dx.wave.active.countbits(i1 true)
  br label %end
step:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 8
  br i1 %more, label %head, label %end
end:
  %result = phi i32 [ 0, %step ], [ %n, %after ]
  ret i32 %result
}
