; A resource from the descriptor heap, at an index that lanes disagree on, and an unbounded range written as 0.
; MODELS: 6.6
; CHECK: @dx.op.createHandleFromHeap(i32 218, i32 %id, i1 false, i1 true)
; CHECK: %dx.types.ResBind { i32 3, i32 -1, i32 0, i8 1 }, i32 5, i1 false)
define void @test() {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %index = call i32 @llvm.dx.resource.nonuniformindex(i32 %id)
  %heap = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromheap(i32 %index)
  %many = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 0, i32 2, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %heap, i32 0)
  %v = load i32, ptr %p
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %many, i32 0)
  store i32 %v, ptr %q
  ret void
}
