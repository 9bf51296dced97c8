@other = alias i32 (i32), ptr @get

define void @test() {
  call void @other() ; ERROR: this calls '@get' as 'void ()', but it is 'i32 (i32)'
  ret void
}
