; The validator refuses a constant index past the end even in code that never runs.
; IN: 0
; OUT: 0 5
@shared = internal addrspace(3) global [2 x i32] undef

define void @test() {
  %i = call i32 @get(i32 0)
  %p = getelementptr i32, ptr addrspace(3) @shared, i32 %i
  store i32 5, ptr addrspace(3) %p
  %never = icmp eq i32 %i, 9
  br i1 %never, label %outside, label %done
outside:
  store i32 6, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @shared, i32 9) ; WARNING: lies outside its variable
  br label %done
done:
  %v = load i32, ptr addrspace(3) @shared
  call void @put(i32 1, i32 %v)
  ret void
}
