; Atomics on a buffer and on groupshared memory, with the subtraction that DXIL lacks.
; THREADS: 4
; IN: 100 -1 5 0 0
; OUT: 88 3 9 4 1
@total = internal addrspace(3) global i32 undef

define void @test() {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 0, ptr addrspace(3) @total
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %p = call ptr @word(i32 0)
  %a = atomicrmw sub ptr %p, i32 3 monotonic
  %q = call ptr @word(i32 1)
  %b = atomicrmw max ptr %q, i32 %id monotonic
  %r = call ptr @word(i32 2)
  %exchange = cmpxchg ptr %r, i32 5, i32 9 monotonic monotonic
  %won = extractvalue { i32, i1 } %exchange, 1
  %wins = zext i1 %won to i32
  %s = call ptr @word(i32 4)
  %c = atomicrmw add ptr %s, i32 %wins monotonic
  %d = atomicrmw sub ptr addrspace(3) @total, i32 -1 syncscope("workgroup") monotonic
  %e = cmpxchg ptr addrspace(3) @total, i32 77, i32 0 syncscope("workgroup") monotonic monotonic
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %sum = load i32, ptr addrspace(3) @total
  call void @put(i32 3, i32 %sum)
  ret void
}
