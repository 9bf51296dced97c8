; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Rows = hidden local_unnamed_addr addrspace(3) global [2 x [16 x i32]] zeroinitializer, align 4

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #0 {
  %1 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %3 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %2)
  %4 = load i32, ptr %3, align 4, !tbaa !4
  %5 = getelementptr i32, ptr addrspace(3) @Rows, i32 %2
  store i32 %4, ptr addrspace(3) %5, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %6 = load i32, ptr addrspace(3) %5, align 4, !tbaa !4
  %7 = icmp eq i32 %2, 0
  br i1 %7, label %13, label %8

8:                                                ; preds = %0
  %9 = getelementptr i32, ptr addrspace(3) @Rows, i32 %2
  %10 = getelementptr i8, ptr addrspace(3) %9, i32 -4
  %11 = load i32, ptr addrspace(3) %10, align 4, !tbaa !4
  %12 = add nsw i32 %11, %6
  br label %13

13:                                               ; preds = %8, %0
  %14 = phi i32 [ %12, %8 ], [ %6, %0 ]
  %15 = getelementptr i8, ptr addrspace(3) %5, i32 64
  store i32 %14, ptr addrspace(3) %15, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %16 = getelementptr inbounds nuw i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %2
  %17 = load i32, ptr addrspace(3) %16, align 4, !tbaa !4
  %18 = icmp ult i32 %2, 2
  br i1 %18, label %24, label %19

19:                                               ; preds = %13
  %20 = getelementptr i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %2
  %21 = getelementptr i8, ptr addrspace(3) %20, i32 -8
  %22 = load i32, ptr addrspace(3) %21, align 4, !tbaa !4
  %23 = add nsw i32 %22, %17
  br label %24

24:                                               ; preds = %19, %13
  %25 = phi i32 [ %23, %19 ], [ %17, %13 ]
  store i32 %25, ptr addrspace(3) %5, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %26 = load i32, ptr addrspace(3) %5, align 4, !tbaa !4
  %27 = icmp ult i32 %2, 4
  br i1 %27, label %33, label %28

28:                                               ; preds = %24
  %29 = getelementptr i32, ptr addrspace(3) @Rows, i32 %2
  %30 = getelementptr i8, ptr addrspace(3) %29, i32 -16
  %31 = load i32, ptr addrspace(3) %30, align 4, !tbaa !4
  %32 = add nsw i32 %31, %26
  br label %33

33:                                               ; preds = %28, %24
  %34 = phi i32 [ %32, %28 ], [ %26, %24 ]
  store i32 %34, ptr addrspace(3) %15, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %35 = load i32, ptr addrspace(3) %16, align 4, !tbaa !4
  %36 = icmp ult i32 %2, 8
  br i1 %36, label %42, label %37

37:                                               ; preds = %33
  %38 = getelementptr i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Rows, i32 64), i32 %2
  %39 = getelementptr i8, ptr addrspace(3) %38, i32 -32
  %40 = load i32, ptr addrspace(3) %39, align 4, !tbaa !4
  %41 = add nsw i32 %40, %35
  br label %42

42:                                               ; preds = %37, %33
  %43 = phi i32 [ %41, %37 ], [ %35, %33 ]
  %44 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  store i32 %43, ptr addrspace(3) %5, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %45 = load i32, ptr addrspace(3) %5, align 4, !tbaa !4
  %46 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %44, i32 %2)
  store i32 %45, ptr %46, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

attributes #0 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
