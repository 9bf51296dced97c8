; Clang 20 makes no handle for a resource that has no register.
@buffer = global { target("dx.TypedBuffer", i32, 1, 0, 1) } zeroinitializer

define void @test() {
  %h = load target("dx.TypedBuffer", i32, 1, 0, 1), ptr @buffer
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 1) %h, i32 0)
  store i32 1, ptr %p ; ERROR: a variable that is never given one
  ret void
}
