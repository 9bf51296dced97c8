; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Bounds = type { <3 x float>, <3 x float> }

@.str = private unnamed_addr constant [7 x i8] c"Points\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Box\00", align 1
@Partial = external hidden local_unnamed_addr addrspace(3) global [16 x %struct.Bounds], align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z5merge6BoundsS_(ptr dead_on_unwind noalias nofree writable writeonly sret(%struct.Bounds) align 1 captures(none) initializes((0, 24)) %0, ptr nofree noundef readonly align 1 captures(none) dead_on_return %1, ptr nofree noundef readonly align 1 captures(none) dead_on_return %2) local_unnamed_addr #1 {
  %4 = load <3 x float>, ptr %1, align 1, !tbaa !8
  %5 = load <3 x float>, ptr %2, align 1, !tbaa !8
  %6 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %4, <3 x float> %5)
  store <3 x float> %6, ptr %0, align 1, !tbaa !8
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %8 = getelementptr inbounds nuw i8, ptr %1, i32 12
  %9 = load <3 x float>, ptr %8, align 1, !tbaa !8
  %10 = getelementptr inbounds nuw i8, ptr %2, i32 12
  %11 = load <3 x float>, ptr %10, align 1, !tbaa !8
  %12 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %9, <3 x float> %11)
  store <3 x float> %12, ptr %7, align 1, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #3 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <3 x float>, ptr %5, align 4, !tbaa !8
  %7 = getelementptr inbounds nuw [24 x i8], ptr addrspace(3) @Partial, i32 %4
  store <3 x float> %6, ptr addrspace(3) %7, align 1, !tbaa !8
  %8 = load <3 x float>, ptr %5, align 4, !tbaa !8
  %9 = getelementptr inbounds nuw i8, ptr addrspace(3) %7, i32 12
  store <3 x float> %8, ptr addrspace(3) %9, align 1, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br label %10

10:                                               ; preds = %0
  %11 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %12 = icmp ult i32 %4, 8
  br i1 %12, label %15, label %24

13:                                               ; preds = %46, %48
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %14 = icmp eq i32 %4, 0
  br i1 %14, label %57, label %62

15:                                               ; preds = %10
  %16 = load <3 x float>, ptr addrspace(3) %7, align 1, !tbaa !8
  %17 = load <3 x float>, ptr addrspace(3) %9, align 1, !tbaa !8
  %18 = getelementptr i8, ptr addrspace(3) %7, i32 192
  %19 = load <3 x float>, ptr addrspace(3) %18, align 1, !tbaa !8
  %20 = getelementptr i8, ptr addrspace(3) %7, i32 204
  %21 = load <3 x float>, ptr addrspace(3) %20, align 1, !tbaa !8
  %22 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %16, <3 x float> %19)
  %23 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %17, <3 x float> %21)
  store <3 x float> %22, ptr addrspace(3) %7, align 1, !tbaa !8
  store <3 x float> %23, ptr addrspace(3) %9, align 1, !tbaa !8
  br label %24

24:                                               ; preds = %15, %10
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %25 = icmp ult i32 %4, 4
  br i1 %25, label %26, label %35

26:                                               ; preds = %24
  %27 = load <3 x float>, ptr addrspace(3) %7, align 1, !tbaa !8
  %28 = load <3 x float>, ptr addrspace(3) %9, align 1, !tbaa !8
  %29 = getelementptr i8, ptr addrspace(3) %7, i32 96
  %30 = load <3 x float>, ptr addrspace(3) %29, align 1, !tbaa !8
  %31 = getelementptr i8, ptr addrspace(3) %7, i32 108
  %32 = load <3 x float>, ptr addrspace(3) %31, align 1, !tbaa !8
  %33 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %27, <3 x float> %30)
  %34 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %28, <3 x float> %32)
  store <3 x float> %33, ptr addrspace(3) %7, align 1, !tbaa !8
  store <3 x float> %34, ptr addrspace(3) %9, align 1, !tbaa !8
  br label %35

35:                                               ; preds = %26, %24
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %36 = icmp ult i32 %4, 2
  br i1 %36, label %37, label %46

37:                                               ; preds = %35
  %38 = load <3 x float>, ptr addrspace(3) %7, align 1, !tbaa !8
  %39 = load <3 x float>, ptr addrspace(3) %9, align 1, !tbaa !8
  %40 = getelementptr i8, ptr addrspace(3) %7, i32 48
  %41 = load <3 x float>, ptr addrspace(3) %40, align 1, !tbaa !8
  %42 = getelementptr i8, ptr addrspace(3) %7, i32 60
  %43 = load <3 x float>, ptr addrspace(3) %42, align 1, !tbaa !8
  %44 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %38, <3 x float> %41)
  %45 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %39, <3 x float> %43)
  store <3 x float> %44, ptr addrspace(3) %7, align 1, !tbaa !8
  store <3 x float> %45, ptr addrspace(3) %9, align 1, !tbaa !8
  br label %46

46:                                               ; preds = %37, %35
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %47 = icmp eq i32 %4, 0
  br i1 %47, label %48, label %13

48:                                               ; preds = %46
  %49 = load <3 x float>, ptr addrspace(3) %7, align 1, !tbaa !8
  %50 = load <3 x float>, ptr addrspace(3) %9, align 1, !tbaa !8
  %51 = getelementptr i8, ptr addrspace(3) %7, i32 24
  %52 = load <3 x float>, ptr addrspace(3) %51, align 1, !tbaa !8
  %53 = getelementptr i8, ptr addrspace(3) %7, i32 36
  %54 = load <3 x float>, ptr addrspace(3) %53, align 1, !tbaa !8
  %55 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %49, <3 x float> %52)
  %56 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %50, <3 x float> %54)
  store <3 x float> %55, ptr addrspace(3) %7, align 1, !tbaa !8
  store <3 x float> %56, ptr addrspace(3) %9, align 1, !tbaa !8
  br label %13

57:                                               ; preds = %13
  %58 = load <3 x float>, ptr addrspace(3) @Partial, align 1, !tbaa !8
  %59 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %3, i32 0) [ "convergencectrl"(token %1) ]
  store <3 x float> %58, ptr %59, align 4, !tbaa !8
  %60 = load <3 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Partial, i32 12), align 1, !tbaa !8
  %61 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %3, i32 1) [ "convergencectrl"(token %1) ]
  store <3 x float> %60, ptr %61, align 4, !tbaa !8
  br label %62

62:                                               ; preds = %13, %57
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
