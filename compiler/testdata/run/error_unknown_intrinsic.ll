define void @test() {
  call void @llvm.dx.teleport() ; ERROR: llvm.dx.teleport is not supported
  ret void
}
