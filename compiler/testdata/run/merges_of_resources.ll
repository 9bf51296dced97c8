; Threads choose between two buffers, and between two elements of an array of buffers.
; THREADS: 2
; OUT: 10 21 30 41
; CHECK: i1 true)
define void @test() {
  %id = call i32 @llvm.dx.flattened.thread.id.in.group()
  %first = icmp eq i32 %id, 0
  %a = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %b, i32 1)
  %p = select i1 %first, ptr %pa, ptr %pb
  %x = load i32, ptr %p
  call void @put(i32 %id, i32 %x)
  %c = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 2, i32 0, ptr null)
  %d = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 2, i32 1, ptr null)
  %h = select i1 %first, target("dx.RawBuffer", i32, 0, 0) %c, target("dx.RawBuffer", i32, 0, 0) %d
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %h, i32 %id)
  %y = load i32, ptr %q
  %at = add i32 %id, 2
  call void @put(i32 %at, i32 %y)
  ret void
}
