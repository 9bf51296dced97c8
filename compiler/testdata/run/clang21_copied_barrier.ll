; THREADS: 2
; CHECK: @dx.op.barrier
define void @test() {
  %id = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %isFirst = icmp eq i32 %id, 0
  br i1 %isFirst, label %first, label %other
first:
  call void @put(i32 0, i32 1)
  call void @llvm.dx.group.memory.barrier.with.group.sync() ; WARNING: into both arms
  ret void
other:
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 21.1.0"}
