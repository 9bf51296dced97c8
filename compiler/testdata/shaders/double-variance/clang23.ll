; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-compute"

@.str = private unnamed_addr constant [8 x i8] c"Samples\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Moments\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z3addR7Runningd(ptr noalias nofree noundef nonnull align 1 captures(none) dereferenceable(20) %0, double noundef nofpclass(nan inf) %1) local_unnamed_addr #1 {
  %3 = load i32, ptr %0, align 1, !tbaa !8
  %4 = add i32 %3, 1
  store i32 %4, ptr %0, align 1, !tbaa !8
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %6 = load double, ptr %5, align 1, !tbaa !11
  %7 = fsub reassoc nnan ninf nsz arcp afn double %1, %6
  %8 = uitofp reassoc nnan ninf nsz arcp afn i32 %4 to double
  %9 = fdiv reassoc nnan ninf nsz arcp afn double %7, %8
  %10 = fadd reassoc nnan ninf nsz arcp afn double %9, %6
  store double %10, ptr %5, align 1, !tbaa !11
  %11 = fsub reassoc nnan ninf nsz arcp afn double %1, %10
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %13 = load double, ptr %12, align 1, !tbaa !12
  %14 = tail call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %7, double %11, double %13)
  store double %14, ptr %12, align 1, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #3 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  br label %4

4:                                                ; preds = %11, %0
  %5 = phi i32 [ 0, %0 ], [ %15, %11 ]
  %6 = phi nsz double [ 0.000000e+00, %0 ], [ %19, %11 ]
  %7 = phi nsz double [ 0.000000e+00, %0 ], [ %21, %11 ]
  %8 = phi i32 [ %3, %0 ], [ %22, %11 ]
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %10 = icmp ult i32 %8, 24
  br i1 %10, label %11, label %23

11:                                               ; preds = %4
  %12 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %2, i32 %8) [ "convergencectrl"(token %9) ]
  %13 = load float, ptr %12, align 4, !tbaa !13
  %14 = fpext reassoc nnan ninf nsz arcp afn float %13 to double
  %15 = add nuw nsw i32 %5, 1
  %16 = fsub reassoc nnan ninf nsz arcp afn double %14, %6
  %17 = uitofp reassoc nnan ninf nsz arcp afn nneg i32 %15 to double
  %18 = fdiv reassoc nnan ninf nsz arcp afn double %16, %17
  %19 = fadd reassoc nnan ninf nsz arcp afn double %18, %6
  %20 = fsub reassoc nnan ninf nsz arcp afn double %14, %19
  %21 = tail call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %16, double %20, double %7)
  %22 = add nuw nsw i32 %8, 4
  br label %4, !llvm.loop !15

23:                                               ; preds = %4
  %24 = tail call target("dx.RawBuffer", <2 x double>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f64_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %25 = insertelement <2 x double> poison, double %6, i64 0
  %26 = add nsw i32 %5, -1
  %27 = uitofp reassoc nnan ninf nsz arcp afn i32 %26 to double
  %28 = fdiv reassoc nnan ninf nsz arcp afn double %7, %27
  %29 = insertelement <2 x double> %25, double %28, i64 1
  %30 = call noundef nonnull align 8 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f64_1_0t.i32(target("dx.RawBuffer", <2 x double>, 1, 0) %24, i32 %3) [ "convergencectrl"(token %1) ]
  store <2 x double> %29, ptr %30, align 8, !tbaa !17
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x double>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f64_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f64_1_0t.i32(target("dx.RawBuffer", <2 x double>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!9, !5, i64 0}
!9 = !{!"_ZTS7Running", !5, i64 0, !10, i64 4, !10, i64 12}
!10 = !{!"double", !6, i64 0}
!11 = !{!9, !10, i64 4}
!12 = !{!9, !10, i64 12}
!13 = !{!14, !14, i64 0}
!14 = !{!"float", !6, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!6, !6, i64 0}
