@variable = internal global i32 0

define void @test() {
  %x = call i32 @get(i32 0)
  %sum = add i32 %x, add (i32 ptrtoint (ptr @variable to i32), i32 4) ; ERROR: DXIL has no ptrtoint
  call void @put(i32 0, i32 %sum)
  ret void
}
