; Interlocked calls from several threads, on 64 bits, and through a pointer that is chosen at run time.
; THREADS: 4
; MODELS: 6.6 6.8
; IN: 100 16
; OUT: 112 31 12 4 2 2
@total = internal addrspace(3) global i64 undef

define void @test() {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i64 0, ptr addrspace(3) @total
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %p = call ptr @word(i32 0)
  %before = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %p, i32 3)
  %bit = shl i32 1, %id
  %q = call ptr @word(i32 1)
  %a = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %q, i32 %bit)
  %b = call i64 @llvm.dx.interlocked.add.i64.p3(ptr addrspace(3) @total, i64 4294967299)
  %odd = trunc i32 %before to i1
  %evens = call ptr @word(i32 4)
  %odds = call ptr @word(i32 5)
  %chosen = select i1 %odd, ptr %odds, ptr %evens
  %c = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %chosen, i32 1)
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %sum = load i64, ptr addrspace(3) @total
  %words = bitcast i64 %sum to <2 x i32>
  %r = call ptr @word(i32 2)
  store <2 x i32> %words, ptr %r
  ret void
}
