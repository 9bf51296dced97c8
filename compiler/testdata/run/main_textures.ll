; Loads, stores, sizes and explicit-level sampling of a 2 by 2 texture whose red is 1 2 / 3 4.
; OUT: 2.0 3.0 2.5 2 4.0 7.0
define void @test() {
  %t = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %s = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t, <2 x i32> <i32 1, i32 0>)
  %a = load float, ptr %p
  call void @putf(i32 0, float %a)
  %texel = call <4 x float> @llvm.dx.resource.load.level(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t, <2 x i32> <i32 1, i32 0>, i32 0, <2 x i32> <i32 -1, i32 1>)
  %b = extractelement <4 x float> %texel, i32 0
  call void @putf(i32 1, float %b)
  %blend = call <4 x float> @llvm.dx.resource.samplelevel(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> splat (float 0.5), float 0.0, <2 x i32> zeroinitializer)
  %c = extractelement <4 x float> %blend, i32 0
  call void @putf(i32 2, float %c)
  %size = call <2 x i32> @llvm.dx.resource.getdimensions.xy(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t)
  %d = extractelement <2 x i32> %size, i32 1
  call void @put(i32 3, i32 %d)
  %four = call <4 x float> @llvm.dx.resource.gather(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> splat (float 0.5), i32 0, <2 x i32> zeroinitializer)
  %e = extractelement <4 x float> %four, i32 1
  call void @putf(i32 4, float %e)
  %image = call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.texture(target("dx.Texture", float, 1, 0, 0, 2) %image, <2 x i32> <i32 1, i32 1>, float 7.0)
  %q = call ptr @llvm.dx.resource.getpointer(target("dx.Texture", float, 1, 0, 0, 2) %image, <2 x i32> <i32 1, i32 1>)
  %f = load float, ptr %q
  call void @putf(i32 5, float %f)
  ret void
}
