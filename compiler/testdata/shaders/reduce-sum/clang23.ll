; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Partial = external hidden local_unnamed_addr addrspace(3) global [16 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.group.id(i32 0)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = shl i32 %4, 5
  %7 = add i32 %6, %5
  %8 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %7) [ "convergencectrl"(token %1) ]
  %9 = load i32, ptr %8, align 4, !tbaa !8
  %10 = add i32 %7, 16
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  %12 = load i32, ptr %11, align 4, !tbaa !8
  %13 = add i32 %12, %9
  %14 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Partial, i32 %5
  store i32 %13, ptr addrspace(3) %14, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br label %15

15:                                               ; preds = %0
  %16 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %17 = icmp ult i32 %5, 8
  br i1 %17, label %20, label %25

18:                                               ; preds = %39, %41
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %16) ]
  %19 = icmp eq i32 %5, 0
  br i1 %19, label %46, label %49

20:                                               ; preds = %15
  %21 = getelementptr i8, ptr addrspace(3) %14, i32 32
  %22 = load i32, ptr addrspace(3) %21, align 4, !tbaa !8
  %23 = load i32, ptr addrspace(3) %14, align 4, !tbaa !8
  %24 = add i32 %23, %22
  store i32 %24, ptr addrspace(3) %14, align 4, !tbaa !8
  br label %25

25:                                               ; preds = %20, %15
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %16) ]
  %26 = icmp ult i32 %5, 4
  br i1 %26, label %27, label %32

27:                                               ; preds = %25
  %28 = getelementptr i8, ptr addrspace(3) %14, i32 16
  %29 = load i32, ptr addrspace(3) %28, align 4, !tbaa !8
  %30 = load i32, ptr addrspace(3) %14, align 4, !tbaa !8
  %31 = add i32 %30, %29
  store i32 %31, ptr addrspace(3) %14, align 4, !tbaa !8
  br label %32

32:                                               ; preds = %27, %25
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %16) ]
  %33 = icmp ult i32 %5, 2
  br i1 %33, label %34, label %39

34:                                               ; preds = %32
  %35 = getelementptr i8, ptr addrspace(3) %14, i32 8
  %36 = load i32, ptr addrspace(3) %35, align 4, !tbaa !8
  %37 = load i32, ptr addrspace(3) %14, align 4, !tbaa !8
  %38 = add i32 %37, %36
  store i32 %38, ptr addrspace(3) %14, align 4, !tbaa !8
  br label %39

39:                                               ; preds = %34, %32
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %16) ]
  %40 = icmp eq i32 %5, 0
  br i1 %40, label %41, label %18

41:                                               ; preds = %39
  %42 = getelementptr i8, ptr addrspace(3) %14, i32 4
  %43 = load i32, ptr addrspace(3) %42, align 4, !tbaa !8
  %44 = load i32, ptr addrspace(3) %14, align 4, !tbaa !8
  %45 = add i32 %44, %43
  store i32 %45, ptr addrspace(3) %14, align 4, !tbaa !8
  br label %18

46:                                               ; preds = %18
  %47 = load i32, ptr addrspace(3) @Partial, align 4, !tbaa !8
  %48 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store i32 %47, ptr %48, align 4, !tbaa !8
  br label %49

49:                                               ; preds = %18, %46
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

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
