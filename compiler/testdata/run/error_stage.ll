define void @test() {
  call void @llvm.dx.discard(i1 true) ; ERROR: Discard, which a compute shader lacks
  ret void
}
