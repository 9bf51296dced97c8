; A loop with a continue of its own, and a wave operation before its break, is unrolled for its texel offset.
; Thread 0 breaks at offset 0, alone. Thread 1 skips that offset, and breaks at offset 1.
; THREADS: 2
; OUT: 10.0 11.0
; CHECK: @dx.op.textureLoad.f32(..., i32 1, i32 0, i32 undef)
define void @test() convergent {
  %top = call token @llvm.experimental.convergence.entry()
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %image = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  br label %loop
loop:
  %x = phi i32 [ -1, %0 ], [ %next, %body ], [ %next, %fetch ]
  %sum = phi float [ 0.0, %0 ], [ %sum, %body ], [ %more, %fetch ]
  %turn = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %top) ]
  %goesOn = icmp slt i32 %x, 2
  br i1 %goesOn, label %body, label %done
body:
  %next = add i32 %x, 1
  %skips = icmp eq i32 %next, %id
  %isSecond = icmp eq i32 %id, 1
  %continues = and i1 %skips, %isSecond
  br i1 %continues, label %loop, label %fetch
fetch:
  %offset = insertelement <2 x i32> zeroinitializer, i32 %x, i32 0
  %texel = call float @llvm.dx.resource.load.level(target("dx.Texture", float, 0, 0, 0, 2) %image, <2 x i32> <i32 1, i32 1>, i32 0, <2 x i32> %offset)
  %more = fadd float %sum, %texel
  %breaks = icmp eq i32 %x, %id
  br i1 %breaks, label %break, label %loop
break:
  %lanes = call float @llvm.dx.wave.reduce.sum.f32(float 1.0) [ "convergencectrl"(token %turn) ]
  %total = fadd float %more, %lanes
  call void @putf(i32 %id, float %total)
  br label %done
done:
  ret void
}
