; Lanes of one quad choose different textures and samplers. A branch would leave the derivatives undefined,
; so every lane samples each, and then selects. A lane that did not choose the array stays inside it.
; MODELS: 6.6
; THREADS: 4
; OUT: 1.0 2.0 3.0 1.0
; CHECK-NOT: switch
; CHECK-NOT: br i1
; CHECK: select i1 ..., i32 0
; CHECK: @dx.op.sample.f32
; CHECK: @dx.op.sample.f32
; CHECK: @dx.op.sample.f32
; CHECK: @dx.op.sample.f32
; CHECK: select i1 ..., float
define void @test() {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %choice = call i32 @get(i32 %id)
  %isFirst = icmp eq i32 %choice, 0
  %layer = sub i32 %choice, 1
  %single = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %ofArray = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 2, i32 %layer, ptr null)
  %texture = select i1 %isFirst, target("dx.Texture", float, 0, 0, 0, 2) %single, target("dx.Texture", float, 0, 0, 0, 2) %ofArray
  %s0 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s1 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %sampler = select i1 %isFirst, target("dx.Sampler", 0) %s0, target("dx.Sampler", 0) %s1
  %texel = call float @llvm.dx.resource.sample(target("dx.Texture", float, 0, 0, 0, 2) %texture, target("dx.Sampler", 0) %sampler, <2 x float> <float 0.5, float 0.5>, <2 x i32> zeroinitializer)
  call void @putf(i32 %id, float %texel)
  ret void
}
