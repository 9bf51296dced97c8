; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Scene = type <{ <3 x float>, float, <{ [2 x <{ %Light, target("dx.Padding", 4) }>], %Light }> }>
%Light = type <{ <3 x float>, float, <3 x float> }>
%struct.Surface = type { <3 x float>, <3 x float> }

@Scene.cb = internal global target("dx.CBuffer", %__cblayout_Scene) poison
@Eye = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 4
@Gloss = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Lights = external hidden local_unnamed_addr addrspace(2) global <{ [2 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, align 1
@Scene.str = private unnamed_addr constant [6 x i8] c"Scene\00", align 1
@.str = private unnamed_addr constant [9 x i8] c"Surfaces\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Colors\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Scene.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Scenest(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem: none)
define hidden void @_Z5shade7SurfaceDv3_fRfS1_(ptr nofree noundef readonly align 1 captures(none) dead_on_return %0, <3 x float> noundef nofpclass(nan inf) %1, ptr noalias nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %2, ptr noalias nofree noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %3) local_unnamed_addr #2 {
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %6 = load <3 x float>, ptr %5, align 1, !tbaa !9
  %7 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %6)
  %8 = load <3 x float>, ptr addrspace(2) @Eye, align 4, !tbaa !9
  %9 = load <3 x float>, ptr %0, align 1, !tbaa !9
  %10 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %8, %9
  %11 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %10)
  %12 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %11, %1
  %13 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %12)
  %14 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> %1)
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %14)
  store float %15, ptr %2, align 4, !tbaa !10
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> %13)
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %16, float 1.000000e-03)
  %18 = load float, ptr addrspace(2) @Gloss, align 4, !tbaa !10
  %19 = fmul reassoc nnan ninf nsz arcp afn float %18, 8.000000e+00
  %20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %17, float %19)
  store float %20, ptr %3, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #3

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Scenest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Scene.str)
  store target("dx.CBuffer", %__cblayout_Scene) %2, ptr @Scene.cb, align 4
  %3 = tail call target("dx.RawBuffer", %struct.Surface, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Surfaces_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Surfaces_0_0t.i32(target("dx.RawBuffer", %struct.Surface, 0, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <3 x float>, ptr %5, align 1, !tbaa !9
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 12
  %8 = load <3 x float>, ptr %7, align 1, !tbaa !9
  %9 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %8)
  %10 = load <3 x float>, ptr addrspace(2) @Eye, align 4, !tbaa !9, !noalias !12
  %11 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %10, %6
  %12 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %11)
  %13 = load float, ptr addrspace(2) @Gloss, align 4, !tbaa !10, !noalias !12
  %14 = fmul reassoc nnan ninf nsz arcp afn float %13, 8.000000e+00
  br label %15

15:                                               ; preds = %0, %15
  %16 = phi <3 x float> [ splat (float 3.000000e-02), %0 ], [ %48, %15 ]
  %17 = phi i32 [ 0, %0 ], [ %49, %15 ]
  %18 = getelementptr [32 x i8], ptr addrspace(2) @Lights, i32 %17
  %19 = load <3 x float>, ptr addrspace(2) %18, align 4, !tbaa !9
  %20 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %19, %6
  %21 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %20)
  %22 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %12, %21
  %23 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %22)
  %24 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> nofpclass(nan inf) %21)
  %25 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %24)
  %26 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %9, <3 x float> %23)
  %27 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %26, float 1.000000e-03)
  %28 = tail call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %27, float %14)
  %29 = getelementptr inbounds nuw i8, ptr addrspace(2) %18, i32 12
  %30 = load float, ptr addrspace(2) %29, align 4, !tbaa !10
  %31 = fadd reassoc nnan ninf nsz arcp afn float %30, 4.000000e+00
  %32 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %20, <3 x float> nofpclass(nan inf) %20)
  %33 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %32)
  %34 = fdiv reassoc nnan ninf nsz arcp afn float %33, %31
  %35 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %34)
  %36 = fmul reassoc nnan ninf nsz arcp afn float %35, %35
  %37 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %35, float -2.000000e+00, float 3.000000e+00)
  %38 = fmul reassoc nnan ninf nsz arcp afn float %36, %37
  %39 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %38
  %40 = getelementptr inbounds nuw i8, ptr addrspace(2) %18, i32 16
  %41 = load <3 x float>, ptr addrspace(2) %40, align 4, !tbaa !9
  %42 = fadd reassoc nnan ninf nsz arcp afn float %28, %25
  %43 = insertelement <3 x float> poison, float %42, i64 0
  %44 = shufflevector <3 x float> %43, <3 x float> poison, <3 x i32> zeroinitializer
  %45 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %44, %41
  %46 = insertelement <3 x float> poison, float %39, i64 0
  %47 = shufflevector <3 x float> %46, <3 x float> poison, <3 x i32> zeroinitializer
  %48 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %45, <3 x float> %47, <3 x float> %16)
  %49 = add nuw nsw i32 %17, 1
  %50 = icmp eq i32 %49, 3
  br i1 %50, label %51, label %15, !llvm.loop !16

51:                                               ; preds = %15
  %52 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %53 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %52, i32 %4) [ "convergencectrl"(token %1) ]
  store <3 x float> %48, ptr %53, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Surface, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Surfaces_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Surfaces_0_0t.i32(target("dx.RawBuffer", %struct.Surface, 0, 0), i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Scene.cb, ptr addrspace(2) @Eye, ptr addrspace(2) @Gloss, ptr addrspace(2) @Lights}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !7, i64 0}
!12 = !{!13, !15}
!13 = distinct !{!13, !14, !"_Z5shade7SurfaceDv3_fRfS1_: argument 0"}
!14 = distinct !{!14, !"_Z5shade7SurfaceDv3_fRfS1_"}
!15 = distinct !{!15, !14, !"_Z5shade7SurfaceDv3_fRfS1_: argument 1"}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
