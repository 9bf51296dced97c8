; A list of nodes, each made by the same alloca, which gets to its loop by inlining.
define void @test() {
  %count = call i32 @get(i32 0)
  %slot = alloca ptr
  %first = alloca i32
  store i32 3, ptr %first
  store ptr %first, ptr %slot
  br label %loop
loop:
  %i = phi i32 [ 0, %0 ], [ %next, %loop ]
  %node = alloca i32 ; ERROR: needs new memory in each iteration
  store i32 %i, ptr %node
  %previous = load ptr, ptr %slot
  %value = load i32, ptr %previous
  call void @put(i32 1, i32 %value)
  store ptr %node, ptr %slot
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}
