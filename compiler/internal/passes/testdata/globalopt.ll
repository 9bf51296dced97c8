; passes: globalopt globaldce
target datalayout = "e-p:32:32-i64:64"

@table = internal global [2 x i32] [i32 3, i32 4]
@count = internal global [2 x i32] [i32 7, i32 8]
@shared = internal addrspace(3) global i32 undef
@exported = internal global i32 0
@unused = internal global ptr @orphan

define void @first(i32 %i) "hlsl.shader"="compute" {
  %p = getelementptr i32, ptr @table, i32 %i
  %x = load i32, ptr %p
  store i32 %x, ptr getelementptr (i8, ptr @count, i32 4)
  store i32 %x, ptr addrspace(3) @shared
  ret void
}

define void @second() "hlsl.shader"="compute" {
  %x = load i32, ptr @count
  store i32 %x, ptr @exported
  ret void
}

define i32 @helper() {
  %x = load i32, ptr @exported
  ret i32 %x
}

define internal void @orphan() {
  call void @import()
  ret void
}

declare void @import()
