; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Partial = hidden local_unnamed_addr addrspace(3) global [16 x i32] zeroinitializer, align 4

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #0 {
  %1 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %3 = tail call i32 @llvm.dx.group.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = shl i32 %3, 5
  %6 = add i32 %5, %4
  %7 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %6)
  %8 = load i32, ptr %7, align 4, !tbaa !4
  %9 = add i32 %6, 16
  %10 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %9)
  %11 = load i32, ptr %10, align 4, !tbaa !4
  %12 = add i32 %11, %8
  %13 = getelementptr inbounds nuw i32, ptr addrspace(3) @Partial, i32 %4
  store i32 %12, ptr addrspace(3) %13, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %14 = icmp ult i32 %4, 8
  br i1 %14, label %15, label %20

15:                                               ; preds = %0
  %16 = getelementptr i8, ptr addrspace(3) %13, i32 32
  %17 = load i32, ptr addrspace(3) %16, align 4, !tbaa !4
  %18 = load i32, ptr addrspace(3) %13, align 4, !tbaa !4
  %19 = add i32 %18, %17
  store i32 %19, ptr addrspace(3) %13, align 4, !tbaa !4
  br label %20

20:                                               ; preds = %15, %0
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %21 = icmp ult i32 %4, 4
  br i1 %21, label %22, label %27

22:                                               ; preds = %20
  %23 = getelementptr i8, ptr addrspace(3) %13, i32 16
  %24 = load i32, ptr addrspace(3) %23, align 4, !tbaa !4
  %25 = load i32, ptr addrspace(3) %13, align 4, !tbaa !4
  %26 = add i32 %25, %24
  store i32 %26, ptr addrspace(3) %13, align 4, !tbaa !4
  br label %27

27:                                               ; preds = %22, %20
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %28 = icmp ult i32 %4, 2
  br i1 %28, label %29, label %34

29:                                               ; preds = %27
  %30 = getelementptr i8, ptr addrspace(3) %13, i32 8
  %31 = load i32, ptr addrspace(3) %30, align 4, !tbaa !4
  %32 = load i32, ptr addrspace(3) %13, align 4, !tbaa !4
  %33 = add i32 %32, %31
  store i32 %33, ptr addrspace(3) %13, align 4, !tbaa !4
  br label %34

34:                                               ; preds = %29, %27
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %35 = icmp eq i32 %4, 0
  br i1 %35, label %36, label %41

36:                                               ; preds = %34
  %37 = getelementptr i8, ptr addrspace(3) %13, i32 4
  %38 = load i32, ptr addrspace(3) %37, align 4, !tbaa !4
  %39 = load i32, ptr addrspace(3) %13, align 4, !tbaa !4
  %40 = add i32 %39, %38
  store i32 %40, ptr addrspace(3) %13, align 4, !tbaa !4
  br label %41

41:                                               ; preds = %36, %34
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %42 = icmp eq i32 %4, 0
  br i1 %42, label %43, label %46

43:                                               ; preds = %41
  %44 = load i32, ptr addrspace(3) @Partial, align 4, !tbaa !4
  %45 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %3)
  store i32 %44, ptr %45, align 4, !tbaa !4
  br label %46

46:                                               ; preds = %41, %43
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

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
