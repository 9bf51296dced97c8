; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Kept\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Count\00", align 1
@PerWave = external hidden local_unnamed_addr addrspace(3) global [8 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load i32, ptr %6, align 4, !tbaa !8
  %8 = icmp sgt i32 %7, 0
  %9 = call i32 @llvm.dx.wave.get.lane.count() [ "convergencectrl"(token %1) ]
  %10 = udiv i32 %5, %9
  %11 = call i32 @llvm.dx.wave.prefix.bit.count(i1 %8) [ "convergencectrl"(token %1) ]
  %12 = call i32 @llvm.dx.wave.active.countbits(i1 %8) [ "convergencectrl"(token %1) ]
  %13 = call i1 @llvm.dx.wave.is.first.lane() [ "convergencectrl"(token %1) ]
  br i1 %13, label %14, label %16

14:                                               ; preds = %0
  %15 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @PerWave, i32 %10
  store i32 %12, ptr addrspace(3) %15, align 4, !tbaa !8
  br label %16

16:                                               ; preds = %14, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %17 = icmp ugt i32 %9, %5
  br i1 %17, label %18, label %20

18:                                               ; preds = %20, %16
  %19 = phi i32 [ %11, %16 ], [ %25, %20 ]
  br i1 %8, label %28, label %30

20:                                               ; preds = %16, %20
  %21 = phi i32 [ %26, %20 ], [ 0, %16 ]
  %22 = phi i32 [ %25, %20 ], [ %11, %16 ]
  %23 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @PerWave, i32 %21
  %24 = load i32, ptr addrspace(3) %23, align 4, !tbaa !8
  %25 = add i32 %24, %22
  %26 = add nuw i32 %21, 1
  %27 = icmp ult i32 %26, %10
  br i1 %27, label %20, label %18, !llvm.loop !9

28:                                               ; preds = %18
  %29 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %19) [ "convergencectrl"(token %1) ]
  store i32 %7, ptr %29, align 4, !tbaa !8
  br label %30

30:                                               ; preds = %28, %18
  %31 = icmp eq i32 %5, 31
  br i1 %31, label %32, label %36

32:                                               ; preds = %30
  %33 = zext i1 %8 to i32
  %34 = add i32 %19, %33
  %35 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %4, i32 0) [ "convergencectrl"(token %1) ]
  store i32 %34, ptr %35, align 4, !tbaa !8
  br label %36

36:                                               ; preds = %30, %32
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare i32 @llvm.dx.wave.get.lane.count() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.bit.count(i1) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.active.countbits(i1) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare i1 @llvm.dx.wave.is.first.lane() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
