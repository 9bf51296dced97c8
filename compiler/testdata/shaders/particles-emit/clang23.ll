; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Wishes\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Slots\00", align 1
@_ZL4Seed = internal unnamed_addr global i32 12345, align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none)
define hidden noundef i32 @_Z10nextRandomv() local_unnamed_addr #1 {
  %1 = load i32, ptr @_ZL4Seed, align 4, !tbaa !8
  %2 = shl i32 %1, 13
  %3 = xor i32 %2, %1
  %4 = lshr i32 %3, 17
  %5 = xor i32 %4, %3
  %6 = shl i32 %5, 5
  %7 = xor i32 %6, %5
  store i32 %7, ptr @_ZL4Seed, align 4, !tbaa !8
  ret i32 %7
}

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  br label %4

4:                                                ; preds = %0
  %5 = load i32, ptr @_ZL4Seed, align 4
  %6 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %7 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 0) [ "convergencectrl"(token %6) ]
  %8 = load i32, ptr %7, align 4, !tbaa !8
  br label %9

9:                                                ; preds = %74, %4
  %10 = phi i32 [ %5, %4 ], [ %81, %74 ]
  %11 = phi i32 [ %8, %4 ], [ %85, %74 ]
  %12 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %6) ]
  %13 = icmp eq i32 %11, 0
  br i1 %13, label %14, label %74

14:                                               ; preds = %9
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 1) [ "convergencectrl"(token %6) ]
  %16 = load i32, ptr %15, align 4, !tbaa !8
  br label %17

17:                                               ; preds = %22, %14
  %18 = phi i32 [ %10, %14 ], [ %29, %22 ]
  %19 = phi i32 [ %16, %14 ], [ %33, %22 ]
  %20 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %6) ]
  %21 = icmp eq i32 %19, 0
  br i1 %21, label %34, label %22

22:                                               ; preds = %17
  %23 = tail call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i8 1)
  %24 = shl i32 %18, 13
  %25 = xor i32 %24, %18
  %26 = lshr i32 %25, 17
  %27 = xor i32 %26, %25
  %28 = shl i32 %27, 5
  %29 = xor i32 %28, %27
  store i32 %29, ptr @_ZL4Seed, align 4, !tbaa !8
  %30 = urem i32 %29, 1000
  %31 = insertelement <2 x i32> <i32 1, i32 poison>, i32 %30, i64 1
  %32 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %23) [ "convergencectrl"(token %20) ]
  store <2 x i32> %31, ptr %32, align 4, !tbaa !9
  %33 = add i32 %19, -1
  br label %17, !llvm.loop !10

34:                                               ; preds = %17
  %35 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 2) [ "convergencectrl"(token %6) ]
  %36 = load i32, ptr %35, align 4, !tbaa !8
  br label %37

37:                                               ; preds = %42, %34
  %38 = phi i32 [ %18, %34 ], [ %49, %42 ]
  %39 = phi i32 [ %36, %34 ], [ %53, %42 ]
  %40 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %6) ]
  %41 = icmp eq i32 %39, 0
  br i1 %41, label %54, label %42

42:                                               ; preds = %37
  %43 = tail call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i8 1)
  %44 = shl i32 %38, 13
  %45 = xor i32 %44, %38
  %46 = lshr i32 %45, 17
  %47 = xor i32 %46, %45
  %48 = shl i32 %47, 5
  %49 = xor i32 %48, %47
  store i32 %49, ptr @_ZL4Seed, align 4, !tbaa !8
  %50 = urem i32 %49, 1000
  %51 = insertelement <2 x i32> <i32 2, i32 poison>, i32 %50, i64 1
  %52 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %43) [ "convergencectrl"(token %40) ]
  store <2 x i32> %51, ptr %52, align 4, !tbaa !9
  %53 = add i32 %39, -1
  br label %37, !llvm.loop !10

54:                                               ; preds = %37
  %55 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 3) [ "convergencectrl"(token %6) ]
  %56 = load i32, ptr %55, align 4, !tbaa !8
  br label %57

57:                                               ; preds = %62, %54
  %58 = phi i32 [ %38, %54 ], [ %69, %62 ]
  %59 = phi i32 [ %56, %54 ], [ %73, %62 ]
  %60 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %6) ]
  %61 = icmp eq i32 %59, 0
  br i1 %61, label %86, label %62

62:                                               ; preds = %57
  %63 = tail call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i8 1)
  %64 = shl i32 %58, 13
  %65 = xor i32 %64, %58
  %66 = lshr i32 %65, 17
  %67 = xor i32 %66, %65
  %68 = shl i32 %67, 5
  %69 = xor i32 %68, %67
  store i32 %69, ptr @_ZL4Seed, align 4, !tbaa !8
  %70 = urem i32 %69, 1000
  %71 = insertelement <2 x i32> <i32 3, i32 poison>, i32 %70, i64 1
  %72 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %63) [ "convergencectrl"(token %60) ]
  store <2 x i32> %71, ptr %72, align 4, !tbaa !9
  %73 = add i32 %59, -1
  br label %57, !llvm.loop !10

74:                                               ; preds = %9
  %75 = tail call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i8 1)
  %76 = shl i32 %10, 13
  %77 = xor i32 %76, %10
  %78 = lshr i32 %77, 17
  %79 = xor i32 %78, %77
  %80 = shl i32 %79, 5
  %81 = xor i32 %80, %79
  store i32 %81, ptr @_ZL4Seed, align 4, !tbaa !8
  %82 = urem i32 %81, 1000
  %83 = insertelement <2 x i32> <i32 0, i32 poison>, i32 %82, i64 1
  %84 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %75) [ "convergencectrl"(token %12) ]
  store <2 x i32> %83, ptr %84, align 4, !tbaa !9
  %85 = add i32 %11, -1
  br label %9, !llvm.loop !10

86:                                               ; preds = %57
  ret void
}

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i8) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
