; Every index of a nested array counts, constant or not, and so do byte offsets.
; IN: 1 2 8
; OUT: 1 2 8 16 13 13 15
; CHECK: constant [6 x i32]
@table = internal constant [2 x [3 x i32]] [[3 x i32] [i32 11, i32 12, i32 13], [3 x i32] [i32 14, i32 15, i32 16]]

define void @test() {
  %row = call i32 @get(i32 0)
  %column = call i32 @get(i32 1)
  %bytes = call i32 @get(i32 2)
  %p = getelementptr [2 x [3 x i32]], ptr @table, i32 0, i32 %row, i32 %column
  %a = load i32, ptr %p
  call void @put(i32 3, i32 %a)
  %wide = sext i32 %column to i64
  %q = getelementptr [3 x i32], ptr @table, i64 0, i64 %wide
  %b = load i32, ptr %q
  call void @put(i32 4, i32 %b)
  %r = getelementptr i8, ptr @table, i32 %bytes
  %c = load i32, ptr %r, align 4
  call void @put(i32 5, i32 %c)
  %s = getelementptr i8, ptr %p, i32 -4
  %d = load i32, ptr %s
  call void @put(i32 6, i32 %d)
  ret void
}
