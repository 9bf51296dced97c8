; An index that a wave operation made uniform is so only within a turn, and the access must stay there.
; CHECK: @dx.op.waveReadLaneFirst
; CHECK: @dx.op.bufferStore
; CHECK: br i1 ..., label %latch
; CHECK: ret void
define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %top = call token @llvm.experimental.convergence.entry()
  %lane = call i32 @llvm.dx.thread.id(i32 0)
  br label %loop
loop:
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %top) ]
  %first = call i32 @llvm.dx.wave.readlane.first(i32 %lane) [ "convergencectrl"(token %turn) ]
  %mine = icmp eq i32 %first, %lane
  br i1 %mine, label %leave, label %loop
leave:
  %h = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %first, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.TypedBuffer", i32, 1, 0, 0) %h, i32 0) [ "convergencectrl"(token %turn) ]
  store i32 1, ptr %p
  ret void
}
