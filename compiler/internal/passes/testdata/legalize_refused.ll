; passes: dxil-legalize
; The validator refuses these operands even in code that never runs.
declare void @use(...)
declare float @llvm.log2.f32(float)

define void @f(i32 %x, i1 %c, ptr %p) {
entry:
  br i1 %c, label %set, label %join
set:
  br label %join
join:
  %maybe = phi i32 [ %x, %set ], [ undef, %entry ]
  %pinned = freeze i32 %maybe
  %zero = freeze i32 poison
  %quotient = udiv i32 %x, %zero
  %sum = add i32 %x, undef
  %either = select i1 %c, i32 poison, i32 %x
  %endless = call float @llvm.log2.f32(float 0x7FF0000000000000)
  store i32 undef, ptr %p
  call void (...) @use(i32 %pinned, i32 %quotient, i32 %sum, i32 %either, float %endless, i32 undef)
  ret void
}
