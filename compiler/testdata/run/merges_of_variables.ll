; A pointer walks an array to its end pointer, and a select picks one of two variables.
; IN: 1
; OUT: 1 10 7 110
@numbers = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]
@left = internal addrspace(3) global i32 undef
@right = internal addrspace(3) global [2 x i32] undef

define void @test() {
entry:
  br label %loop
loop:
  %p = phi ptr [ @numbers, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %v = load i32, ptr %p
  %total = add i32 %sum, %v
  %next = getelementptr i8, ptr %p, i32 4
  %more = icmp ne ptr %next, getelementptr (i32, ptr @numbers, i32 4)
  br i1 %more, label %loop, label %done
done:
  call void @put(i32 1, i32 %total)
  %second = getelementptr i32, ptr addrspace(3) @right, i32 1
  store i32 7, ptr addrspace(3) @left
  store i32 100, ptr addrspace(3) %second
  %which = call i32 @get(i32 0)
  %isRight = icmp ne i32 %which, 0
  %target = select i1 %isRight, ptr addrspace(3) %second, ptr addrspace(3) @left
  %old = atomicrmw add ptr addrspace(3) %target, i32 %total syncscope("workgroup") monotonic
  %a = load i32, ptr addrspace(3) @left
  %b = load i32, ptr addrspace(3) %second
  call void @put(i32 2, i32 %a)
  call void @put(i32 3, i32 %b)
  ret void
}
