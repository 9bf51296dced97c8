; A pointer that a phi chose compares with another into the same buffer, whichever call made the handle.
; f(1, 1) = 1
; f(0, 1) = 0
; f(0, 0) = 1
define ptr @word(i32 %i) {
  %data = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %data, i32 %i)
  ret ptr %p
}

define i32 @f(i32 %a, i32 %b) {
entry:
  %first = call ptr @word(i32 0)
  %far = icmp ne i32 %a, 0
  br i1 %far, label %move, label %join
move:
  %other = call ptr @word(i32 %a)
  br label %join
join:
  %p = phi ptr [ %first, %entry ], [ %other, %move ]
  %q = call ptr @word(i32 %b)
  %same = icmp eq ptr %p, %q
  %result = zext i1 %same to i32
  ret i32 %result
}
