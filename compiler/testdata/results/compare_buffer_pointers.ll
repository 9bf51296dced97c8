; Pointers from separate getpointer calls on one buffer compare by element.
; f(1, 1) = 1
; f(0, 1) = 2
; f(1, 0) = 0
define i32 @f(i32 %a, i32 %b) {
  %data = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 %a)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 %b)
  %same = icmp eq ptr %p, %q
  %before = icmp ult ptr %p, %q
  %order = select i1 %before, i32 2, i32 0
  %result = select i1 %same, i32 1, i32 %order
  ret i32 %result
}
