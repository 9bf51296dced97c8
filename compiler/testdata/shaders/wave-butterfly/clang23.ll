; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Signal\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"Spectrum\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %5 = call i32 @llvm.dx.wave.getlaneindex() [ "convergencectrl"(token %1) ]
  br label %6

6:                                                ; preds = %0
  %7 = tail call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %8 = load float, ptr %4, align 4, !tbaa !8
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %10 = xor i32 %5, 1
  %11 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.wave.readlane.f32(float %8, i32 %10) [ "convergencectrl"(token %9) ]
  %12 = and i32 %5, 1
  %13 = icmp eq i32 %12, 0
  %14 = fneg reassoc nnan ninf nsz arcp afn float %8
  %15 = select i1 %13, float %8, float %14
  %16 = fadd reassoc nnan ninf nsz arcp afn float %11, %15
  %17 = xor i32 %5, 2
  %18 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.wave.readlane.f32(float %16, i32 %17) [ "convergencectrl"(token %9) ]
  %19 = and i32 %5, 2
  %20 = icmp eq i32 %19, 0
  %21 = fneg reassoc nnan ninf nsz arcp afn float %16
  %22 = select i1 %20, float %16, float %21
  %23 = fadd reassoc nnan ninf nsz arcp afn float %18, %22
  %24 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.x.f32(float %8) [ "convergencectrl"(token %1) ]
  %25 = fadd reassoc nnan ninf nsz arcp afn float %24, %8
  %26 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.y.f32(float %8) [ "convergencectrl"(token %1) ]
  %27 = fadd reassoc nnan ninf nsz arcp afn float %25, %26
  %28 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.diagonal.f32(float %8) [ "convergencectrl"(token %1) ]
  %29 = fadd reassoc nnan ninf nsz arcp afn float %27, %28
  %30 = insertelement <2 x float> poison, float %23, i64 0
  %31 = insertelement <2 x float> %30, float %29, i64 1
  %32 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %7, i32 %3) [ "convergencectrl"(token %1) ]
  store <2 x float> %31, ptr %32, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.getlaneindex() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.wave.readlane.f32(float, i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.x.f32(float) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.y.f32(float) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.diagonal.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = !{!6, !6, i64 0}
