define void @test() {
  %x = call float @getf(i32 0)
  %wide = fpext float %x to double
  %sine = call double @llvm.sin(double %wide) ; ERROR: llvm.sin on double is not supported
  %back = fptrunc double %sine to float
  call void @putf(i32 0, float %back)
  ret void
}
