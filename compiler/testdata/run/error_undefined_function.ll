declare void @elsewhere()

define void @test() {
  call void @elsewhere() ; ERROR: @elsewhere is called but not defined
  ret void
}
