declare i32 @llvm.dx.thread.id() ; ERROR: llvm.dx.thread.id cannot have the signature

define void @test() {
  ret void
}
