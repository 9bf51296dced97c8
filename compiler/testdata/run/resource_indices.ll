; The validator refuses both of these indices as they stand, although the program is right.
; IN: 0 4
; OUT: 0 4 4
define void @test() {
  %zero = call i32 @get(i32 0)
  %only = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 %zero, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %only, i32 1)
  %x = load i32, ptr %p
  call void @put(i32 2, i32 %x)
  %goesOn = icmp ugt i32 %zero, 3
  br i1 %goesOn, label %fourth, label %done
fourth:
  %past = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 3, i32 3, ptr null) ; WARNING: index 3 lies outside
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %past, i32 0)
  %y = load i32, ptr %q
  call void @put(i32 2, i32 %y)
  br label %done
done:
  ret void
}
