; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Scores\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Best\00", align 1
@Score = external hidden local_unnamed_addr addrspace(3) global [8 x float], align 4
@Place = external hidden local_unnamed_addr addrspace(3) global [8 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0) %2), !noalias !8
  br label %6

6:                                                ; preds = %61, %0
  %7 = phi nsz float [ -3.000000e+38, %0 ], [ %62, %61 ]
  %8 = phi i32 [ 0, %0 ], [ %63, %61 ]
  %9 = phi i32 [ %4, %0 ], [ %64, %61 ]
  %10 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %11 = icmp ult i32 %9, %5
  br i1 %11, label %54, label %12

12:                                               ; preds = %6
  %13 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Score, i32 %4
  store float %7, ptr addrspace(3) %13, align 4, !tbaa !11
  %14 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Place, i32 %4
  store i32 %8, ptr addrspace(3) %14, align 4, !tbaa !13
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %15 = icmp eq i32 %4, 0
  br i1 %15, label %16, label %65

16:                                               ; preds = %12
  %17 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 4), align 4, !tbaa !11
  %18 = fcmp reassoc nnan ninf nsz arcp afn ogt float %17, %7
  %19 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 4), align 4
  %20 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %17, float %7)
  %21 = select i1 %18, i32 %19, i32 %8
  %22 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 8), align 4, !tbaa !11
  %23 = fcmp reassoc nnan ninf nsz arcp afn ogt float %22, %20
  %24 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 8), align 4
  %25 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %22, float %20)
  %26 = select i1 %23, i32 %24, i32 %21
  %27 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 12), align 4, !tbaa !11
  %28 = fcmp reassoc nnan ninf nsz arcp afn ogt float %27, %25
  %29 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 12), align 4
  %30 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %27, float %25)
  %31 = select i1 %28, i32 %29, i32 %26
  %32 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 16), align 4, !tbaa !11
  %33 = fcmp reassoc nnan ninf nsz arcp afn ogt float %32, %30
  %34 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 16), align 4
  %35 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %32, float %30)
  %36 = select i1 %33, i32 %34, i32 %31
  %37 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 20), align 4, !tbaa !11
  %38 = fcmp reassoc nnan ninf nsz arcp afn ogt float %37, %35
  %39 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 20), align 4
  %40 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %37, float %35)
  %41 = select i1 %38, i32 %39, i32 %36
  %42 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 24), align 4, !tbaa !11
  %43 = fcmp reassoc nnan ninf nsz arcp afn ogt float %42, %40
  %44 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 24), align 4
  %45 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %42, float %40)
  %46 = select i1 %43, i32 %44, i32 %41
  %47 = load float, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Score, i32 28), align 4, !tbaa !11
  %48 = fcmp reassoc nnan ninf nsz arcp afn ogt float %47, %45
  %49 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Place, i32 28), align 4
  %50 = tail call nnan ninf nsz float @llvm.maxnum.f32(float %47, float %45)
  %51 = select i1 %48, i32 %49, i32 %46
  %52 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 0) [ "convergencectrl"(token %1) ]
  store i32 %51, ptr %52, align 4, !tbaa !13
  %53 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 1) [ "convergencectrl"(token %1) ]
  store float %50, ptr %53, align 4, !tbaa !13
  br label %65

54:                                               ; preds = %6
  %55 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %2, i32 %9) [ "convergencectrl"(token %10) ]
  %56 = load float, ptr %55, align 4, !tbaa !11
  %57 = fcmp reassoc nnan ninf nsz arcp afn ogt float %56, %7
  br i1 %57, label %58, label %61

58:                                               ; preds = %54
  %59 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %2, i32 %9) [ "convergencectrl"(token %10) ]
  %60 = load float, ptr %59, align 4, !tbaa !11
  br label %61

61:                                               ; preds = %58, %54
  %62 = phi nsz float [ %60, %58 ], [ %7, %54 ]
  %63 = phi i32 [ %9, %58 ], [ %8, %54 ]
  %64 = add i32 %9, 8
  br label %6, !llvm.loop !14

65:                                               ; preds = %12, %16
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0)) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #6

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl6BufferIfE13GetDimensionsERj: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl6BufferIfE13GetDimensionsERj"}
!11 = !{!12, !12, i64 0}
!12 = !{!"float", !6, i64 0}
!13 = !{!5, !5, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
