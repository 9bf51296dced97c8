; Without a data layout a vector aligns like its elements, as in LLVM 23, so these structs have no gaps.
; IN: 0 1 2 3 4 5 6 7 8 9
; OUT: 7 6 2 3 4 5 6 7 8 9
%Tight = type { <3 x i32>, i32 }
%Shifted = type { i32, <4 x i32> }

define void @test() {
  %start = call ptr @word(i32 0)
  %last = getelementptr %Tight, ptr %start, i32 1, i32 1
  %vector = getelementptr %Shifted, ptr %start, i32 1, i32 1
  %a = load i32, ptr %last
  %b = load i32, ptr %vector
  call void @put(i32 0, i32 %a)
  call void @put(i32 1, i32 %b)
  ret void
}
