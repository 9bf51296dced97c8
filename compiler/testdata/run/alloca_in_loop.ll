; An alloca in a loop may share one slot where no iteration sees another's.
; IN: 3 1
; OUT: 3 1 2
define void @test() {
  %count = call i32 @get(i32 0)
  %pick = call i32 @get(i32 1)
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %pair = alloca [2 x i32]
  %p = getelementptr i32, ptr %pair, i32 %pick
  store i32 %i, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %last = phi ptr [ %p, %loop ]
  %value = load i32, ptr %last
  call void @put(i32 2, i32 %value)
  ret void
}
