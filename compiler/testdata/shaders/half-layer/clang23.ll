; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.4-unknown-shadermodel6.4-compute"

@.str = private unnamed_addr constant [7 x i8] c"Inputs\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Weights\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"Outputs\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  br label %2

2:                                                ; preds = %0
  %3 = tail call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = shl i32 %6, 1
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %9 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %5, i32 0) [ "convergencectrl"(token %8) ]
  %10 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %4, i32 %7) [ "convergencectrl"(token %8) ]
  %11 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %5, i32 1) [ "convergencectrl"(token %8) ]
  %12 = or disjoint i32 %7, 1
  %13 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %4, i32 %12) [ "convergencectrl"(token %8) ]
  %14 = load <4 x half>, ptr %9, align 2, !tbaa !9
  %15 = extractelement <4 x half> %14, i64 2
  %16 = extractelement <4 x half> %14, i64 3
  %17 = load <4 x half>, ptr %10, align 2, !tbaa !9
  %18 = extractelement <4 x half> %17, i64 2
  %19 = extractelement <4 x half> %17, i64 3
  %20 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float nofpclass(nan inf) 2.500000e-01, half %15, half %16, half %18, half %19)
  %21 = extractelement <4 x half> %14, i64 0
  %22 = extractelement <4 x half> %14, i64 1
  %23 = extractelement <4 x half> %17, i64 0
  %24 = extractelement <4 x half> %17, i64 1
  %25 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float nofpclass(nan inf) %20, half %21, half %22, half %23, half %24)
  %26 = load <4 x half>, ptr %11, align 2, !tbaa !9
  %27 = extractelement <4 x half> %26, i64 2
  %28 = extractelement <4 x half> %26, i64 3
  %29 = load <4 x half>, ptr %13, align 2, !tbaa !9
  %30 = extractelement <4 x half> %29, i64 2
  %31 = extractelement <4 x half> %29, i64 3
  %32 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float nofpclass(nan inf) %25, half %27, half %28, half %30, half %31)
  %33 = extractelement <4 x half> %26, i64 0
  %34 = extractelement <4 x half> %26, i64 1
  %35 = extractelement <4 x half> %29, i64 0
  %36 = extractelement <4 x half> %29, i64 1
  %37 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float nofpclass(nan inf) %32, half %33, half %34, half %35, half %36)
  %38 = tail call reassoc nnan ninf nsz arcp afn half @llvm.dx.fdot.v4f16(<4 x half> %26, <4 x half> %29)
  %39 = tail call reassoc nnan ninf nsz arcp afn half @llvm.dx.fdot.v4f16(<4 x half> %14, <4 x half> %17)
  %40 = fadd reassoc nnan ninf nsz arcp afn half %39, 2.500000e-01
  %41 = fadd reassoc nnan ninf nsz arcp afn half %38, %40
  %42 = fmul reassoc nnan ninf nsz arcp afn half %41, 1.250000e-01
  %43 = tail call reassoc nnan ninf nsz arcp afn half @llvm.maxnum.f16(half %41, half %42)
  %44 = fpext reassoc nnan ninf nsz arcp afn half %43 to float
  %45 = insertelement <2 x float> poison, float %44, i64 0
  %46 = insertelement <2 x float> %45, float %37, i64 1
  %47 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %3, i32 %6) [ "convergencectrl"(token %1) ]
  store <2 x float> %46, ptr %47, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare half @llvm.dx.fdot.v4f16(<4 x half>, <4 x half>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.maxnum.f16(half, half) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.dot2add(float, half, half, half, half) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
