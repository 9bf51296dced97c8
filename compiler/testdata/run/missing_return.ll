; Unoptimized IR traps where a function could run off its end, as after a switch that returns in every case.
; IN: 1
; OUT: 20
define void @test() {
  %choice = call i32 @get(i32 0)
  %value = call i32 @choose(i32 %choice)
  call void @put(i32 0, i32 %value)
  ret void
}

define internal i32 @choose(i32 %choice) {
  switch i32 %choice, label %end [ i32 0, label %first i32 1, label %second ]
first:
  ret i32 10
second:
  ret i32 20
end:
  call void @llvm.trap()
  unreachable
}
