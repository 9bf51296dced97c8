; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@_ZL4Code.0 = internal unnamed_addr global target("dx.RawBuffer", i32, 0, 0) poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Code\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Results\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none)
define hidden noundef i32 @_Z3runi(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = alloca [8 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  %4 = getelementptr inbounds nuw i8, ptr %3, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %4, i8 0, i64 28, i1 false)
  store i32 %0, ptr %3, align 4, !tbaa !8
  %5 = load target("dx.RawBuffer", i32, 0, 0), ptr @_ZL4Code.0, align 4, !tbaa !9
  br label %6

6:                                                ; preds = %58, %1
  %7 = phi i32 [ 0, %1 ], [ %59, %58 ]
  %8 = phi i32 [ 0, %1 ], [ %60, %58 ]
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %10 = icmp eq i32 %8, 16
  br i1 %10, label %63, label %11

11:                                               ; preds = %6
  %12 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %5, i32 %8) [ "convergencectrl"(token %9) ]
  %13 = load i32, ptr %12, align 4, !tbaa !8
  %14 = lshr i32 %13, 8
  %15 = trunc i32 %13 to i8
  switch i8 %15, label %55 [
    i8 0, label %19
    i8 3, label %22
    i8 1, label %16
    i8 2, label %32
    i8 4, label %39
    i8 5, label %44
    i8 6, label %51
  ]

16:                                               ; preds = %11
  %17 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %18 = load i32, ptr %17, align 4, !tbaa !8
  br label %26

19:                                               ; preds = %11
  %20 = add i32 %7, 1
  %21 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %20
  store i32 %14, ptr %21, align 4, !tbaa !8
  br label %58

22:                                               ; preds = %11
  %23 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %24 = load i32, ptr %23, align 4, !tbaa !8
  %25 = sdiv i32 %24, -3
  store i32 %25, ptr %23, align 4, !tbaa !8
  br label %26

26:                                               ; preds = %16, %22
  %27 = phi i32 [ %18, %16 ], [ %25, %22 ]
  %28 = add i32 %7, -1
  %29 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %28
  %30 = load i32, ptr %29, align 4, !tbaa !8
  %31 = add nsw i32 %30, %27
  store i32 %31, ptr %29, align 4, !tbaa !8
  br label %58

32:                                               ; preds = %11
  %33 = add i32 %7, -1
  %34 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %35 = load i32, ptr %34, align 4, !tbaa !8
  %36 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %33
  %37 = load i32, ptr %36, align 4, !tbaa !8
  %38 = mul nsw i32 %37, %35
  store i32 %38, ptr %36, align 4, !tbaa !8
  br label %58

39:                                               ; preds = %11
  %40 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %41 = load i32, ptr %40, align 4, !tbaa !8
  %42 = add i32 %7, 1
  %43 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %42
  store i32 %41, ptr %43, align 4, !tbaa !8
  br label %58

44:                                               ; preds = %11
  %45 = add i32 %7, -1
  %46 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %47 = load i32, ptr %46, align 4, !tbaa !8
  %48 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %45
  %49 = load i32, ptr %48, align 4, !tbaa !8
  %50 = srem i32 %49, %47
  store i32 %50, ptr %48, align 4, !tbaa !8
  br label %58

51:                                               ; preds = %11
  %52 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %53 = load i32, ptr %52, align 4, !tbaa !8
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %61, label %58

55:                                               ; preds = %11
  %56 = getelementptr inbounds nuw [4 x i8], ptr %3, i32 %7
  %57 = load i32, ptr %56, align 4, !tbaa !8
  br label %63

58:                                               ; preds = %19, %39, %51, %44, %32, %26
  %59 = phi i32 [ %45, %44 ], [ %33, %32 ], [ %28, %26 ], [ %20, %19 ], [ %42, %39 ], [ %7, %51 ]
  %60 = add nuw nsw i32 %8, 1
  br label %6, !llvm.loop !11

61:                                               ; preds = %51
  %62 = sub nsw i32 0, %14
  br label %63

