; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@_ZL4Code.0 = internal unnamed_addr global target("dx.RawBuffer", i32, 0, 0) poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Code\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Results\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef i32 @_Z3runi(i32 noundef %0) local_unnamed_addr #0 {
  %2 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #6
  %3 = getelementptr inbounds nuw i8, ptr %2, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %3, i8 0, i64 28, i1 false)
  store i32 %0, ptr %2, align 4, !tbaa !4
  %4 = load target("dx.RawBuffer", i32, 0, 0), ptr @_ZL4Code.0, align 4, !tbaa !8
  br label %5

5:                                                ; preds = %1, %54
  %6 = phi i32 [ 0, %1 ], [ %56, %54 ]
  %7 = phi i32 [ 0, %1 ], [ %55, %54 ]
  %8 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %4, i32 %6)
  %9 = load i32, ptr %8, align 4, !tbaa !4
  %10 = lshr i32 %9, 8
  %11 = trunc i32 %9 to i8
  switch i8 %11, label %51 [
    i8 0, label %15
    i8 3, label %18
    i8 1, label %12
    i8 2, label %28
    i8 4, label %35
    i8 5, label %40
    i8 6, label %47
  ]

12:                                               ; preds = %5
  %13 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %14 = load i32, ptr %13, align 4, !tbaa !4
  br label %22

15:                                               ; preds = %5
  %16 = add i32 %7, 1
  %17 = getelementptr inbounds nuw i32, ptr %2, i32 %16
  store i32 %10, ptr %17, align 4, !tbaa !4
  br label %54

18:                                               ; preds = %5
  %19 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %20 = load i32, ptr %19, align 4, !tbaa !4
  %21 = sdiv i32 %20, -3
  store i32 %21, ptr %19, align 4, !tbaa !4
  br label %22

22:                                               ; preds = %12, %18
  %23 = phi i32 [ %14, %12 ], [ %21, %18 ]
  %24 = add i32 %7, -1
  %25 = getelementptr inbounds nuw i32, ptr %2, i32 %24
  %26 = load i32, ptr %25, align 4, !tbaa !4
  %27 = add nsw i32 %26, %23
  store i32 %27, ptr %25, align 4, !tbaa !4
  br label %54

28:                                               ; preds = %5
  %29 = add i32 %7, -1
  %30 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %31 = load i32, ptr %30, align 4, !tbaa !4
  %32 = getelementptr inbounds nuw i32, ptr %2, i32 %29
  %33 = load i32, ptr %32, align 4, !tbaa !4
  %34 = mul nsw i32 %33, %31
  store i32 %34, ptr %32, align 4, !tbaa !4
  br label %54

35:                                               ; preds = %5
  %36 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %37 = load i32, ptr %36, align 4, !tbaa !4
  %38 = add i32 %7, 1
  %39 = getelementptr inbounds nuw i32, ptr %2, i32 %38
  store i32 %37, ptr %39, align 4, !tbaa !4
  br label %54

40:                                               ; preds = %5
  %41 = add i32 %7, -1
  %42 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %43 = load i32, ptr %42, align 4, !tbaa !4
  %44 = getelementptr inbounds nuw i32, ptr %2, i32 %41
  %45 = load i32, ptr %44, align 4, !tbaa !4
  %46 = srem i32 %45, %43
  store i32 %46, ptr %44, align 4, !tbaa !4
  br label %54

47:                                               ; preds = %5
  %48 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %49 = load i32, ptr %48, align 4, !tbaa !4
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %58, label %54

51:                                               ; preds = %5
  %52 = getelementptr inbounds nuw i32, ptr %2, i32 %7
  %53 = load i32, ptr %52, align 4, !tbaa !4
  br label %60

54:                                               ; preds = %15, %35, %47, %40, %28, %22
  %55 = phi i32 [ %41, %40 ], [ %29, %28 ], [ %24, %22 ], [ %16, %15 ], [ %38, %35 ], [ %7, %47 ]
  %56 = add nuw nsw i32 %6, 1
  %57 = icmp eq i32 %56, 16
  br i1 %57, label %60, label %5, !llvm.loop !10

58:                                               ; preds = %47
  %59 = sub nsw i32 0, %10
  br label %60

