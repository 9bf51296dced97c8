; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Step = type <{ <3 x float>, float, float, float }>
%struct.Particle = type { <3 x float>, float, <3 x float>, float }

@Step.cb = internal global target("dx.CBuffer", %__cblayout_Step) poison
@Gravity = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 4
@Seconds = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Drag = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Bounce = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@.str = private unnamed_addr constant [10 x i8] c"Particles\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Step.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Step) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Stepst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem: none)
define hidden void @_Z6bounceRfS_(ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %0, ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %1) local_unnamed_addr #2 {
  %3 = load float, ptr %0, align 4, !tbaa !9
  %4 = fcmp reassoc nnan ninf nsz arcp afn olt float %3, 0.000000e+00
  br i1 %4, label %5, label %11

5:                                                ; preds = %2
  %6 = fneg reassoc nnan ninf nsz arcp afn float %3
  store float %6, ptr %0, align 4, !tbaa !9
  %7 = load float, ptr addrspace(2) @Bounce, align 4, !tbaa !9
  %8 = fneg reassoc nnan ninf nsz arcp afn float %7
  %9 = load float, ptr %1, align 4, !tbaa !9
  %10 = fmul reassoc nnan ninf nsz arcp afn float %9, %8
  store float %10, ptr %1, align 4, !tbaa !9
  br label %11

11:                                               ; preds = %5, %2
  ret void
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #3 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Step) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Stepst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Step.str)
  store target("dx.CBuffer", %__cblayout_Step) %2, ptr @Step.cb, align 4
  %3 = tail call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <3 x float>, ptr %5, align 1, !tbaa !11
  %7 = getelementptr inbounds nuw i8, ptr %5, i32 12
  %8 = load float, ptr %7, align 1, !tbaa !9
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 16
  %10 = load <3 x float>, ptr %9, align 1, !tbaa !11
  %11 = getelementptr inbounds nuw i8, ptr %5, i32 28
  %12 = load float, ptr %11, align 1, !tbaa !9
  %13 = load float, ptr addrspace(2) @Seconds, align 4, !tbaa !9
  %14 = fsub reassoc nnan ninf nsz arcp afn float %8, %13
  %15 = fcmp reassoc nnan ninf nsz arcp afn olt float %14, 0.000000e+00
  br i1 %15, label %16, label %22

16:                                               ; preds = %0
  %17 = uitofp reassoc nnan ninf nsz arcp afn i32 %4 to float
  %18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %17)
  %19 = insertelement <3 x float> <float poison, float 4.000000e+00, float poison>, float %18, i64 0
  %20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %17)
  %21 = insertelement <3 x float> %19, float %20, i64 2
  br label %22

22:                                               ; preds = %16, %0
  %23 = phi nsz <3 x float> [ %21, %16 ], [ %10, %0 ]
  %24 = phi nsz <3 x float> [ zeroinitializer, %16 ], [ %6, %0 ]
  %25 = phi nsz float [ 0.000000e+00, %16 ], [ %12, %0 ]
  %26 = phi nsz float [ 3.000000e+00, %16 ], [ %14, %0 ]
  %27 = load <3 x float>, ptr addrspace(2) @Gravity, align 4, !tbaa !11
  %28 = load float, ptr addrspace(2) @Drag, align 4, !tbaa !9
  %29 = fneg reassoc nnan ninf nsz arcp afn float %28
  %30 = insertelement <3 x float> poison, float %29, i64 0
  %31 = shufflevector <3 x float> %30, <3 x float> poison, <3 x i32> zeroinitializer
  %32 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %31, <3 x float> %23, <3 x float> %27)
  %33 = insertelement <3 x float> poison, float %13, i64 0
  %34 = shufflevector <3 x float> %33, <3 x float> poison, <3 x i32> zeroinitializer
  %35 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %32, <3 x float> %34, <3 x float> %23)
  %36 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %35, <3 x float> %34, <3 x float> %24)
  %37 = extractelement <3 x float> %36, i64 1
  %38 = extractelement <3 x float> %35, i64 1
  %39 = fcmp reassoc nnan ninf nsz arcp afn olt float %37, 0.000000e+00
  %40 = fneg reassoc nnan ninf nsz arcp afn float %37
  %41 = load float, ptr addrspace(2) @Bounce, align 4
  %42 = fneg reassoc nnan ninf nsz arcp afn float %41
  %43 = select nnan ninf i1 %39, float %40, float %37
  %44 = select ninf i1 %39, float %42, float 1.000000e+00
  %45 = fmul reassoc nnan arcp afn float %38, %44
  %46 = insertelement <3 x float> %36, float %43, i64 1
  %47 = insertelement <3 x float> %35, float %45, i64 1
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %26)
  %49 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 1.000000e-01, float %25, float %48)
  %50 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store <3 x float> %46, ptr %50, align 1, !tbaa !11
  %51 = getelementptr inbounds nuw i8, ptr %50, i32 12
  store float %26, ptr %51, align 1, !tbaa !9
  %52 = getelementptr inbounds nuw i8, ptr %50, i32 16
  store <3 x float> %47, ptr %52, align 1, !tbaa !11
  %53 = getelementptr inbounds nuw i8, ptr %50, i32 28
  store float %49, ptr %53, align 1, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Step.cb, ptr addrspace(2) @Gravity, ptr addrspace(2) @Seconds, ptr addrspace(2) @Drag, ptr addrspace(2) @Bounce}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = !{!7, !7, i64 0}
