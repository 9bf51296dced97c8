; A variable is flattened although constants that are no longer needed hold its address.
; IN: 9
; OUT: 9 3
@numbers = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@table = internal constant [2 x ptr] [ptr @numbers, ptr getelementptr (i8, ptr @numbers, i32 8)]
@tables = internal constant ptr getelementptr (i8, ptr @table, i32 4)

define void @test() {
  %first = call i32 @get(i32 0)
  store i32 %first, ptr @numbers
  %entry = load ptr, ptr @tables
  %third = load ptr, ptr %entry
  %value = load i32, ptr %third
  call void @put(i32 1, i32 %value)
  ret void
}
