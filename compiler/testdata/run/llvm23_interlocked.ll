; LLVM 23 has intrinsics for two atomics. They take effect even if nothing uses their results.
; IN: 5 3
; OUT: 13 11 6 8
@shared = external hidden addrspace(3) global i32

define void @test() {
  store i32 6, ptr addrspace(3) @shared
  %old = call i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3) @shared, i32 2)
  call void @put(i32 2, i32 %old)
  %new = call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) @shared, i32 8)
  call void @put(i32 3, i32 %new)
  %first = call ptr @word(i32 0)
  call i32 @llvm.dx.interlocked.add.i32.p0(ptr %first, i32 %new)
  %second = call ptr @word(i32 1)
  call i32 @llvm.dx.interlocked.or.i32.p0(ptr %second, i32 9)
  ret void
}
