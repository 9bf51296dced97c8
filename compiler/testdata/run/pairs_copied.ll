; Words that travel together as an i64, a double or an i128 need no 64-bit feature: in a buffer, groupshared or a local.
; IN: 1 2 3 4 1
; OUT: 1 2 3 4 1  1 2  3 4  3 4  1 2 3 4
; CHECK-NOT: to i64
; CHECK-NOT: .i64
; CHECK-NOT: x i64]
; CHECK-NOT: double
; CHECK-NOT: i64 %
@shared = addrspace(3) global [2 x { i32, float }] undef

define void @test() {
  %local = alloca [2 x { i32, i32 }]
  %one = call i32 @get(i32 4)
  %first = call ptr @word(i32 0)
  %second = call ptr @word(i32 2)

  %pair = load i64, ptr %first, align 4
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %one
  store i64 %pair, ptr addrspace(3) %slot, align 8
  %back = load i64, ptr addrspace(3) %slot, align 8
  %to5 = call ptr @word(i32 5)
  store i64 %back, ptr %to5, align 1

  %disguised = load double, ptr %second, align 4
  %to7 = call ptr @word(i32 7)
  store double %disguised, ptr %to7, align 4

  %all = load i128, ptr %first, align 4
  store i128 %all, ptr %local
  %picked = getelementptr i64, ptr %local, i32 %one
  %half = load i64, ptr %picked
  %to9 = call ptr @word(i32 9)
  store i64 %half, ptr %to9, align 4
  %to11 = call ptr @word(i32 11)
  store i128 %all, ptr %to11, align 4
  ret void
}
