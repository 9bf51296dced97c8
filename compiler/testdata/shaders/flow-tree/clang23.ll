; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Stack = type { [4 x i32], i32 }
%struct.Node = type { <2 x i32>, <2 x i32>, [2 x i32] }

@.str = private unnamed_addr constant [6 x i8] c"Nodes\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Queries\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Found\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = alloca %struct.Stack, align 4
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = tail call target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call i32 @llvm.dx.thread.id(i32 0)
  %6 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t.i32(target("dx.RawBuffer", <2 x i32>, 0, 0) %4, i32 %5) [ "convergencectrl"(token %2) ]
  %7 = load <2 x i32>, ptr %6, align 4, !tbaa !8
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #6
  %8 = getelementptr inbounds nuw i8, ptr %1, i32 4
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %8, i8 0, i32 12, i1 false)
  %9 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 0, ptr %1, align 4, !tbaa !9
  br label %10

10:                                               ; preds = %40, %0
  %11 = phi i32 [ 1, %0 ], [ %41, %40 ]
  %12 = phi i32 [ 0, %0 ], [ %42, %40 ]
  %13 = phi i32 [ 0, %0 ], [ %28, %40 ]
  %14 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %15 = icmp eq i32 %11, 0
  br i1 %15, label %45, label %16

16:                                               ; preds = %10
  %17 = add i32 %11, -1
  store i32 %17, ptr %9, align 4, !tbaa !10
  %18 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %17
  %19 = load i32, ptr %18, align 4, !tbaa !9
  %20 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t.i32(target("dx.RawBuffer", %struct.Node, 0, 0) %3, i32 %19) [ "convergencectrl"(token %14) ]
  %21 = load <2 x i32>, ptr %20, align 1, !tbaa !8
  %22 = getelementptr inbounds nuw i8, ptr %20, i32 8
  %23 = load <2 x i32>, ptr %22, align 1, !tbaa !8
  %24 = getelementptr inbounds nuw i8, ptr %20, i32 16
  %25 = load i32, ptr %24, align 1
  %26 = getelementptr inbounds nuw i8, ptr %20, i32 20
  %27 = load i32, ptr %26, align 1, !tbaa !8
  %28 = add nuw nsw i32 %13, 1
  %29 = icmp sge <2 x i32> %7, %21
  %30 = icmp sle <2 x i32> %7, %23
  %31 = and <2 x i1> %29, %30
  %32 = tail call i1 @llvm.dx.all.v2i1(<2 x i1> %31)
  br i1 %32, label %33, label %40

33:                                               ; preds = %16
  %34 = icmp slt i32 %25, 0
  br i1 %34, label %43, label %35

35:                                               ; preds = %33
  store i32 %11, ptr %9, align 4, !tbaa !10
  store i32 %25, ptr %18, align 4, !tbaa !9
  %36 = load i32, ptr %9, align 4, !tbaa !10
  %37 = add i32 %36, 1
  store i32 %37, ptr %9, align 4, !tbaa !10
  %38 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %36
  store i32 %27, ptr %38, align 4, !tbaa !9
  %39 = load i32, ptr %9, align 4, !tbaa !10
  br label %40

40:                                               ; preds = %35, %43, %16
  %41 = phi i32 [ %17, %43 ], [ %17, %16 ], [ %39, %35 ]
  %42 = phi i32 [ %44, %43 ], [ %12, %16 ], [ %12, %35 ]
  br label %10, !llvm.loop !12

43:                                               ; preds = %33
  %44 = or i32 %27, %12
  br label %40

45:                                               ; preds = %10
  %46 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %47 = insertelement <2 x i32> poison, i32 %12, i64 0
  %48 = insertelement <2 x i32> %47, i32 %13, i64 1
  %49 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %46, i32 %5) [ "convergencectrl"(token %2) ]
  store <2 x i32> %48, ptr %49, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #6
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.all.v2i1(<2 x i1>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t.i32(target("dx.RawBuffer", <2 x i32>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t.i32(target("dx.RawBuffer", %struct.Node, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nounwind }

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
!9 = !{!5, !5, i64 0}
!10 = !{!11, !5, i64 16}
!11 = !{!"_ZTS5Stack", !6, i64 0, !5, i64 16}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
