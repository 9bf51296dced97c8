; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@_ZL4Keys.0 = internal unnamed_addr global target("dx.RawBuffer", <2 x float>, 0, 0) poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Keys\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Times\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Values\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef i32 @_Z9keyBeforef(float noundef nofpclass(nan inf) %0) local_unnamed_addr #0 {
  %2 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr @_ZL4Keys.0, align 4, !tbaa !8
  br label %3

3:                                                ; preds = %1, %3
  %4 = phi i32 [ 0, %1 ], [ %12, %3 ]
  %5 = phi i32 [ 5, %1 ], [ %11, %3 ]
  %6 = add nsw i32 %4, %5
  %7 = sdiv i32 %6, 2
  %8 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %7)
  %9 = load float, ptr %8, align 8
  %10 = fcmp reassoc nnan ninf nsz arcp afn ugt float %9, %0
  %11 = select i1 %10, i32 %7, i32 %5
  %12 = select i1 %10, i32 %4, i32 %7
  %13 = sub nsw i32 %11, %12
  %14 = icmp sgt i32 %13, 1
  br i1 %14, label %3, label %15, !llvm.loop !10

15:                                               ; preds = %3
  ret i32 %12
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", <2 x float>, 0, 0) %1, ptr @_ZL4Keys.0, align 4, !tbaa !8
  %2 = tail call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0) %2, i32 %3)
  %5 = load float, ptr %4, align 4, !tbaa !12
  br label %6

6:                                                ; preds = %0, %6
  %7 = phi i32 [ 0, %0 ], [ %15, %6 ]
  %8 = phi i32 [ 5, %0 ], [ %14, %6 ]
  %9 = add nsw i32 %7, %8
  %10 = sdiv i32 %9, 2
  %11 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %10)
  %12 = load float, ptr %11, align 8
  %13 = fcmp reassoc nnan ninf nsz arcp afn ugt float %12, %5
  %14 = select i1 %13, i32 %10, i32 %8
  %15 = select i1 %13, i32 %7, i32 %10
  %16 = sub nsw i32 %14, %15
  %17 = icmp sgt i32 %16, 1
  br i1 %17, label %6, label %18, !llvm.loop !10

18:                                               ; preds = %6
  %19 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %20 = add i32 %15, -1
  %21 = tail call i32 @llvm.dx.sclamp.i32(i32 %20, i32 0, i32 5)
  %22 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %21)
  %23 = getelementptr inbounds nuw i8, ptr %22, i32 4
  %24 = load float, ptr %23, align 4
  %25 = tail call i32 @llvm.dx.sclamp.i32(i32 %15, i32 0, i32 5)
  %26 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %25)
  %27 = getelementptr inbounds nuw i8, ptr %26, i32 4
  %28 = load float, ptr %27, align 4
  %29 = add i32 %15, 1
  %30 = tail call i32 @llvm.dx.sclamp.i32(i32 %29, i32 0, i32 5)
  %31 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %30)
  %32 = getelementptr inbounds nuw i8, ptr %31, i32 4
  %33 = load float, ptr %32, align 4
  %34 = add i32 %15, 2
  %35 = tail call i32 @llvm.dx.sclamp.i32(i32 %34, i32 0, i32 5)
  %36 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %35)
  %37 = getelementptr inbounds nuw i8, ptr %36, i32 4
  %38 = load float, ptr %37, align 4
  %39 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %15)
  %40 = load float, ptr %39, align 8
  %41 = fsub reassoc nnan ninf nsz arcp afn float %5, %40
  %42 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %1, i32 %29)
  %43 = load float, ptr %42, align 8
  %44 = fsub reassoc nnan ninf nsz arcp afn float %43, %40
  %45 = fdiv reassoc nnan ninf nsz arcp afn float %41, %44
  %46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %45)
  %47 = fmul reassoc nnan ninf nsz arcp afn float %46, 5.000000e-01
  %48 = fsub reassoc nnan ninf nsz arcp afn float %33, %24
  %49 = fmul reassoc nnan ninf nsz arcp afn float %28, -5.000000e+00
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %24, float 2.000000e+00, float %49)
  %51 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %33, float 4.000000e+00, float %50)
  %52 = fsub reassoc nnan ninf nsz arcp afn float %51, %38
  %53 = fsub reassoc nnan ninf nsz arcp afn float %28, %33
  %54 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %53, float 3.000000e+00, float %38)
  %55 = fsub reassoc nnan ninf nsz arcp afn float %54, %24
  %56 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float nofpclass(nan inf) %46, float %55, float %52)
  %57 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float nofpclass(nan inf) %46, float %56, float %48)
  %58 = tail call reassoc nnan ninf nsz arcp afn noundef float @llvm.fmuladd.f32(float %47, float %57, float %28)
  %59 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %19, i32 %3)
  store float %58, ptr %59, align 4, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #4

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl16StructuredBufferIDv2_fEE", !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !6, i64 0}