63:                                               ; preds = %6, %61, %55
  %64 = phi i32 [ %57, %55 ], [ %62, %61 ], [ -1, %6 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %64
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #4 {
  %1 = alloca [8 x i32], align 4
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", i32, 0, 0) %3, ptr @_ZL4Code.0, align 4, !tbaa !9
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = mul nsw i32 %4, 5
  %6 = add nsw i32 %5, -13
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %7 = getelementptr inbounds nuw i8, ptr %1, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %7, i8 0, i64 28, i1 false)
  store i32 %6, ptr %1, align 4, !tbaa !8
  br label %8

8:                                                ; preds = %60, %0
  %9 = phi i32 [ 0, %0 ], [ %61, %60 ]
  %10 = phi i32 [ 0, %0 ], [ %62, %60 ]
  %11 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %12 = icmp eq i32 %10, 16
  br i1 %12, label %65, label %13

13:                                               ; preds = %8
  %14 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %10) [ "convergencectrl"(token %11) ]
  %15 = load i32, ptr %14, align 4, !tbaa !8
  %16 = lshr i32 %15, 8
  %17 = trunc i32 %15 to i8
  switch i8 %17, label %57 [
    i8 0, label %21
    i8 3, label %24
    i8 1, label %18
    i8 2, label %34
    i8 4, label %41
    i8 5, label %46
    i8 6, label %53
  ]

18:                                               ; preds = %13
  %19 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %20 = load i32, ptr %19, align 4, !tbaa !8
  br label %28

21:                                               ; preds = %13
  %22 = add i32 %9, 1
  %23 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %22
  store i32 %16, ptr %23, align 4, !tbaa !8
  br label %60

24:                                               ; preds = %13
  %25 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %26 = load i32, ptr %25, align 4, !tbaa !8
  %27 = sdiv i32 %26, -3
  store i32 %27, ptr %25, align 4, !tbaa !8
  br label %28

28:                                               ; preds = %18, %24
  %29 = phi i32 [ %20, %18 ], [ %27, %24 ]
  %30 = add i32 %9, -1
  %31 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %30
  %32 = load i32, ptr %31, align 4, !tbaa !8
  %33 = add nsw i32 %32, %29
  store i32 %33, ptr %31, align 4, !tbaa !8
  br label %60

34:                                               ; preds = %13
  %35 = add i32 %9, -1
  %36 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %37 = load i32, ptr %36, align 4, !tbaa !8
  %38 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %35
  %39 = load i32, ptr %38, align 4, !tbaa !8
  %40 = mul nsw i32 %39, %37
  store i32 %40, ptr %38, align 4, !tbaa !8
  br label %60

41:                                               ; preds = %13
  %42 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %43 = load i32, ptr %42, align 4, !tbaa !8
  %44 = add i32 %9, 1
  %45 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %44
  store i32 %43, ptr %45, align 4, !tbaa !8
  br label %60

46:                                               ; preds = %13
  %47 = add i32 %9, -1
  %48 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %49 = load i32, ptr %48, align 4, !tbaa !8
  %50 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %47
  %51 = load i32, ptr %50, align 4, !tbaa !8
  %52 = srem i32 %51, %49
  store i32 %52, ptr %50, align 4, !tbaa !8
  br label %60

53:                                               ; preds = %13
  %54 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %55 = load i32, ptr %54, align 4, !tbaa !8
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %63, label %60

57:                                               ; preds = %13
  %58 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %9
  %59 = load i32, ptr %58, align 4, !tbaa !8
  br label %65

60:                                               ; preds = %21, %41, %53, %46, %34, %28
  %61 = phi i32 [ %47, %46 ], [ %35, %34 ], [ %30, %28 ], [ %22, %21 ], [ %44, %41 ], [ %9, %53 ]
  %62 = add nuw nsw i32 %10, 1
  br label %8, !llvm.loop !11

63:                                               ; preds = %53
  %64 = sub nsw i32 0, %16
  br label %65

65:                                               ; preds = %8, %63, %57
  %66 = phi i32 [ %59, %57 ], [ %64, %63 ], [ -1, %8 ]
  %67 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  %68 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %67, i32 %4) [ "convergencectrl"(token %2) ]
  store i32 %66, ptr %68, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nounwind }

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
!8 = !{!5, !5, i64 0}
!9 = !{!10, !6, i64 0}
!10 = !{!"_ZTSN4hlsl16StructuredBufferIjEE", !6, i64 0}
!11 = distinct !{!11, !12}
!12 = !{!"llvm.loop.mustprogress"}
