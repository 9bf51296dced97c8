; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Rows = external hidden local_unnamed_addr addrspace(3) global [2 x [16 x i32]], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %5 = load i32, ptr %4, align 4, !tbaa !8
  %6 = getelementptr [4 x i8], ptr addrspace(3) @Rows, i32 %3
  store i32 %5, ptr addrspace(3) %6, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br label %7

7:                                                ; preds = %0
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %9 = load i32, ptr addrspace(3) %6, align 4, !tbaa !8
  %10 = icmp eq i32 %3, 0
  br i1 %10, label %16, label %11

11:                                               ; preds = %7
  %12 = getelementptr [4 x i8], ptr addrspace(3) @Rows, i32 %3
  %13 = getelementptr i8, ptr addrspace(3) %12, i32 -4
  %14 = load i32, ptr addrspace(3) %13, align 4, !tbaa !8
  %15 = add nsw i32 %14, %9
  br label %16

16:                                               ; preds = %11, %7
  %17 = phi i32 [ %15, %11 ], [ %9, %7 ]
  %18 = getelementptr i8, ptr addrspace(3) %6, i32 64
  store i32 %17, ptr addrspace(3) %18, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %8) ]
  %19 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %3
  %20 = load i32, ptr addrspace(3) %19, align 4, !tbaa !8
  %21 = icmp ult i32 %3, 2
  br i1 %21, label %27, label %22

22:                                               ; preds = %16
  %23 = getelementptr [4 x i8], ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %3
  %24 = getelementptr i8, ptr addrspace(3) %23, i32 -8
  %25 = load i32, ptr addrspace(3) %24, align 4, !tbaa !8
  %26 = add nsw i32 %25, %20
  br label %27

27:                                               ; preds = %22, %16
  %28 = phi i32 [ %26, %22 ], [ %20, %16 ]
  store i32 %28, ptr addrspace(3) %6, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %8) ]
  %29 = load i32, ptr addrspace(3) %6, align 4, !tbaa !8
  %30 = icmp ult i32 %3, 4
  br i1 %30, label %36, label %31

31:                                               ; preds = %27
  %32 = getelementptr [4 x i8], ptr addrspace(3) @Rows, i32 %3
  %33 = getelementptr i8, ptr addrspace(3) %32, i32 -16
  %34 = load i32, ptr addrspace(3) %33, align 4, !tbaa !8
  %35 = add nsw i32 %34, %29
  br label %36

36:                                               ; preds = %31, %27
  %37 = phi i32 [ %35, %31 ], [ %29, %27 ]
  store i32 %37, ptr addrspace(3) %18, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %8) ]
  %38 = load i32, ptr addrspace(3) %19, align 4, !tbaa !8
  %39 = icmp ult i32 %3, 8
  br i1 %39, label %45, label %40

40:                                               ; preds = %36
  %41 = getelementptr [4 x i8], ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %3
  %42 = getelementptr i8, ptr addrspace(3) %41, i32 -32
  %43 = load i32, ptr addrspace(3) %42, align 4, !tbaa !8
  %44 = add nsw i32 %43, %38
  br label %45

45:                                               ; preds = %36, %40
  %46 = phi i32 [ %44, %40 ], [ %38, %36 ]
  %47 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  store i32 %46, ptr addrspace(3) %6, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %8) ]
  %48 = load i32, ptr addrspace(3) %6, align 4, !tbaa !8
  %49 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %47, i32 %3) [ "convergencectrl"(token %1) ]
  store i32 %48, ptr %49, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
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
!8 = !{!5, !5, i64 0}
