; Aliases resolve to what they name, and a declaration goes once its last call is folded away.
; IN: 1
; OUT: 1 9 12
; CHECK-NOT: alias i32
@table = global [2 x i32] [i32 4, i32 6]
@last = alias i32, ptr @second
@second = alias i32, getelementptr (i8, ptr @table, i32 4)
@double = alias i32 (i32), ptr @twice

declare void @missing()

define i32 @twice(i32 %x) {
  %sum = add i32 %x, %x
  ret i32 %sum
}

define void @test() {
  %i = call i32 @get(i32 0)
  %old = load i32, ptr @second
  store i32 9, ptr @last
  %at = getelementptr i32, ptr @table, i32 %i
  %new = load i32, ptr %at
  call void @put(i32 1, i32 %new)
  %doubled = call i32 @double(i32 %old)
  call void @put(i32 2, i32 %doubled)
  %never = icmp ne i32 %i, %i
  br i1 %never, label %dead, label %done

dead:
  call void @missing()
  br label %done

done:
  ret void
}
