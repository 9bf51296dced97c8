; Zeros are how Clang 22 declares groupshared memory that has no initializer.
; THREADS: 2
; IN: 5 6
; OUT: 6 5
; CHECK: addrspace(3) global [2 x i32] undef
; CHECK-NOT: zeroinitializer
@swap = hidden addrspace(3) global [2 x i32] zeroinitializer

define void @test() {
  %me = call i32 @llvm.dx.thread.id(i32 0)
  %other = xor i32 %me, 1
  %mine = getelementptr i32, ptr addrspace(3) @swap, i32 %me
  %theirs = getelementptr i32, ptr addrspace(3) @swap, i32 %other
  %given = call i32 @get(i32 %me)
  store i32 %given, ptr addrspace(3) %mine
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %taken = load i32, ptr addrspace(3) %theirs
  call void @put(i32 %me, i32 %taken)
  ret void
}
