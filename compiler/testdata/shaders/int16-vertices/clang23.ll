; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%struct.Small = type { <3 x i16>, i16, <2 x i16> }
%struct.Large = type { <3 x float>, <2 x float> }

@.str = private unnamed_addr constant [7 x i8] c"Packed\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"Unpacked\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", %struct.Small, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Smalls_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Smalls_0_0t.i32(target("dx.RawBuffer", %struct.Small, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <3 x i16>, ptr %5, align 1, !tbaa !9
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 6
  %8 = load i16, ptr %7, align 1, !tbaa !10
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %10 = load <2 x i16>, ptr %9, align 1, !tbaa !9
  %11 = uitofp reassoc nnan ninf nsz arcp afn <3 x i16> %6 to <3 x float>
  %12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %11, splat (float f0x37800080)
  %13 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %12, <3 x float> splat (float 2.000000e+01), <3 x float> splat (float -1.000000e+01))
  %14 = call noundef nonnull align 1 dereferenceable(20) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t.i32(target("dx.RawBuffer", %struct.Large, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store <3 x float> %13, ptr %14, align 1, !tbaa !9
  %15 = sitofp reassoc nnan ninf nsz arcp afn <2 x i16> %10 to <2 x float>
  %16 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %15, splat (float f0x38000100)
  %17 = lshr i16 %8, 13
  %18 = uitofp reassoc nnan ninf nsz arcp afn nneg i16 %17 to float
  %19 = insertelement <2 x float> poison, float %18, i64 0
  %20 = shufflevector <2 x float> %19, <2 x float> poison, <2 x i32> zeroinitializer
  %21 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %20, %16
  %22 = getelementptr inbounds nuw i8, ptr %14, i32 12
  store <2 x float> %21, ptr %22, align 1, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Small, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Smalls_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Smalls_0_0t.i32(target("dx.RawBuffer", %struct.Small, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t.i32(target("dx.RawBuffer", %struct.Large, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"short", !7, i64 0}
