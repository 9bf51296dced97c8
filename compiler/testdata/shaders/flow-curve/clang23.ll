; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@_ZL4Keys.0 = internal unnamed_addr global target("dx.RawBuffer", <2 x float>, 0, 0) poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Keys\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Times\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Values\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none)
define hidden noundef i32 @_Z9keyBeforef(float noundef nofpclass(nan inf) %0) local_unnamed_addr #1 {
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr @_ZL4Keys.0, align 4
  br label %4

4:                                                ; preds = %10, %1
  %5 = phi i32 [ 5, %1 ], [ %16, %10 ]
  %6 = phi i32 [ 0, %1 ], [ %17, %10 ]
  %7 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %8 = sub nsw i32 %5, %6
  %9 = icmp sgt i32 %8, 1
  br i1 %9, label %10, label %18

10:                                               ; preds = %4
  %11 = add nsw i32 %6, %5
  %12 = sdiv i32 %11, 2
  %13 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %3, i32 %12) [ "convergencectrl"(token %7) ]
  %14 = load float, ptr %13, align 4
  %15 = fcmp reassoc nnan ninf nsz arcp afn ugt float %14, %0
  %16 = select i1 %15, i32 %12, i32 %5
  %17 = select i1 %15, i32 %6, i32 %12
  br label %4, !llvm.loop !8

18:                                               ; preds = %4
  ret i32 %6
}

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", <2 x float>, 0, 0) %2, ptr @_ZL4Keys.0, align 4, !tbaa !10
  %3 = tail call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load float, ptr %5, align 4, !tbaa !12
  br label %7

7:                                                ; preds = %13, %0
  %8 = phi i32 [ 5, %0 ], [ %19, %13 ]
  %9 = phi i32 [ 0, %0 ], [ %20, %13 ]
  %10 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %11 = sub nsw i32 %8, %9
  %12 = icmp sgt i32 %11, 1
  br i1 %12, label %13, label %21

13:                                               ; preds = %7
  %14 = add nsw i32 %9, %8
  %15 = sdiv i32 %14, 2
  %16 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %15) [ "convergencectrl"(token %10) ]
  %17 = load float, ptr %16, align 4
  %18 = fcmp reassoc nnan ninf nsz arcp afn ugt float %17, %6
  %19 = select i1 %18, i32 %15, i32 %8
  %20 = select i1 %18, i32 %9, i32 %15
  br label %7, !llvm.loop !8

21:                                               ; preds = %7
  %22 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %23 = add i32 %9, -1
  %24 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %25 = tail call i32 @llvm.dx.sclamp.i32(i32 %23, i32 0, i32 5)
  %26 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %25) [ "convergencectrl"(token %24) ]
  %27 = tail call i32 @llvm.dx.sclamp.i32(i32 %9, i32 0, i32 5)
  %28 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %27) [ "convergencectrl"(token %24) ]
  %29 = add i32 %9, 1
  %30 = tail call i32 @llvm.dx.sclamp.i32(i32 %29, i32 0, i32 5)
  %31 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %30) [ "convergencectrl"(token %24) ]
  %32 = add i32 %9, 2
  %33 = tail call i32 @llvm.dx.sclamp.i32(i32 %32, i32 0, i32 5)
  %34 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %33) [ "convergencectrl"(token %24) ]
  %35 = getelementptr inbounds nuw i8, ptr %34, i32 4
  %36 = load float, ptr %35, align 4
  %37 = getelementptr inbounds nuw i8, ptr %31, i32 4
  %38 = load float, ptr %37, align 4
  %39 = getelementptr inbounds nuw i8, ptr %28, i32 4
  %40 = load float, ptr %39, align 4
  %41 = getelementptr inbounds nuw i8, ptr %26, i32 4
  %42 = load float, ptr %41, align 4
  %43 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %9) [ "convergencectrl"(token %1) ]
  %44 = load float, ptr %43, align 4
  %45 = fsub reassoc nnan ninf nsz arcp afn float %6, %44
  %46 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %2, i32 %29) [ "convergencectrl"(token %1) ]
  %47 = load float, ptr %46, align 4
  %48 = fsub reassoc nnan ninf nsz arcp afn float %47, %44
  %49 = fdiv reassoc nnan ninf nsz arcp afn float %45, %48
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %49)
  %51 = fmul reassoc nnan ninf nsz arcp afn float %50, 5.000000e-01
  %52 = fsub reassoc nnan ninf nsz arcp afn float %38, %42
  %53 = fmul reassoc nnan ninf nsz arcp afn float %40, -5.000000e+00
  %54 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %42, float 2.000000e+00, float %53)
  %55 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %38, float 4.000000e+00, float %54)
  %56 = fsub reassoc nnan ninf nsz arcp afn float %55, %36
  %57 = fsub reassoc nnan ninf nsz arcp afn float %40, %38
  %58 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %57, float 3.000000e+00, float %36)
  %59 = fsub reassoc nnan ninf nsz arcp afn float %58, %42
  %60 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float nofpclass(nan inf) %50, float %59, float %56)
  %61 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float nofpclass(nan inf) %50, float %60, float %52)
  %62 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.fmuladd.f32(float %51, float %61, float %40)
  %63 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0) %22, i32 %4) [ "convergencectrl"(token %1) ]
  store float %62, ptr %63, align 4, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #5

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = distinct !{!8, !9}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!11, !6, i64 0}
!11 = !{!"_ZTSN4hlsl16StructuredBufferIDv2_fEE", !6, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !6, i64 0}
