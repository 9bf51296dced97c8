; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Cells\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Codes\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <3 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_0_0t.i32(target("dx.RawBuffer", <3 x i32>, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load <3 x i32>, ptr %5, align 4, !tbaa !8
  %7 = zext <3 x i32> %6 to <3 x i64>
  %8 = and <3 x i64> %7, splat (i64 1)
  %9 = shl nuw nsw <3 x i64> %7, splat (i64 2)
  %10 = and <3 x i64> %9, splat (i64 8)
  %11 = or disjoint <3 x i64> %10, %8
  %12 = shl nuw nsw <3 x i64> %7, splat (i64 4)
  %13 = and <3 x i64> %12, splat (i64 64)
  %14 = or disjoint <3 x i64> %13, %11
  %15 = shl nuw nsw <3 x i64> %7, splat (i64 6)
  %16 = and <3 x i64> %15, splat (i64 512)
  %17 = or disjoint <3 x i64> %16, %14
  %18 = shl nuw nsw <3 x i64> %7, splat (i64 8)
  %19 = and <3 x i64> %18, splat (i64 4096)
  %20 = or disjoint <3 x i64> %19, %17
  %21 = shl nuw nsw <3 x i64> %7, splat (i64 10)
  %22 = and <3 x i64> %21, splat (i64 32768)
  %23 = or disjoint <3 x i64> %22, %20
  %24 = shl nuw nsw <3 x i64> %7, splat (i64 12)
  %25 = and <3 x i64> %24, splat (i64 262144)
  %26 = or <3 x i64> %25, %23
  %27 = shl nuw nsw <3 x i64> %7, splat (i64 14)
  %28 = and <3 x i64> %27, splat (i64 2097152)
  %29 = or <3 x i64> %28, %26
  %30 = shl nuw nsw <3 x i64> %7, splat (i64 16)
  %31 = and <3 x i64> %30, splat (i64 16777216)
  %32 = or <3 x i64> %31, %29
  %33 = shl nuw nsw <3 x i64> %7, splat (i64 18)
  %34 = and <3 x i64> %33, splat (i64 134217728)
  %35 = or <3 x i64> %34, %32
  %36 = shl nuw nsw <3 x i64> %7, splat (i64 20)
  %37 = and <3 x i64> %36, splat (i64 1073741824)
  %38 = or <3 x i64> %37, %35
  %39 = shl nuw nsw <3 x i64> %7, splat (i64 22)
  %40 = and <3 x i64> %39, splat (i64 8589934592)
  %41 = or <3 x i64> %40, %38
  %42 = shl nuw nsw <3 x i64> %7, splat (i64 24)
  %43 = and <3 x i64> %42, splat (i64 68719476736)
  %44 = or <3 x i64> %43, %41
  %45 = shl nuw nsw <3 x i64> %7, splat (i64 26)
  %46 = and <3 x i64> %45, splat (i64 549755813888)
  %47 = or <3 x i64> %46, %44
  %48 = shl nuw nsw <3 x i64> %7, splat (i64 28)
  %49 = and <3 x i64> %48, splat (i64 4398046511104)
  %50 = or <3 x i64> %49, %47
  %51 = shl nuw nsw <3 x i64> %7, splat (i64 30)
  %52 = and <3 x i64> %51, splat (i64 35184372088832)
  %53 = or <3 x i64> %52, %50
  %54 = shl nuw <3 x i64> %7, splat (i64 32)
  %55 = and <3 x i64> %54, splat (i64 281474976710656)
  %56 = or <3 x i64> %55, %53
  %57 = shl <3 x i64> %7, splat (i64 34)
  %58 = and <3 x i64> %57, splat (i64 2251799813685248)
  %59 = or <3 x i64> %58, %56
  %60 = shl <3 x i64> %7, splat (i64 36)
  %61 = and <3 x i64> %60, splat (i64 18014398509481984)
  %62 = or <3 x i64> %61, %59
  %63 = shl <3 x i64> %7, splat (i64 38)
  %64 = and <3 x i64> %63, splat (i64 144115188075855872)
  %65 = or <3 x i64> %64, %62
  %66 = shl <3 x i64> %7, splat (i64 40)
  %67 = and <3 x i64> %66, splat (i64 1152921504606846976)
  %68 = or <3 x i64> %67, %65
  %69 = extractelement <3 x i64> %68, i64 0
  %70 = extractelement <3 x i64> %68, i64 1
  %71 = shl i64 %70, 1
  %72 = or i64 %71, %69
  %73 = extractelement <3 x i64> %68, i64 2
  %74 = shl i64 %73, 2
  %75 = or i64 %72, %74
  %76 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  store i64 %75, ptr %76, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_0_0t.i32(target("dx.RawBuffer", <3 x i32>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!8 = !{!6, !6, i64 0}
