; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

@_ZL6Pixels.0 = internal unnamed_addr global target("dx.RawBuffer", i32, 0, 0) poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1
@Planes.str = private unnamed_addr constant [7 x i8] c"Planes\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define hidden void @_Z10writeDeltaN4hlsl18RWStructuredBufferIjEEjj(ptr nofree noundef readonly align 4 captures(none) dead_on_return %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = tail call token @llvm.experimental.convergence.entry()
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %6, label %8

6:                                                ; preds = %3
  %7 = and i32 %2, 31
  br label %15

8:                                                ; preds = %3
  %9 = add i32 %1, -1
  %10 = load target("dx.RawBuffer", i32, 0, 0), ptr @_ZL6Pixels.0, align 4, !tbaa !8
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %10, i32 %9) [ "convergencectrl"(token %4) ]
  %12 = load i32, ptr %11, align 4, !tbaa !10
  %13 = and i32 %2, 31
  %14 = lshr i32 %12, %13
  br label %15

15:                                               ; preds = %6, %8
  %16 = phi i32 [ %7, %6 ], [ %13, %8 ]
  %17 = phi i32 [ 0, %6 ], [ %14, %8 ]
  %18 = load target("dx.RawBuffer", i32, 0, 0), ptr @_ZL6Pixels.0, align 4, !tbaa !8
  %19 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %18, i32 %1) [ "convergencectrl"(token %4) ]
  %20 = load i32, ptr %19, align 4, !tbaa !10
  %21 = lshr i32 %20, %16
  %22 = sub i32 %21, %17
  %23 = and i32 %22, 255
  %24 = load target("dx.RawBuffer", i32, 1, 0), ptr %0, align 4, !tbaa !11
  %25 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %24, i32 %1) [ "convergencectrl"(token %4) ]
  store i32 %23, ptr %25, align 4, !tbaa !10
  ret void
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", i32, 0, 0) %2, ptr @_ZL6Pixels.0, align 4, !tbaa !8
  %3 = tail call i32 @llvm.dx.group.id(i32 1)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = shl i32 %3, 3
  %6 = icmp eq i32 %4, 0
  br i1 %6, label %7, label %9

7:                                                ; preds = %0
  %8 = and i32 %5, 24
  br label %15

9:                                                ; preds = %0
  %10 = add i32 %4, -1
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  %12 = load i32, ptr %11, align 4, !tbaa !10
  %13 = and i32 %5, 24
  %14 = lshr i32 %12, %13
  br label %15

15:                                               ; preds = %7, %9
  %16 = phi i32 [ %8, %7 ], [ %13, %9 ]
  %17 = phi i32 [ 0, %7 ], [ %14, %9 ]
  %18 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 1, i32 2, i32 0, i32 %3, ptr nonnull @Planes.str)
  %19 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %20 = load i32, ptr %19, align 4, !tbaa !10
  %21 = lshr i32 %20, %16
  %22 = sub i32 %21, %17
  %23 = and i32 %22, 255
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %18, i32 %4) [ "convergencectrl"(token %1) ]
  store i32 %23, ptr %24, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl16StructuredBufferIjEE", !6, i64 0}
!10 = !{!5, !5, i64 0}
!11 = !{!12, !6, i64 0}
!12 = !{!"_ZTSN4hlsl18RWStructuredBufferIjEE", !6, i64 0, !6, i64 4}
