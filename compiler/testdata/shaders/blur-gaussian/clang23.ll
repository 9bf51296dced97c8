; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Blurred\00", align 1
@Row = external hidden local_unnamed_addr addrspace(3) global [12 x <4 x float>], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.group.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = shl nsw i32 %3, 3
  %6 = add i32 %5, -2
  br label %7

7:                                                ; preds = %30, %0
  %8 = phi i32 [ %4, %0 ], [ %36, %30 ]
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %10 = icmp slt i32 %8, 12
  br i1 %10, label %30, label %11

11:                                               ; preds = %7
  %12 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %13 = getelementptr [16 x i8], ptr addrspace(3) @Row, i32 %4
  %14 = getelementptr i8, ptr addrspace(3) %13, i32 32
  %15 = load <4 x float>, ptr addrspace(3) %13, align 4, !tbaa !8
  %16 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %15, splat (float 6.136000e-02)
  %17 = getelementptr i8, ptr addrspace(3) %13, i32 16
  %18 = load <4 x float>, ptr addrspace(3) %17, align 4, !tbaa !8
  %19 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %18, <4 x float> splat (float 2.447700e-01), <4 x float> %16)
  %20 = load <4 x float>, ptr addrspace(3) %14, align 4, !tbaa !8
  %21 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %20, <4 x float> splat (float 3.877400e-01), <4 x float> %19)
  %22 = getelementptr i8, ptr addrspace(3) %13, i32 48
  %23 = load <4 x float>, ptr addrspace(3) %22, align 4, !tbaa !8
  %24 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %23, <4 x float> splat (float 2.447700e-01), <4 x float> %21)
  %25 = getelementptr i8, ptr addrspace(3) %13, i32 64
  %26 = load <4 x float>, ptr addrspace(3) %25, align 4, !tbaa !8
  %27 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %26, <4 x float> splat (float 6.136000e-02), <4 x float> %24)
  %28 = add i32 %5, %4
  %29 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %12, i32 %28) [ "convergencectrl"(token %1) ]
  store <4 x float> %27, ptr %29, align 4, !tbaa !8
  ret void

30:                                               ; preds = %7
  %31 = add i32 %6, %8
  %32 = tail call i32 @llvm.dx.sclamp.i32(i32 %31, i32 0, i32 15)
  %33 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %2, i32 %32) [ "convergencectrl"(token %9) ]
  %34 = load <4 x float>, ptr %33, align 4, !tbaa !8
  %35 = getelementptr inbounds [16 x i8], ptr addrspace(3) @Row, i32 %8
  store <4 x float> %34, ptr addrspace(3) %35, align 4, !tbaa !8
  %36 = add nsw i32 %8, 8
  br label %7, !llvm.loop !9
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
