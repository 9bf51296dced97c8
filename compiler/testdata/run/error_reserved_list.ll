; MODELS: 6.0
declare void @llvm.global_ctors() ; ERROR: a name that LLVM reserves

define void @test() {
  call void @llvm.global_ctors()
  ret void
}
