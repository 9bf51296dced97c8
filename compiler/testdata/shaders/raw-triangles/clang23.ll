; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

@_ZL7Indices.0 = internal unnamed_addr global target("dx.RawBuffer", i8, 0, 0) poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Indices\00", align 1
@_ZL8Vertices.0 = internal unnamed_addr global target("dx.RawBuffer", i8, 0, 0) poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Vertices\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Faces\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none)
define hidden noundef <3 x i32> @_Z7cornersj(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = mul i32 %0, 6
  %4 = and i32 %3, -4
  %5 = load target("dx.RawBuffer", i8, 0, 0), ptr @_ZL7Indices.0, align 4, !tbaa !8
  %6 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 %4) [ "convergencectrl"(token %2) ]
  %7 = load <2 x i32>, ptr %6, align 4, !tbaa !10
  %8 = and i32 %3, 2
  %9 = icmp eq i32 %8, 0
  %10 = extractelement <2 x i32> %7, i64 0
  br i1 %9, label %19, label %11

11:                                               ; preds = %1
  %12 = lshr i32 %10, 16
  %13 = insertelement <3 x i32> poison, i32 %12, i64 0
  %14 = extractelement <2 x i32> %7, i64 1
  %15 = and i32 %14, 65535
  %16 = insertelement <3 x i32> %13, i32 %15, i64 1
  %17 = lshr i32 %14, 16
  %18 = insertelement <3 x i32> %16, i32 %17, i64 2
  br label %27

19:                                               ; preds = %1
  %20 = and i32 %10, 65535
  %21 = insertelement <3 x i32> poison, i32 %20, i64 0
  %22 = lshr i32 %10, 16
  %23 = insertelement <3 x i32> %21, i32 %22, i64 1
  %24 = extractelement <2 x i32> %7, i64 1
  %25 = and i32 %24, 65535
  %26 = insertelement <3 x i32> %23, i32 %25, i64 2
  br label %27

27:                                               ; preds = %19, %11
  %28 = phi <3 x i32> [ %18, %11 ], [ %26, %19 ]
  ret <3 x i32> %28
}

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z8positionj(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = mul i32 %0, 20
  %4 = add i32 %3, 8
  %5 = load target("dx.RawBuffer", i8, 0, 0), ptr @_ZL8Vertices.0, align 4, !tbaa !8
  %6 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 %4) [ "convergencectrl"(token %2) ]
  %7 = load <3 x float>, ptr %6, align 4, !tbaa !10
  ret <3 x float> %7
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", i8, 0, 0) %2, ptr @_ZL7Indices.0, align 4, !tbaa !8
  %3 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  store target("dx.RawBuffer", i8, 0, 0) %3, ptr @_ZL8Vertices.0, align 4, !tbaa !8
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = mul i32 %4, 6
  %6 = and i32 %5, -4
  %7 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %2, i32 %6) [ "convergencectrl"(token %1) ]
  %8 = load <2 x i32>, ptr %7, align 4, !tbaa !10
  %9 = and i32 %5, 2
  %10 = icmp eq i32 %9, 0
  %11 = extractelement <2 x i32> %8, i64 0
  br i1 %10, label %20, label %12

12:                                               ; preds = %0
  %13 = lshr i32 %11, 16
  %14 = insertelement <3 x i32> poison, i32 %13, i64 0
  %15 = extractelement <2 x i32> %8, i64 1
  %16 = and i32 %15, 65535
  %17 = insertelement <3 x i32> %14, i32 %16, i64 1
  %18 = lshr i32 %15, 16
  %19 = insertelement <3 x i32> %17, i32 %18, i64 2
  br label %28

20:                                               ; preds = %0
  %21 = and i32 %11, 65535
  %22 = insertelement <3 x i32> poison, i32 %21, i64 0
  %23 = lshr i32 %11, 16
  %24 = insertelement <3 x i32> %22, i32 %23, i64 1
  %25 = extractelement <2 x i32> %8, i64 1
  %26 = and i32 %25, 65535
  %27 = insertelement <3 x i32> %24, i32 %26, i64 2
  br label %28

28:                                               ; preds = %12, %20
  %29 = phi <3 x i32> [ %19, %12 ], [ %27, %20 ]
  %30 = tail call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %31 = extractelement <3 x i32> %29, i64 0
  %32 = mul nsw i32 %31, 20
  %33 = add i32 %32, 8
  %34 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %3, i32 %33) [ "convergencectrl"(token %1) ]
  %35 = load <3 x float>, ptr %34, align 4, !tbaa !10
  %36 = extractelement <3 x i32> %29, i64 1
  %37 = mul nsw i32 %36, 20
  %38 = add i32 %37, 8
  %39 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %3, i32 %38) [ "convergencectrl"(token %1) ]
  %40 = load <3 x float>, ptr %39, align 4, !tbaa !10
  %41 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %40, %35
  %42 = extractelement <3 x i32> %29, i64 2
  %43 = mul nsw i32 %42, 20
  %44 = add i32 %43, 8
  %45 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %3, i32 %44) [ "convergencectrl"(token %1) ]
  %46 = load <3 x float>, ptr %45, align 4, !tbaa !10
  %47 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %46, %35
  %48 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %41, <3 x float> %47)
  %49 = shl i32 %4, 4
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %48, <3 x float> nofpclass(nan inf) %48)
  %51 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %50)
  %52 = fmul reassoc nnan ninf nsz arcp afn float %51, 5.000000e-01
  %53 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %48)
  %54 = shufflevector <3 x float> %53, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %55 = insertelement <4 x float> %54, float %52, i64 3
  %56 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %30, i32 %49) [ "convergencectrl"(token %1) ]
  store <4 x float> %55, ptr %56, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl17ByteAddressBufferE", !6, i64 0}
!10 = !{!6, !6, i64 0}
