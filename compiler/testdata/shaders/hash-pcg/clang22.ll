; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Hashes\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef <3 x i32> @_Z3mixDv3_j(<3 x i32> noundef %0) local_unnamed_addr #0 {
  %2 = mul <3 x i32> %0, splat (i32 1664525)
  %3 = add <3 x i32> %2, splat (i32 1013904223)
  %4 = extractelement <3 x i32> %3, i64 1
  %5 = extractelement <3 x i32> %3, i64 2
  %6 = mul i32 %4, %5
  %7 = extractelement <3 x i32> %3, i64 0
  %8 = add i32 %6, %7
  %9 = insertelement <3 x i32> poison, i32 %8, i64 0
  %10 = mul i32 %8, %5
  %11 = add i32 %10, %4
  %12 = insertelement <3 x i32> %9, i32 %11, i64 1
  %13 = mul i32 %11, %8
  %14 = add i32 %13, %5
  %15 = insertelement <3 x i32> %12, i32 %14, i64 2
  %16 = lshr <3 x i32> %15, splat (i32 16)
  %17 = xor <3 x i32> %16, %15
  %18 = shufflevector <3 x i32> %17, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %19 = shufflevector <3 x i32> %17, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %20 = mul <2 x i32> %18, %19
  %21 = shufflevector <2 x i32> %20, <2 x i32> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %22 = shufflevector <3 x i32> %17, <3 x i32> poison, <3 x i32> <i32 2, i32 0, i32 poison>
  %23 = add <3 x i32> %21, %22
  %24 = shufflevector <3 x i32> %17, <3 x i32> %23, <3 x i32> <i32 4, i32 1, i32 3>
  ret <3 x i32> %24
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = insertelement <3 x i32> poison, i32 %2, i64 0
  %4 = tail call i32 @llvm.dx.thread.id(i32 1)
  %5 = insertelement <3 x i32> %3, i32 %4, i64 1
  %6 = tail call i32 @llvm.dx.thread.id(i32 2)
  %7 = insertelement <3 x i32> %5, i32 %6, i64 2
  %8 = mul <3 x i32> %7, splat (i32 1664525)
  %9 = add <3 x i32> %8, splat (i32 1013904223)
  %10 = extractelement <3 x i32> %9, i64 1
  %11 = extractelement <3 x i32> %9, i64 2
  %12 = mul i32 %10, %11
  %13 = extractelement <3 x i32> %9, i64 0
  %14 = add i32 %12, %13
  %15 = insertelement <3 x i32> poison, i32 %14, i64 0
  %16 = mul i32 %14, %11
  %17 = add i32 %16, %10
  %18 = insertelement <3 x i32> %15, i32 %17, i64 1
  %19 = mul i32 %17, %14
  %20 = add i32 %19, %11
  %21 = insertelement <3 x i32> %18, i32 %20, i64 2
  %22 = lshr <3 x i32> %21, splat (i32 16)
  %23 = xor <3 x i32> %22, %21
  %24 = shufflevector <3 x i32> %23, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %25 = shufflevector <3 x i32> %23, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %26 = mul <2 x i32> %24, %25
  %27 = shufflevector <2 x i32> %26, <2 x i32> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %28 = shufflevector <3 x i32> %23, <3 x i32> poison, <3 x i32> <i32 2, i32 0, i32 poison>
  %29 = add <3 x i32> %27, %28
  %30 = shufflevector <3 x i32> %23, <3 x i32> %29, <3 x i32> <i32 4, i32 1, i32 3>
  %31 = shl i32 %6, 3
  %32 = shl i32 %4, 2
  %33 = add i32 %32, %2
  %34 = add i32 %33, %31
  %35 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t(target("dx.RawBuffer", <3 x i32>, 1, 0) %1, i32 %34)
  store <3 x i32> %30, ptr %35, align 16, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t(target("dx.RawBuffer", <3 x i32>, 1, 0), i32) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
