; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [8 x i8] c"Encoded\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Normals\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load i32, ptr %5, align 4, !tbaa !8
  %7 = shl i32 %6, 16
  %8 = insertelement <2 x i32> poison, i32 %7, i64 0
  %9 = insertelement <2 x i32> %8, i32 %6, i64 1
  %10 = ashr <2 x i32> %9, splat (i32 16)
  %11 = sitofp reassoc nnan ninf nsz arcp afn <2 x i32> %10 to <2 x float>
  %12 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %11, splat (float f0x38000100)
  %13 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %12, <2 x float> splat (float -1.000000e+00))
  %14 = extractelement <2 x float> %13, i64 0
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %14)
  %16 = extractelement <2 x float> %13, i64 1
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %16)
  %18 = fadd reassoc nnan ninf nsz arcp afn float %17, %15
  %19 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %18
  %20 = fneg reassoc nnan ninf nsz arcp afn float %19
  %21 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %20)
  %22 = insertelement <2 x float> poison, float %21, i64 0
  %23 = shufflevector <2 x float> %22, <2 x float> poison, <2 x i32> zeroinitializer
  %24 = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %13, zeroinitializer
  %25 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %23
  %26 = select reassoc nnan ninf nsz arcp afn <2 x i1> %24, <2 x float> %25, <2 x float> %23
  %27 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %26, %13
  %28 = shufflevector <2 x float> %27, <2 x float> poison, <3 x i32> <i32 0, i32 poison, i32 poison>
  %29 = shufflevector <2 x float> %27, <2 x float> poison, <3 x i32> <i32 poison, i32 1, i32 poison>
  %30 = shufflevector <3 x float> %28, <3 x float> %29, <3 x i32> <i32 0, i32 4, i32 poison>
  %31 = insertelement <3 x float> %30, float %19, i64 2
  %32 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %31)
  %33 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store <3 x float> %32, ptr %33, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!9 = !{!6, !6, i64 0}
