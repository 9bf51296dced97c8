; IN: 3.0 0.0 -4.0
; OUT: 3.0 0.0 -4.0 25.0 -13.0 ~-0.8 -1 1 0 1.0 -1.0 ~-1.0
define void @test() {
  %p = call ptr @word(i32 0)
  %v = load <3 x float>, ptr %p, align 4
  %z = extractelement <3 x float> %v, i32 2
  %a = call float @llvm.dx.fdot(<3 x float> %v, <3 x float> %v)
  call void @putf(i32 3, float %a)
  %cross = call <3 x float> @llvm.dx.cross(<3 x float> %v, <3 x float> <float 1.0, float 2.0, float 3.0>)
  %b = extractelement <3 x float> %cross, i32 1
  call void @putf(i32 4, float %b)
  %unit = call <3 x float> @llvm.dx.normalize(<3 x float> %v)
  %c = extractelement <3 x float> %unit, i32 2
  call void @putf(i32 5, float %c)
  %d = call i32 @llvm.dx.sign(float %z)
  call void @put(i32 6, i32 %d)
  %any = call i1 @llvm.dx.any(<3 x float> %v)
  %e = zext i1 %any to i32
  call void @put(i32 7, i32 %e)
  %all = call i1 @llvm.dx.all(<3 x float> %v)
  %f = zext i1 %all to i32
  call void @put(i32 8, i32 %f)
  %g = call float @llvm.dx.lerp(float %z, float 6.0, float 0.5)
  call void @putf(i32 9, float %g)
  %h = call float @llvm.dx.nclamp(float %z, float -1.0, float 1.0)
  call void @putf(i32 10, float %h)
  %i = call float @llvm.dx.normalize(float %z)
  call void @putf(i32 11, float %i)
  ret void
}
