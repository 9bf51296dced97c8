; The inputs are -2.5, 3.5, the denormal 3 * 2^-149, -0 and infinity.
; IN: -2.5 3.5 3 -0.0 0x7F800000
; OUT: -2.5 3.5 3 -0.0 0x7F800000 -3 -2 4 -0.625 2 0.75 -147 -0.0 0 0x7F800000 0 0.875 2
define void @test() {
  %x = call float @getf(i32 0)
  %y = call float @getf(i32 1)
  %away = call i32 @llvm.lround.i32.f32(float %x)
  call void @put(i32 5, i32 %away)
  %even = call i32 @llvm.lrint.i32.f32(float %x)
  call void @put(i32 6, i32 %even)
  %wide = call i64 @llvm.llrint.i64.f32(float %y)
  %narrow = trunc i64 %wide to i32
  call void @put(i32 7, i32 %narrow)
  call void @split(i32 0, i32 8)
  call void @split(i32 2, i32 10)
  call void @split(i32 3, i32 12)
  call void @split(i32 4, i32 14)

  %double = fpext float %y to double
  %pair = insertelement <2 x double> zeroinitializer, double %double, i32 1
  %parts = call { <2 x double>, <2 x i32> } @llvm.frexp.v2f64.v2i32(<2 x double> %pair)
  %fractions = extractvalue { <2 x double>, <2 x i32> } %parts, 0
  %exponents = extractvalue { <2 x double>, <2 x i32> } %parts, 1
  %fraction = extractelement <2 x double> %fractions, i32 1
  %exponent = extractelement <2 x i32> %exponents, i32 1
  %single = fptrunc double %fraction to float
  call void @putf(i32 16, float %single)
  call void @put(i32 17, i32 %exponent)
  ret void
}

define internal void @split(i32 %from, i32 %to) {
  %x = call float @getf(i32 %from)
  %parts = call { float, i32 } @llvm.frexp.f32.i32(float %x)
  %fraction = extractvalue { float, i32 } %parts, 0
  %exponent = extractvalue { float, i32 } %parts, 1
  %next = add i32 %to, 1
  call void @putf(i32 %to, float %fraction)
  call void @put(i32 %next, i32 %exponent)
  ret void
}
