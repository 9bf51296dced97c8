; Matrices are stored column by column: here 2 rows of 3, times its transpose.
; IN: 1 2 3 4 5 6
; OUT: 1 3 5 2 4 6 35 44 44 56
define void @test() {
  %p = call ptr @word(i32 0)
  %m = load <6 x i32>, ptr %p, align 4
  %t = call <6 x i32> @llvm.matrix.transpose.v6i32(<6 x i32> %m, i32 2, i32 3)
  %square = call <4 x i32> @llvm.matrix.multiply.v4i32.v6i32.v6i32(<6 x i32> %m, <6 x i32> %t, i32 2, i32 3, i32 2)
  store <6 x i32> %t, ptr %p, align 4
  %q = call ptr @word(i32 6)
  store <4 x i32> %square, ptr %q, align 4
  ret void
}
