; A run-time offset that may cross the padding cannot be moved to HLSL's layout.
; CHECK: !{i32 1, i32 20}
target datalayout = "e-p:32:32-v96:32:32"
%element = type <{ <3 x i32>, [4 x i8], i32 }>

define void @test() {
  %h = call target("dx.RawBuffer", %element, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null) ; WARNING: the container follows the IR: compile with Clang 23
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", %element, 1, 0) %h, i32 0)
  %i = call i32 @get(i32 0)
  %word = getelementptr [4 x i8], ptr %p, i32 %i
  store i32 1, ptr %word
  ret void
}

!llvm.ident = !{!0}
!0 = !{!"clang version 22.1.0"}
