; Bytes pass through the padding of a local that never reads them itself.
; f(7, 1) = 0x07070707
%padded = type { i32, <2 x i32> }

define i32 @f(i32 %byte, i32 %word) {
  %s = alloca %padded, align 8
  %words = alloca [4 x i32], align 8
  %fill = trunc i32 %byte to i8
  call void @llvm.memset(ptr align 8 %s, i8 %fill, i32 16, i1 false)
  call void @llvm.memcpy(ptr align 8 %words, ptr align 8 %s, i32 16, i1 false)
  %at = getelementptr i32, ptr %words, i32 %word
  %x = load i32, ptr %at
  ret i32 %x
}
