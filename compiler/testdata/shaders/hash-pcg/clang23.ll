; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Hashes\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef <3 x i32> @_Z3mixDv3_j(<3 x i32> noundef %0) local_unnamed_addr #1 {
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

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = insertelement <3 x i32> poison, i32 %3, i64 0
  %5 = tail call i32 @llvm.dx.thread.id(i32 1)
  %6 = insertelement <3 x i32> %4, i32 %5, i64 1
  %7 = tail call i32 @llvm.dx.thread.id(i32 2)
  %8 = insertelement <3 x i32> %6, i32 %7, i64 2
  %9 = mul <3 x i32> %8, splat (i32 1664525)
  %10 = add <3 x i32> %9, splat (i32 1013904223)
  %11 = extractelement <3 x i32> %10, i64 1
  %12 = extractelement <3 x i32> %10, i64 2
  %13 = mul i32 %11, %12
  %14 = extractelement <3 x i32> %10, i64 0
  %15 = add i32 %13, %14
  %16 = insertelement <3 x i32> poison, i32 %15, i64 0
  %17 = mul i32 %15, %12
  %18 = add i32 %17, %11
  %19 = insertelement <3 x i32> %16, i32 %18, i64 1
  %20 = mul i32 %18, %15
  %21 = add i32 %20, %12
  %22 = insertelement <3 x i32> %19, i32 %21, i64 2
  %23 = lshr <3 x i32> %22, splat (i32 16)
  %24 = xor <3 x i32> %23, %22
  %25 = shufflevector <3 x i32> %24, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %26 = shufflevector <3 x i32> %24, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %27 = mul <2 x i32> %25, %26
  %28 = shufflevector <2 x i32> %27, <2 x i32> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %29 = shufflevector <3 x i32> %24, <3 x i32> poison, <3 x i32> <i32 2, i32 0, i32 poison>
  %30 = add <3 x i32> %28, %29
  %31 = shufflevector <3 x i32> %24, <3 x i32> %30, <3 x i32> <i32 4, i32 1, i32 3>
  %32 = shl i32 %7, 3
  %33 = shl i32 %5, 2
  %34 = add i32 %33, %3
  %35 = add i32 %34, %32
  %36 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t.i32(target("dx.RawBuffer", <3 x i32>, 1, 0) %2, i32 %35) [ "convergencectrl"(token %1) ]
  store <3 x i32> %31, ptr %36, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t.i32(target("dx.RawBuffer", <3 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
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
!8 = !{!6, !6, i64 0}