60:                                               ; preds = %54, %58, %51
  %61 = phi i32 [ %53, %51 ], [ %59, %58 ], [ -1, %54 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #6
  ret i32 %61
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #3 {
  %1 = alloca [8 x i32], align 4
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", i32, 0, 0) %2, ptr @_ZL4Code.0, align 4, !tbaa !8
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = mul nsw i32 %3, 5
  %5 = add nsw i32 %4, -13
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #6
  %6 = getelementptr inbounds nuw i8, ptr %1, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %6, i8 0, i64 28, i1 false)
  store i32 %5, ptr %1, align 4, !tbaa !4
  br label %7

7:                                                ; preds = %0, %56
  %8 = phi i32 [ 0, %0 ], [ %58, %56 ]
  %9 = phi i32 [ 0, %0 ], [ %57, %56 ]
  %10 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %2, i32 %8)
  %11 = load i32, ptr %10, align 4, !tbaa !4
  %12 = lshr i32 %11, 8
  %13 = trunc i32 %11 to i8
  switch i8 %13, label %53 [
    i8 0, label %17
    i8 3, label %20
    i8 1, label %14
    i8 2, label %30
    i8 4, label %37
    i8 5, label %42
    i8 6, label %49
  ]

14:                                               ; preds = %7
  %15 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %16 = load i32, ptr %15, align 4, !tbaa !4
  br label %24

17:                                               ; preds = %7
  %18 = add i32 %9, 1
  %19 = getelementptr inbounds nuw i32, ptr %1, i32 %18
  store i32 %12, ptr %19, align 4, !tbaa !4
  br label %56

20:                                               ; preds = %7
  %21 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %22 = load i32, ptr %21, align 4, !tbaa !4
  %23 = sdiv i32 %22, -3
  store i32 %23, ptr %21, align 4, !tbaa !4
  br label %24

24:                                               ; preds = %14, %20
  %25 = phi i32 [ %16, %14 ], [ %23, %20 ]
  %26 = add i32 %9, -1
  %27 = getelementptr inbounds nuw i32, ptr %1, i32 %26
  %28 = load i32, ptr %27, align 4, !tbaa !4
  %29 = add nsw i32 %28, %25
  store i32 %29, ptr %27, align 4, !tbaa !4
  br label %56

30:                                               ; preds = %7
  %31 = add i32 %9, -1
  %32 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %33 = load i32, ptr %32, align 4, !tbaa !4
  %34 = getelementptr inbounds nuw i32, ptr %1, i32 %31
  %35 = load i32, ptr %34, align 4, !tbaa !4
  %36 = mul nsw i32 %35, %33
  store i32 %36, ptr %34, align 4, !tbaa !4
  br label %56

37:                                               ; preds = %7
  %38 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %39 = load i32, ptr %38, align 4, !tbaa !4
  %40 = add i32 %9, 1
  %41 = getelementptr inbounds nuw i32, ptr %1, i32 %40
  store i32 %39, ptr %41, align 4, !tbaa !4
  br label %56

42:                                               ; preds = %7
  %43 = add i32 %9, -1
  %44 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %45 = load i32, ptr %44, align 4, !tbaa !4
  %46 = getelementptr inbounds nuw i32, ptr %1, i32 %43
  %47 = load i32, ptr %46, align 4, !tbaa !4
  %48 = srem i32 %47, %45
  store i32 %48, ptr %46, align 4, !tbaa !4
  br label %56

49:                                               ; preds = %7
  %50 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %51 = load i32, ptr %50, align 4, !tbaa !4
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %60, label %56

53:                                               ; preds = %7
  %54 = getelementptr inbounds nuw i32, ptr %1, i32 %9
  %55 = load i32, ptr %54, align 4, !tbaa !4
  br label %62

56:                                               ; preds = %17, %37, %49, %42, %30, %24
  %57 = phi i32 [ %43, %42 ], [ %31, %30 ], [ %26, %24 ], [ %18, %17 ], [ %40, %37 ], [ %9, %49 ]
  %58 = add nuw nsw i32 %8, 1
  %59 = icmp eq i32 %58, 16
  br i1 %59, label %62, label %7, !llvm.loop !10

60:                                               ; preds = %49
  %61 = sub nsw i32 0, %12
  br label %62

62:                                               ; preds = %56, %60, %53
  %63 = phi i32 [ %55, %53 ], [ %61, %60 ], [ -1, %56 ]
  %64 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #6
  %65 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %64, i32 %3)
  store i32 %63, ptr %65, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nounwind }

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
!9 = !{!"_ZTSN4hlsl16StructuredBufferIjEE", !6, i64 0}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
