; What the optimizer leaves of wave operations before a break, and two places where one is sound.
; THREADS: 4
; CHECK: @dx.op.waveAllOp
define void @test() "hlsl.numthreads"="4,1,1" {
  %id = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %key = call i32 @get(i32 %id)
  %isListed = icmp ult i32 %key, 5
  br i1 %isListed, label %found, label %halve
found:
  %a = call i32 @llvm.dx.wave.active.countbits(i1 true) ; WARNING: compile with Clang 23
  call void @put(i32 4, i32 %a)
  br label %halve
halve:
  %isLow = icmp ult i32 %id, 2
  br i1 %isLow, label %low, label %waterfall
low:
  %b = call i32 @llvm.dx.wave.active.countbits(i1 true)
  call void @put(i32 5, i32 %b)
  br label %waterfall
waterfall:
  %picked = call i32 @llvm.dx.wave.readlane.first.i32(i32 %key)
  %isPicked = icmp eq i32 %picked, %key
  br i1 %isPicked, label %mine, label %waterfall
mine:
  %c = call i32 @llvm.dx.wave.active.countbits(i1 true) ; WARNING: compile with Clang 23
  call void @put(i32 6, i32 %c)
  br label %search
search:
  %i = phi i32 [ 0, %mine ], [ %next, %step ]
  %word = call i32 @get(i32 %i)
  %isHit = icmp eq i32 %word, %id
  br i1 %isHit, label %hit, label %step
step:
  %next = add i32 %i, 1
  %goesOn = icmp ne i32 %next, %key
  br i1 %goesOn, label %search, label %done, !llvm.loop !1
hit:
  %d = call i32 @llvm.dx.wave.active.countbits(i1 true) ; WARNING: compile with Clang 23
  call void @put(i32 7, i32 %d)
  br label %done
done:
  %e = call i32 @llvm.dx.wave.active.countbits(i1 true)
  call void @put(i32 8, i32 %e)
  ret void
}

!1 = distinct !{!1}

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
