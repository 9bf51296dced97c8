; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%Grading = type <{ <3 x float>, float, float, float }>

@.str = private unnamed_addr constant [6 x i8] c"Grade\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z6filmicDv3_f(<3 x float> noundef nofpclass(nan inf) %0) local_unnamed_addr #1 {
  %2 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %0, <3 x float> splat (float 2.510000e+00), <3 x float> splat (float 3.000000e-02))
  %3 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %2, %0
  %4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %0, <3 x float> splat (float 2.430000e+00), <3 x float> splat (float 5.900000e-01))
  %5 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %0, <3 x float> %4, <3 x float> splat (float 1.400000e-01))
  %6 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %3, %5
  %7 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %6)
  ret <3 x float> %7
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #3

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %Grading) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Gradingst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <4 x float>, ptr %5, align 4, !tbaa !8
  %7 = shufflevector <4 x float> %6, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %8 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading) %2) [ "convergencectrl"(token %1) ]
  %9 = load <3 x float>, ptr addrspace(2) %8, align 4, !tbaa !8
  %10 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %9, %7
  %11 = getelementptr inbounds nuw i8, ptr addrspace(2) %8, i32 12
  %12 = load float, ptr addrspace(2) %11, align 4, !tbaa !9
  %13 = fneg reassoc nnan ninf nsz arcp afn float %12
  %14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %13)
  %15 = insertelement <3 x float> poison, float %14, i64 0
  %16 = shufflevector <3 x float> %15, <3 x float> poison, <3 x i32> zeroinitializer
  %17 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %10, %16
  %18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %17, <3 x float> <float 2.990000e-01, float 5.870000e-01, float 1.140000e-01>)
  %19 = insertelement <3 x float> poison, float %18, i64 0
  %20 = shufflevector <3 x float> %19, <3 x float> poison, <3 x i32> zeroinitializer
  %21 = getelementptr inbounds nuw i8, ptr addrspace(2) %8, i32 16
  %22 = load float, ptr addrspace(2) %21, align 4
  %23 = insertelement <1 x float> poison, float %22, i64 0
  %24 = shufflevector <1 x float> %23, <1 x float> poison, <3 x i32> zeroinitializer
  %25 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %20, <3 x float> %17, <3 x float> %24)
  %26 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %25, <3 x float> splat (float 1.000000e-03))
  %27 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> nofpclass(nan inf) %26, <3 x float> splat (float 2.510000e+00), <3 x float> splat (float 3.000000e-02))
  %28 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %27, %26
  %29 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> nofpclass(nan inf) %26, <3 x float> splat (float 2.430000e+00), <3 x float> splat (float 5.900000e-01))
  %30 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> nofpclass(nan inf) %26, <3 x float> %29, <3 x float> splat (float 1.400000e-01))
  %31 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %28, %30
  %32 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %31)
  %33 = getelementptr inbounds nuw i8, ptr addrspace(2) %8, i32 20
  %34 = load float, ptr addrspace(2) %33, align 4, !tbaa !9
  %35 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %34
  %36 = insertelement <3 x float> poison, float %35, i64 0
  %37 = shufflevector <3 x float> %36, <3 x float> poison, <3 x i32> zeroinitializer
  %38 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> %32, <3 x float> %37)
  %39 = shufflevector <3 x float> %38, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %40 = extractelement <4 x float> %6, i64 3
  %41 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %40)
  %42 = insertelement <4 x float> %39, float %41, i64 3
  store <4 x float> %42, ptr %5, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.pow.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Grading) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Gradingst(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading)) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !6, i64 0}
