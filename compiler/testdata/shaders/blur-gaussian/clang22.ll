; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Blurred\00", align 1
@Row = hidden local_unnamed_addr addrspace(3) global [12 x <4 x float>] zeroinitializer, align 16

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #0 {
  %1 = tail call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.group.id(i32 0)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = shl nsw i32 %2, 3
  %5 = icmp slt i32 %3, 12
  br i1 %5, label %6, label %8

6:                                                ; preds = %0
  %7 = add i32 %4, -2
  br label %27

8:                                                ; preds = %27, %0
  %9 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %10 = getelementptr <4 x float>, ptr addrspace(3) @Row, i32 %3
  %11 = getelementptr i8, ptr addrspace(3) %10, i32 32
  %12 = load <4 x float>, ptr addrspace(3) %10, align 16, !tbaa !8
  %13 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %12, splat (float 0x3FAF6A9400000000)
  %14 = getelementptr i8, ptr addrspace(3) %10, i32 16
  %15 = load <4 x float>, ptr addrspace(3) %14, align 16, !tbaa !8
  %16 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %15, <4 x float> splat (float 0x3FCF549FA0000000), <4 x float> %13)
  %17 = load <4 x float>, ptr addrspace(3) %11, align 16, !tbaa !8
  %18 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %17, <4 x float> splat (float 0x3FD8D0BB60000000), <4 x float> %16)
  %19 = getelementptr i8, ptr addrspace(3) %10, i32 48
  %20 = load <4 x float>, ptr addrspace(3) %19, align 16, !tbaa !8
  %21 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %20, <4 x float> splat (float 0x3FCF549FA0000000), <4 x float> %18)
  %22 = getelementptr i8, ptr addrspace(3) %10, i32 64
  %23 = load <4 x float>, ptr addrspace(3) %22, align 16, !tbaa !8
  %24 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %23, <4 x float> splat (float 0x3FAF6A9400000000), <4 x float> %21)
  %25 = add i32 %4, %3
  %26 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %9, i32 %25)
  store <4 x float> %24, ptr %26, align 16, !tbaa !8
  ret void

27:                                               ; preds = %6, %27
  %28 = phi i32 [ %3, %6 ], [ %34, %27 ]
  %29 = add i32 %7, %28
  %30 = tail call i32 @llvm.dx.sclamp.i32(i32 %29, i32 0, i32 15)
  %31 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %1, i32 %30)
  %32 = load <4 x float>, ptr %31, align 16, !tbaa !8
  %33 = getelementptr inbounds <4 x float>, ptr addrspace(3) @Row, i32 %28
  store <4 x float> %32, ptr addrspace(3) %33, align 16, !tbaa !8
  %34 = add nsw i32 %28, 8
  %35 = icmp slt i32 %28, 4
  br i1 %35, label %27, label %8, !llvm.loop !9
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #2

attributes #0 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!6, !6, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
