; Groupshared words are written byte by byte from four threads, and read whole, as floats and across words.
; THREADS: 4
; IN: 0x00 0x00 0xC0 0x3F 3
; OUT: 0x00 0x00 0xC0 0x3F 3 1.5 0x4433223F
@shared = internal addrspace(3) global [2 x i32] undef

define void @test() {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %value = call i32 @get(i32 %id)
  %byte = trunc i32 %value to i8
  %p = getelementptr i8, ptr addrspace(3) @shared, i32 %id
  store i8 %byte, ptr addrspace(3) %p
  store i32 1430532898, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @shared, i32 4)
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %f = load float, ptr addrspace(3) @shared
  call void @putf(i32 5, float %f)
  %offset = call i32 @get(i32 4)
  %q = getelementptr i8, ptr addrspace(3) @shared, i32 %offset
  %across = load i32, ptr addrspace(3) %q, align 1
  call void @put(i32 6, i32 %across)
  ret void
}
