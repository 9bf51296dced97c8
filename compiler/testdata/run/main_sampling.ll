; Each way to sample puts its operands where DXIL wants them, and leaves the unused ones undefined.
; MODELS: 6.6
; CHECK: @dx.op.sample.f32(...float 2.500000e-01, float 5.000000e-01, float undef, float undef, i32 1, i32 -1, i32 undef, float undef)
; CHECK: @dx.op.sampleBias.f32(...i32 undef, float 2.000000e+00, float 3.000000e+00)
; CHECK: @dx.op.sampleGrad.f32(...float 4.000000e+00, float 4.000000e+00, float undef, float 5.000000e+00, float 5.000000e+00, float undef, float undef)
; CHECK: @dx.op.sampleCmp.f32(...i32 undef, float 6.000000e+00, float undef)
; CHECK: @dx.op.sampleCmpLevelZero.f32(...i32 undef, float 7.000000e+00)
; CHECK: @dx.op.textureGatherCmp.f32(...i32 1, i32 -1, i32 2, float 8.000000e+00)
; CHECK: @dx.op.calculateLOD.f32(...float undef, i1 false)
; CHECK: @dx.op.textureLoad.f32(...i32 3, i32 1, i32 -1, i32 undef, i32 undef, i32 undef, i32 undef)
; CHECK: @dx.op.sampleLevel.f32(...float 1.000000e+00, float 1.000000e+00, i32 undef, i32 undef, i32 undef, float 9.000000e+00)
; CHECK: @dx.op.getDimensions(...i32 1)
define void @main() "hlsl.shader"="pixel" {
  %t = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %multi = call target("dx.MSTexture", float, 0, 4, 0, 3) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %cubes = call target("dx.Texture", float, 0, 0, 0, 9) @llvm.dx.resource.handlefrombinding(i32 0, i32 2, i32 1, i32 0, ptr null)
  %s = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %c = call target("dx.Sampler", 1) @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %1 = call float @llvm.dx.resource.sample(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> <float 0.25, float 0.5>, <2 x i32> <i32 1, i32 -1>)
  %2 = call float @llvm.dx.resource.samplebias.clamp(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> <float 0.25, float 0.5>, float 2.0, <2 x i32> <i32 1, i32 -1>, float 3.0)
  %3 = call float @llvm.dx.resource.samplegrad(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> <float 0.25, float 0.5>, <2 x float> splat (float 4.0), <2 x float> splat (float 5.0), <2 x i32> <i32 1, i32 -1>)
  %4 = call float @llvm.dx.resource.samplecmp(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 1) %c, <2 x float> <float 0.25, float 0.5>, float 6.0, <2 x i32> <i32 1, i32 -1>)
  %5 = call float @llvm.dx.resource.samplecmplevelzero(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 1) %c, <2 x float> <float 0.25, float 0.5>, float 7.0, <2 x i32> <i32 1, i32 -1>)
  %four = call <4 x float> @llvm.dx.resource.gather.cmp(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 1) %c, <2 x float> <float 0.25, float 0.5>, float 8.0, i32 2, <2 x i32> <i32 1, i32 -1>)
  %6 = extractelement <4 x float> %four, i32 3
  %7 = call float @llvm.dx.resource.calculate.lod.unclamped(target("dx.Texture", float, 0, 0, 0, 2) %t, target("dx.Sampler", 0) %s, <2 x float> <float 0.25, float 0.5>)
  %8 = call float @llvm.dx.resource.load.ms(target("dx.MSTexture", float, 0, 4, 0, 3) %multi, <2 x i32> <i32 1, i32 -1>, i32 3, <2 x i32> zeroinitializer)
  %9 = call float @llvm.dx.resource.samplelevel(target("dx.Texture", float, 0, 0, 0, 9) %cubes, target("dx.Sampler", 0) %s, <4 x float> splat (float 1.0), float 9.0, <3 x i32> zeroinitializer)
  %size = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy(target("dx.Texture", float, 0, 0, 0, 2) %t, i32 1)
  %levels = extractelement <3 x i32> %size, i32 2
  %10 = uitofp i32 %levels to float
  %low = call float @llvm.dx.dot4(float %1, float %2, float %3, float %4, float %5, float %6, float %7, float %8)
  %all = call float @llvm.fmuladd(float %9, float %10, float %low)
  %hidden = fcmp olt float %all, 0.0
  call void @llvm.dx.discard(i1 %hidden)
  ret void
}
