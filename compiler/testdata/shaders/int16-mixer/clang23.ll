; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

@.str = private unnamed_addr constant [7 x i8] c"Voices\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Mixed\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <2 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <2 x i16>, ptr %5, align 2, !tbaa !9
  %7 = add i32 %4, 8
  %8 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0) %2, i32 %7) [ "convergencectrl"(token %1) ]
  %9 = load <2 x i16>, ptr %8, align 2
  %10 = shufflevector <2 x i16> %9, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  %11 = ashr <2 x i16> %10, splat (i16 2)
  %12 = sub <2 x i16> %10, %11
  %13 = sext <2 x i16> %6 to <2 x i32>
  %14 = sext <2 x i16> %12 to <2 x i32>
  %15 = add nsw <2 x i32> %14, %13
  %16 = tail call <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %15, <2 x i32> splat (i32 -32768), <2 x i32> splat (i32 32767))
  %17 = trunc <2 x i32> %16 to <2 x i16>
  %18 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t.i32(target("dx.RawBuffer", <2 x i16>, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store <2 x i16> %17, ptr %18, align 2, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t.i32(target("dx.RawBuffer", <2 x i16>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
