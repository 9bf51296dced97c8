; With HLSL's default flags nothing in atan2 is precise, and the axes still have their angles.
; IN: 0.0 -2.0 0.0 0.0
; OUT: ~-1.5707964 ~3.1415927 0.0 0.0
; CHECK: fdiv fast
; CHECK-NOT: dx.precise
define void @test() {
  %zero = call float @getf(i32 0)
  %negative = call float @getf(i32 1)
  %down = call reassoc nnan ninf nsz arcp afn float @llvm.atan2(float %negative, float %zero)
  %left = call reassoc nnan ninf nsz arcp afn float @llvm.atan2(float %zero, float %negative)
  %none = call reassoc nnan ninf nsz arcp afn float @llvm.atan2(float %zero, float %zero)
  call void @putf(i32 0, float %down)
  call void @putf(i32 1, float %left)
  call void @putf(i32 2, float %none)
  ret void
}
