; MODELS: 6.0
declare void @dx.op.threadId.i32() ; ERROR: is the name of a DXIL operation

define void @test() {
  call void @dx.op.threadId.i32()
  %id = call i32 @llvm.dx.thread.id(i32 0)
  call void @put(i32 0, i32 %id)
  ret void
}
