; Four lanes hold 1, 2, 3 and 4; the last one reports.
; THREADS: 4
; MODELS: 6.6
; IN: 1 2 3 4
; OUT: 1 2 3 4 24 6 6 7 0 4 3 2 1 2 11 0 1 32
define void @test() {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %v = call i32 @get(i32 %id)
  %notThree = icmp ne i32 %v, 3
  %product = call i32 @llvm.dx.wave.product(i32 %v)
  %sum = call i32 @llvm.dx.wave.prefix.usum(i32 %v)
  %factorial = call i32 @llvm.dx.wave.prefix.product(i32 %v)
  %or = call i32 @llvm.dx.wave.reduce.or(i32 %v)
  %and = call i32 @llvm.dx.wave.reduce.and(i32 %v)
  %xor = call i32 @llvm.dx.wave.reduce.xor(i32 %v)
  %x = call i32 @llvm.dx.quad.read.across.x(i32 %v)
  %y = call i32 @llvm.dx.quad.read.across.y(i32 %v)
  %diagonal = call i32 @llvm.dx.quad.read.across.diagonal(i32 %v)
  %count = call i32 @llvm.dx.wave.prefix.bit.count(i1 %notThree)
  %ballot = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %notThree)
  %bits = extractvalue { i32, i32, i32, i32 } %ballot, 0
  %equal = call i1 @llvm.dx.wave.all.equal(i32 %v)
  %same = zext i1 %equal to i32
  %first = call i32 @llvm.dx.wave.readlane.first(i32 %v)
  %lanes = call i32 @llvm.dx.wave.get.lane.count()
  call void @llvm.dx.all.memory.barrier.with.group.sync()
  call void @llvm.dx.device.memory.barrier()
  call void @llvm.dx.group.memory.barrier()
  %last = icmp eq i32 %id, 3
  br i1 %last, label %report, label %done
report:
  call void @put(i32 4, i32 %product)
  call void @put(i32 5, i32 %sum)
  call void @put(i32 6, i32 %factorial)
  call void @put(i32 7, i32 %or)
  call void @put(i32 8, i32 %and)
  call void @put(i32 9, i32 %xor)
  call void @put(i32 10, i32 %x)
  call void @put(i32 11, i32 %y)
  call void @put(i32 12, i32 %diagonal)
  call void @put(i32 13, i32 %count)
  call void @put(i32 14, i32 %bits)
  call void @put(i32 15, i32 %same)
  call void @put(i32 16, i32 %first)
  call void @put(i32 17, i32 %lanes)
  br label %done
done:
  ret void
}
