; A constant whole exponent multiplies, so a negative base and zero have their powers. Any other goes by a logarithm.
; IN: -2.0 0.0 9.0
; OUT: 4.0 1.0 ~3.0 -8.0 -0.5 -2.0
define void @test() {
  %negative = call float @getf(i32 0)
  %zero = call float @getf(i32 1)
  %nine = call float @getf(i32 2)
  %square = call float @llvm.pow(float %negative, float 2.0)
  call void @putf(i32 0, float %square)
  %one = call float @llvm.pow(float %zero, float 0.0)
  call void @putf(i32 1, float %one)
  %first = insertelement <4 x float> poison, float %negative, i32 0
  %spread = shufflevector <4 x float> %first, <4 x float> poison, <4 x i32> zeroinitializer
  %bases = insertelement <4 x float> %spread, float %nine, i32 0
  %powers = call <4 x float> @llvm.pow.v4f32(<4 x float> %bases, <4 x float> <float 0.5, float 3.0, float -1.0, float 1.0>)
  %to = call ptr @word(i32 2)
  store <4 x float> %powers, ptr %to
  ret void
}
