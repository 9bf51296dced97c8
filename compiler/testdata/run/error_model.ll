; MODELS: 6.0 6.3
define void @test() {
  %x = call i32 @get(i32 0)
  %dot = call i32 @llvm.dx.dot4add.u8packed(i32 0, i32 %x, i32 %x) ; ERROR: Dot4AddU8Packed, which needs shader model 6.4
  call void @put(i32 0, i32 %dot)
  ret void
}
