; A memset fills the bytes between fields too, and a load at a run-time offset can read them.
; f(7, 1) = 0x07070707
%padded = type { i32, i64 }

define i32 @f(i32 %byte, i32 %word) {
  %s = alloca %padded, align 8
  %fill = trunc i32 %byte to i8
  call void @llvm.memset(ptr align 8 %s, i8 %fill, i32 16, i1 false)
  %at = getelementptr i32, ptr %s, i32 %word
  %x = load i32, ptr %at
  ret i32 %x
}
