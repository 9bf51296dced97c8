; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Keys\00", align 1
@Masks = external hidden addrspace(3) global [4 x i32], align 4
@Sorted = external hidden local_unnamed_addr addrspace(3) global [16 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %5 = load i32, ptr %4, align 4, !tbaa !8
  %6 = icmp ult i32 %3, 4
  %7 = and i32 %3, 31
  %8 = shl nuw i32 1, %7
  %9 = add i32 %8, -1
  %10 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Sorted, i32 %3
  %11 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %3
  br label %12

12:                                               ; preds = %0
  %13 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  br i1 %6, label %14, label %15

14:                                               ; preds = %12
  store i32 0, ptr addrspace(3) %11, align 4, !tbaa !8
  br label %15

15:                                               ; preds = %14, %12
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %16 = and i32 %5, 3
  %17 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %16
  %18 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %17, i32 %8)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %19 = load i32, ptr addrspace(3) %17, align 4, !tbaa !8
  %20 = and i32 %19, %9
  %21 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %20)
  %22 = icmp eq i32 %16, 0
  br i1 %22, label %23, label %92

23:                                               ; preds = %92, %15
  %24 = phi i32 [ %21, %15 ], [ %98, %92 ]
  %25 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Sorted, i32 %24
  store i32 %5, ptr addrspace(3) %25, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %26 = load i32, ptr addrspace(3) %10, align 4, !tbaa !8
  br i1 %6, label %27, label %28

27:                                               ; preds = %23
  store i32 0, ptr addrspace(3) %11, align 4, !tbaa !8
  br label %28

28:                                               ; preds = %27, %23
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %29 = lshr i32 %26, 2
  %30 = and i32 %29, 3
  %31 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %30
  %32 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %31, i32 %8)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %33 = load i32, ptr addrspace(3) %31, align 4, !tbaa !8
  %34 = and i32 %33, %9
  %35 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %34)
  %36 = icmp eq i32 %30, 0
  br i1 %36, label %46, label %37

37:                                               ; preds = %28, %37
  %38 = phi i32 [ %44, %37 ], [ 0, %28 ]
  %39 = phi i32 [ %43, %37 ], [ %35, %28 ]
  %40 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %38
  %41 = load i32, ptr addrspace(3) %40, align 4, !tbaa !8
  %42 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %41)
  %43 = add i32 %42, %39
  %44 = add nuw nsw i32 %38, 1
  %45 = icmp eq i32 %44, %30
  br i1 %45, label %46, label %37, !llvm.loop !9

46:                                               ; preds = %37, %28
  %47 = phi i32 [ %35, %28 ], [ %43, %37 ]
  %48 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Sorted, i32 %47
  store i32 %26, ptr addrspace(3) %48, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %49 = load i32, ptr addrspace(3) %10, align 4, !tbaa !8
  br i1 %6, label %50, label %51

50:                                               ; preds = %46
  store i32 0, ptr addrspace(3) %11, align 4, !tbaa !8
  br label %51

51:                                               ; preds = %50, %46
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %52 = lshr i32 %49, 4
  %53 = and i32 %52, 3
  %54 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %53
  %55 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %54, i32 %8)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %56 = load i32, ptr addrspace(3) %54, align 4, !tbaa !8
  %57 = and i32 %56, %9
  %58 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %57)
  %59 = icmp eq i32 %53, 0
  br i1 %59, label %69, label %60

60:                                               ; preds = %51, %60
  %61 = phi i32 [ %67, %60 ], [ 0, %51 ]
  %62 = phi i32 [ %66, %60 ], [ %58, %51 ]
  %63 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %61
  %64 = load i32, ptr addrspace(3) %63, align 4, !tbaa !8
  %65 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %64)
  %66 = add i32 %65, %62
  %67 = add nuw nsw i32 %61, 1
  %68 = icmp eq i32 %67, %53
  br i1 %68, label %69, label %60, !llvm.loop !9

69:                                               ; preds = %60, %51
  %70 = phi i32 [ %58, %51 ], [ %66, %60 ]
  %71 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Sorted, i32 %70
  store i32 %49, ptr addrspace(3) %71, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %72 = load i32, ptr addrspace(3) %10, align 4, !tbaa !8
  br i1 %6, label %73, label %74

73:                                               ; preds = %69
  store i32 0, ptr addrspace(3) %11, align 4, !tbaa !8
  br label %74

74:                                               ; preds = %73, %69
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %75 = lshr i32 %72, 6
  %76 = and i32 %75, 3
  %77 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %76
  %78 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %77, i32 %8)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %79 = load i32, ptr addrspace(3) %77, align 4, !tbaa !8
  %80 = and i32 %79, %9
  %81 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %80)
  %82 = icmp eq i32 %76, 0
  br i1 %82, label %101, label %83

83:                                               ; preds = %74, %83
  %84 = phi i32 [ %90, %83 ], [ 0, %74 ]
  %85 = phi i32 [ %89, %83 ], [ %81, %74 ]
  %86 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %84
  %87 = load i32, ptr addrspace(3) %86, align 4, !tbaa !8
  %88 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %87)
  %89 = add i32 %88, %85
  %90 = add nuw nsw i32 %84, 1
  %91 = icmp eq i32 %90, %76
  br i1 %91, label %101, label %83, !llvm.loop !9

92:                                               ; preds = %15, %92
  %93 = phi i32 [ %99, %92 ], [ 0, %15 ]
  %94 = phi i32 [ %98, %92 ], [ %21, %15 ]
  %95 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Masks, i32 %93
  %96 = load i32, ptr addrspace(3) %95, align 4, !tbaa !8
  %97 = tail call noundef range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %96)
  %98 = add i32 %97, %94
  %99 = add nuw nsw i32 %93, 1
  %100 = icmp eq i32 %99, %16
  br i1 %100, label %23, label %92, !llvm.loop !9

101:                                              ; preds = %83, %74
  %102 = phi i32 [ %81, %74 ], [ %89, %83 ]
  %103 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Sorted, i32 %102
  store i32 %72, ptr addrspace(3) %103, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %13) ]
  %104 = load i32, ptr addrspace(3) %10, align 4, !tbaa !8
  %105 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  store i32 %104, ptr %105, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
