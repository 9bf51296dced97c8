; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Nearest = type { float, i32 }

@.str = private unnamed_addr constant [5 x i8] c"Hits\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write)
define hidden void @_Z5sceneDv3_f(ptr dead_on_unwind noalias nofree writable writeonly sret(%struct.Nearest) align 1 captures(none) initializes((0, 8)) %0, <3 x float> noundef nofpclass(nan inf) %1) local_unnamed_addr #1 {
  %3 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, <float -1.200000e+00, float -0.000000e+00, float -4.000000e+00>
  %4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %3)
  %5 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %4, <float f0xBF666666, float -1.500000e+00, float -5.000000e-01>
  %6 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %5, <3 x float> zeroinitializer)
  %7 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %6, <3 x float> nofpclass(nan inf) %6)
  %8 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %7)
  %9 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %1, <float 1.000000e+00, float -3.000000e-01, float -3.000000e+00>
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %9, <3 x float> nofpclass(nan inf) %9)
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %10)
  %12 = fadd reassoc nnan ninf nsz arcp afn float %11, -1.000000e+00
  %13 = fcmp reassoc nnan ninf nsz arcp afn olt float %8, %12
  %14 = select i1 %13, float %8, float %12
  %15 = select i1 %13, i32 1, i32 2
  store float %14, ptr %0, align 1, !tbaa !8
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 %15, ptr %16, align 1, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: write)
define hidden noundef i1 @_Z5marchDv3_fRfRi(<3 x float> noundef nofpclass(nan inf) %0, ptr noalias nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %1, ptr noalias nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %2) local_unnamed_addr #3 {
  store float 0.000000e+00, ptr %1, align 4, !tbaa !8
  store i32 0, ptr %2, align 4, !tbaa !10
  br label %4

4:                                                ; preds = %3, %24
  %5 = phi i32 [ 0, %3 ], [ %26, %24 ]
  %6 = phi float [ 0.000000e+00, %3 ], [ %25, %24 ]
  %7 = fcmp reassoc nnan ninf nsz arcp afn olt float %6, 1.000000e+01
  br i1 %7, label %8, label %31

8:                                                ; preds = %4
  %9 = insertelement <3 x float> poison, float %6, i64 0
  %10 = shufflevector <3 x float> %9, <3 x float> poison, <3 x i32> zeroinitializer
  %11 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %10, %0
  %12 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %11, <float -1.200000e+00, float -0.000000e+00, float -4.000000e+00>
  %13 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %12)
  %14 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %13, <float f0xBF666666, float -1.500000e+00, float -5.000000e-01>
  %15 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %14, <3 x float> zeroinitializer)
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %15, <3 x float> nofpclass(nan inf) %15)
  %17 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %16)
  %18 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %11, <float 1.000000e+00, float -3.000000e-01, float -3.000000e+00>
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %18, <3 x float> nofpclass(nan inf) %18)
  %20 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %19)
  %21 = fadd reassoc nnan ninf nsz arcp afn float %20, -1.000000e+00
  %22 = tail call nnan ninf nsz float @llvm.minnum.f32(float %17, float %21)
  %23 = fcmp reassoc nnan ninf nsz arcp afn uge float %22, 1.000000e-03
  br i1 %23, label %24, label %28

24:                                               ; preds = %8
  %25 = fadd reassoc nnan ninf nsz arcp afn float %22, %6
  store float %25, ptr %1, align 4, !tbaa !8
  %26 = add nuw nsw i32 %5, 1
  %27 = icmp eq i32 %26, 48
  br i1 %27, label %31, label %4, !llvm.loop !11

28:                                               ; preds = %8
  %29 = fcmp reassoc nnan ninf nsz arcp afn olt float %17, %21
  %30 = select i1 %29, i32 1, i32 2
  store i32 %30, ptr %2, align 4, !tbaa !10
  br label %31

31:                                               ; preds = %4, %24, %28
  %32 = phi i1 [ true, %28 ], [ false, %24 ], [ false, %4 ]
  ret i1 %32
}

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(write, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = insertelement <2 x i32> poison, i32 %2, i64 0
  %4 = tail call i32 @llvm.dx.thread.id(i32 1)
  %5 = insertelement <2 x i32> %3, i32 %4, i64 1
  %6 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %5 to <2 x float>
  %7 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %6, splat (float 3.000000e-01)
  %8 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %7, splat (float f0xBEE66667)
  %9 = shufflevector <2 x float> %8, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %10 = insertelement <3 x float> %9, float 1.000000e+00, i64 2
  %11 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %10)
  br label %12

12:                                               ; preds = %0, %30
  %13 = phi i32 [ 0, %0 ], [ %32, %30 ]
  %14 = phi float [ 0.000000e+00, %0 ], [ %31, %30 ]
  %15 = insertelement <3 x float> poison, float %14, i64 0
  %16 = shufflevector <3 x float> %15, <3 x float> poison, <3 x i32> zeroinitializer
  %17 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %16, %11
  %18 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %17, <float -1.200000e+00, float -0.000000e+00, float -4.000000e+00>
  %19 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %18)
  %20 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %19, <float f0xBF666666, float -1.500000e+00, float -5.000000e-01>
  %21 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %20, <3 x float> zeroinitializer)
  %22 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %21, <3 x float> nofpclass(nan inf) %21)
  %23 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %22)
  %24 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %17, <float 1.000000e+00, float -3.000000e-01, float -3.000000e+00>
  %25 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %24, <3 x float> nofpclass(nan inf) %24)
  %26 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %25)
  %27 = fadd reassoc nnan ninf nsz arcp afn float %26, -1.000000e+00
  %28 = tail call nnan ninf nsz float @llvm.minnum.f32(float %23, float %27)
  %29 = fcmp reassoc nnan ninf nsz arcp afn uge float %28, 1.000000e-03
  br i1 %29, label %30, label %36

30:                                               ; preds = %12
  %31 = fadd reassoc nnan ninf nsz arcp afn float %28, %14
  %32 = add nuw nsw i32 %13, 1
  %33 = icmp samesign ult i32 %13, 47
  %34 = fcmp reassoc nnan ninf nsz arcp afn olt float %31, 1.000000e+01
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %12, label %39, !llvm.loop !11

36:                                               ; preds = %12
  %37 = fcmp reassoc nnan ninf nsz arcp afn olt float %23, %27
  %38 = select i1 %37, float 1.000000e+00, float 2.000000e+00
  br label %39

39:                                               ; preds = %30, %36
  %40 = phi float [ %38, %36 ], [ 0.000000e+00, %30 ]
  %41 = phi float [ %14, %36 ], [ -1.000000e+00, %30 ]
  %42 = tail call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %43 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %44 = insertelement <2 x float> poison, float %41, i64 0
  %45 = insertelement <2 x float> %44, float %40, i64 1
  %46 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %42, i32 %43) [ "convergencectrl"(token %1) ]
  store <2 x float> %45, ptr %46, align 4, !tbaa !14
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #6

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #7

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind memory(write, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = !{!5, !5, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = !{!6, !6, i64 0}
