@huge = internal global [100000 x [100000 x i32]] zeroinitializer ; ERROR: the limit is 16777216

define void @test() {
  %i = call i32 @get(i32 0)
  %p = getelementptr i32, ptr @huge, i32 %i
  store i32 1, ptr %p
  %v = load i32, ptr @huge
  call void @put(i32 0, i32 %v)
  ret void
}
