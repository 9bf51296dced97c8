; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Settings = type <{ i32, <2 x i32>, target("dx.Padding", 4), <2 x i32>, target("dx.Padding", 8), <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, i32, target("dx.Padding", 8), %Window }>
%Window = type <{ <2 x i32>, target("dx.Padding", 8), <3 x i32>, i32 }>
%__cblayout_Extra = type <{ target("dx.Padding", 4), <2 x i32>, target("dx.Padding", 12), i32 }>

@Settings.cb = internal global target("dx.CBuffer", %__cblayout_Settings) poison
@Frame = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Jitter = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 4
@Tiles = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 4
@Levels = external hidden local_unnamed_addr addrspace(2) global <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, align 4
@Enabled = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Main = external hidden local_unnamed_addr addrspace(2) global %Window, align 1
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@Extra.cb = internal global target("dx.CBuffer", %__cblayout_Extra) poison
@Range = external hidden local_unnamed_addr addrspace(2) global <2 x i32>, align 4
@Bias = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Extra.str = private unnamed_addr constant [6 x i8] c"Extra\00", align 1
@.str = private unnamed_addr constant [7 x i8] c"Fields\00", align 1
@llvm.compiler.used = appending global [2 x ptr] [ptr @Extra.cb, ptr @Settings.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Extra) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Extrast(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %2, ptr @Settings.cb, align 4
  %3 = tail call target("dx.CBuffer", %__cblayout_Extra) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Extrast(i32 0, i32 1, i32 1, i32 0, ptr nonnull @Extra.str)
  store target("dx.CBuffer", %__cblayout_Extra) %3, ptr @Extra.cb, align 4
  %4 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %5 = load i32, ptr addrspace(2) @Frame, align 4, !tbaa !10
  %6 = insertelement <4 x i32> poison, i32 %5, i64 0
  %7 = load i32, ptr addrspace(2) @Jitter, align 4, !tbaa !11
  %8 = insertelement <4 x i32> %6, i32 %7, i64 1
  %9 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Jitter, i32 4), align 4, !tbaa !11
  %10 = insertelement <4 x i32> %8, i32 %9, i64 2
  %11 = load i32, ptr addrspace(2) @Enabled, align 4, !tbaa !12, !range !14, !noundef !15
  %12 = trunc nuw i32 %11 to i1
  %13 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Tiles, i32 4), align 4
  %14 = select i1 %12, i32 %13, i32 0
  %15 = insertelement <4 x i32> %10, i32 %14, i64 3
  %16 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 0) [ "convergencectrl"(token %1) ]
  store <4 x i32> %15, ptr %16, align 4, !tbaa !11
  %17 = load <4 x i32>, ptr addrspace(2) @Levels, align 16
  %18 = load i32, ptr addrspace(2) @Frame, align 4, !tbaa !10
  %19 = urem i32 %18, 3
  %20 = getelementptr [16 x i8], ptr addrspace(2) @Levels, i32 %19
  %21 = load i32, ptr addrspace(2) %20, align 16, !tbaa !10
  %22 = insertelement <4 x i32> %17, i32 %21, i64 1
  %23 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Levels, i32 32), align 16, !tbaa !10
  %24 = insertelement <4 x i32> %22, i32 %23, i64 2
  %25 = load <1 x i32>, ptr addrspace(2) @Tiles, align 4
  %26 = shufflevector <1 x i32> %25, <1 x i32> poison, <4 x i32> <i32 0, i32 poison, i32 poison, i32 poison>
  %27 = shufflevector <4 x i32> %24, <4 x i32> %26, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %28 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 1) [ "convergencectrl"(token %1) ]
  store <4 x i32> %27, ptr %28, align 4, !tbaa !11
  %29 = load <4 x i32>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 16), align 4
  %30 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 2) [ "convergencectrl"(token %1) ]
  store <4 x i32> %29, ptr %30, align 4, !tbaa !11
  %31 = load <4 x i32>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 4), align 4
  %32 = load i32, ptr addrspace(2) @Range, align 4, !tbaa !11
  %33 = insertelement <4 x i32> %31, i32 %32, i64 1
  %34 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Range, i32 4), align 4, !tbaa !11
  %35 = insertelement <4 x i32> %33, i32 %34, i64 2
  %36 = load i32, ptr addrspace(2) @Bias, align 4, !tbaa !10
  %37 = insertelement <4 x i32> %35, i32 %36, i64 3
  %38 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 3) [ "convergencectrl"(token %1) ]
  store <4 x i32> %37, ptr %38, align 4, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!hlsl.cbs = !{!0, !1}
!dx.valver = !{!2}
!llvm.module.flags = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @Frame, ptr addrspace(2) @Jitter, ptr addrspace(2) @Tiles, ptr addrspace(2) @Levels, ptr addrspace(2) @Enabled, ptr addrspace(2) @Main}
!1 = !{ptr @Extra.cb, ptr addrspace(2) @Range, ptr addrspace(2) @Bias}
!2 = !{i32 1, i32 8}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6, !7, i64 0}
!6 = !{!"__libc_errno", !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C++ TBAA"}
!10 = !{!7, !7, i64 0}
!11 = !{!8, !8, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"bool", !8, i64 0}
!14 = !{i32 0, i32 2}
!15 = !{}
