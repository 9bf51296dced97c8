; An index may be loaded from the very variable or buffer element that it indexes.
; IN: 1 2 3 0
; OUT: 1 2 3 0 3 0 2 7 2 3
@parent = internal addrspace(3) global [4 x i32] undef
@mixed = internal global [2 x { i16, float }] [{ i16, float } { i16 1, float 5.0 }, { i16, float } { i16 0, float 7.0 }]

define void @test() {
  %local = alloca [4 x i32]
  %words = call ptr @word(i32 0)
  %one = call i32 @get(i32 0)
  %zero = call i32 @get(i32 3)
  br label %fill

fill:
  %n = phi i32 [ 0, %0 ], [ %next, %fill ]
  %value = call i32 @get(i32 %n)
  %shared.n = getelementptr i32, ptr addrspace(3) @parent, i32 %n
  store i32 %value, ptr addrspace(3) %shared.n
  %local.n = getelementptr i32, ptr %local, i32 %n
  store i32 %value, ptr %local.n
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 4
  br i1 %more, label %fill, label %follow

follow:
  %p1 = getelementptr i32, ptr addrspace(3) @parent, i32 %one
  %i1 = load i32, ptr addrspace(3) %p1
  %p2 = getelementptr i32, ptr addrspace(3) @parent, i32 %i1
  %i2 = load i32, ptr addrspace(3) %p2
  %p3 = getelementptr i32, ptr addrspace(3) @parent, i32 %i2
  %i3 = load i32, ptr addrspace(3) %p3
  call void @put(i32 4, i32 %i2)
  call void @put(i32 5, i32 %i3)

  %first = load i32, ptr %local
  %q = getelementptr i32, ptr %local, i32 %first
  %second = load i32, ptr %q
  call void @put(i32 6, i32 %second)

  %link = getelementptr [2 x { i16, float }], ptr @mixed, i32 0, i32 %zero, i32 0
  %other = load i16, ptr %link
  %field = getelementptr [2 x { i16, float }], ptr @mixed, i32 0, i16 %other, i32 1
  %float = load float, ptr %field
  %seven = fptoui float %float to i32
  call void @put(i32 7, i32 %seven)

  %w1 = load i32, ptr %words
  %r2 = getelementptr i32, ptr %words, i32 %w1
  %w2 = load i32, ptr %r2
  %r3 = getelementptr i32, ptr %words, i32 %w2
  %w3 = load i32, ptr %r3
  call void @put(i32 8, i32 %w2)
  call void @put(i32 9, i32 %w3)
  ret void
}
