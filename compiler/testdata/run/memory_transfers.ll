; memset with a run-time byte, memmove in both directions, and a memcpy of an odd run-time length.
; IN: 0x7F 1 5
; OUT: 0x7F 1 5 1 1 2 3 2 3 4 4 1 0x7F7F7F02 0x7F7F7F7F
@start = private constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define internal void @show(i32 %at, ptr %from, i32 %bytes) {
  %to = call ptr @word(i32 %at)
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %to, ptr align 4 %from, i32 %bytes, i1 false)
  ret void
}

define void @test() {
  %a = alloca [4 x i32]
  %big = alloca [100 x i32]
  %fill = call i32 @get(i32 0)
  %one = call i32 @get(i32 1)
  %odd = call i32 @get(i32 2)
  %second = getelementptr i32, ptr %a, i32 %one
  %words = add i32 %one, 2
  %bytes = shl i32 %words, 2
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr @start, i32 16, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %second, ptr %a, i32 %bytes, i1 false)
  call void @show(i32 3, ptr %a, i32 16)
  call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr @start, i32 16, i1 false)
  call void @llvm.memmove.p0.p0.i32(ptr %a, ptr %second, i32 %bytes, i1 false)
  call void @show(i32 7, ptr %a, i32 16)
  %byte = trunc i32 %fill to i8
  call void @llvm.memset.p0.i32(ptr %big, i8 %byte, i32 400, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %big, ptr @start, i32 %odd, i1 false)
  call void @show(i32 11, ptr %big, i32 12)
  ret void
}
