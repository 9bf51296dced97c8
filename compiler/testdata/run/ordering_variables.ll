; Volatile stays on groupshared and local memory, through a memcpy too. Only groupshared memory needs atomic operations.
; IN: 7
; OUT: 7 7 7 7
; CHECK: store volatile i32 ... addrspace(3)
; CHECK: store volatile float 1.0
; CHECK: load volatile i32, ... addrspace(3)
; CHECK: store volatile i32
; CHECK: load volatile i32, i32*
; CHECK: @dx.op.barrier(i32 80, i32 10)
; CHECK: atomicrmw xchg
; CHECK: atomicrmw or
; CHECK: @dx.op.barrier(i32 80, i32 10)
@shared = internal addrspace(3) global { i32, float } undef
@flag = internal addrspace(3) global i32 undef

define void @test() {
  %x = call i32 @get(i32 0)
  %local = alloca i32
  %private = alloca i32
  store volatile i32 %x, ptr addrspace(3) @shared
  %unread = getelementptr i8, ptr addrspace(3) @shared, i32 4
  store volatile float 1.0, ptr addrspace(3) %unread
  call void @llvm.memcpy.p0.p3.i32(ptr align 4 %local, ptr addrspace(3) align 4 @shared, i32 4, i1 true)
  %a = load volatile i32, ptr %local
  call void @put(i32 1, i32 %a)
  store atomic i32 %x, ptr addrspace(3) @flag release, align 4
  %b = load atomic i32, ptr addrspace(3) @flag acquire, align 4
  call void @put(i32 2, i32 %b)
  store atomic volatile i32 %x, ptr %private seq_cst, align 4
  %c = load atomic i32, ptr %private seq_cst, align 4
  call void @put(i32 3, i32 %c)
  ret void
}
