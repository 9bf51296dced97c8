; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Scene\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"Bilinear\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Bloom\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %3 = tail call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %7 to <2 x float>
  %9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %8, splat (float 5.000000e-01)
  %10 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, splat (float 6.250000e-02)
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %1, target("dx.Sampler", 0) %2, <2 x float> nofpclass(nan inf) %10, float 0.000000e+00, <2 x i32> zeroinitializer)
  %12 = insertelement <4 x float> %11, float 1.000000e+00, i64 3
  %13 = extractelement <4 x float> %11, i64 0
  %14 = extractelement <4 x float> %11, i64 1
  %15 = extractelement <4 x float> %11, i64 2
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %14, float %15)
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %13, float %16)
  %18 = fadd reassoc nnan ninf nsz arcp afn float %17, 1.000000e+00
  %19 = insertelement <4 x float> poison, float %18, i64 0
  %20 = shufflevector <4 x float> %19, <4 x float> poison, <4 x i32> zeroinitializer
  %21 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %12, %20
  %22 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 4.375000e-01, float 6.250000e-02>
  %23 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %1, target("dx.Sampler", 0) %2, <2 x float> nofpclass(nan inf) %22, float 0.000000e+00, <2 x i32> zeroinitializer)
  %24 = insertelement <4 x float> %23, float 1.000000e+00, i64 3
  %25 = extractelement <4 x float> %23, i64 0
  %26 = extractelement <4 x float> %23, i64 1
  %27 = extractelement <4 x float> %23, i64 2
  %28 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %26, float %27)
  %29 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %25, float %28)
  %30 = fadd reassoc nnan ninf nsz arcp afn float %29, 1.000000e+00
  %31 = insertelement <4 x float> poison, float %30, i64 0
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <4 x i32> zeroinitializer
  %33 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %24, %32
  %34 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %33, %21
  %35 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 6.250000e-02, float 4.375000e-01>
  %36 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %1, target("dx.Sampler", 0) %2, <2 x float> nofpclass(nan inf) %35, float 0.000000e+00, <2 x i32> zeroinitializer)
  %37 = insertelement <4 x float> %36, float 1.000000e+00, i64 3
  %38 = extractelement <4 x float> %36, i64 0
  %39 = extractelement <4 x float> %36, i64 1
  %40 = extractelement <4 x float> %36, i64 2
  %41 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %39, float %40)
  %42 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %38, float %41)
  %43 = fadd reassoc nnan ninf nsz arcp afn float %42, 1.000000e+00
  %44 = insertelement <4 x float> poison, float %43, i64 0
  %45 = shufflevector <4 x float> %44, <4 x float> poison, <4 x i32> zeroinitializer
  %46 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %37, %45
  %47 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %46, %34
  %48 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, splat (float 4.375000e-01)
  %49 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %1, target("dx.Sampler", 0) %2, <2 x float> nofpclass(nan inf) %48, float 0.000000e+00, <2 x i32> zeroinitializer)
  %50 = insertelement <4 x float> %49, float 1.000000e+00, i64 3
  %51 = extractelement <4 x float> %49, i64 0
  %52 = extractelement <4 x float> %49, i64 1
  %53 = extractelement <4 x float> %49, i64 2
  %54 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %52, float %53)
  %55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %51, float %54)
  %56 = fadd reassoc nnan ninf nsz arcp afn float %55, 1.000000e+00
  %57 = insertelement <4 x float> poison, float %56, i64 0
  %58 = shufflevector <4 x float> %57, <4 x float> poison, <4 x i32> zeroinitializer
  %59 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %50, %58
  %60 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %59, %47
  %61 = tail call token @llvm.experimental.convergence.entry()
  %62 = shufflevector <4 x float> %60, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 poison>
  %63 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %60, %62
  %64 = shufflevector <4 x float> %63, <4 x float> %60, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  %65 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %3, <2 x i32> %7) [ "convergencectrl"(token %61) ]
  store <4 x float> %64, ptr %65, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
