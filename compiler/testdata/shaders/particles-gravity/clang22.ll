; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Bodies\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Pulls\00", align 1
@Tile = hidden local_unnamed_addr addrspace(3) global [4 x <4 x float>] zeroinitializer, align 16

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z7attractRDv3_fS_Dv4_f(ptr noalias noundef nonnull align 16 captures(none) dereferenceable(16) %0, <3 x float> noundef nofpclass(nan inf) %1, <4 x float> noundef nofpclass(nan inf) %2) local_unnamed_addr #0 {
  %4 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %5 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %1
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %5)
  %7 = fadd reassoc nnan ninf nsz arcp afn float %6, 0x3F847AE140000000
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %7)
  %9 = extractelement <4 x float> %2, i64 3
  %10 = fmul reassoc nnan ninf nsz arcp afn float %8, %8
  %11 = fmul reassoc nnan ninf nsz arcp afn float %10, %9
  %12 = fmul reassoc nnan ninf nsz arcp afn float %11, %8
  %13 = insertelement <3 x float> poison, float %12, i64 0
  %14 = shufflevector <3 x float> %13, <3 x float> poison, <3 x i32> zeroinitializer
  %15 = load <3 x float>, ptr %0, align 16, !tbaa !8
  %16 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %5, <3 x float> %14, <3 x float> %15)
  store <3 x float> %16, ptr %0, align 16, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #3 {
  %1 = tail call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0) %1, i32 %2)
  %5 = load <4 x float>, ptr %4, align 16
  %6 = getelementptr inbounds nuw <4 x float>, ptr addrspace(3) @Tile, i32 %3
  br label %7

7:                                                ; preds = %0, %7
  %8 = phi i1 [ true, %0 ], [ false, %7 ]
  %9 = phi i32 [ 0, %0 ], [ 4, %7 ]
  %10 = phi <3 x float> [ zeroinitializer, %0 ], [ %65, %7 ]
  %11 = add i32 %9, %3
  %12 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0) %1, i32 %11)
  %13 = load <4 x float>, ptr %12, align 16, !tbaa !8
  store <4 x float> %13, ptr addrspace(3) %6, align 16, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %14 = load <4 x float>, ptr addrspace(3) @Tile, align 16, !tbaa !8
  %15 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %14, %5
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %17 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %16, <3 x float> %16)
  %18 = fadd reassoc nnan ninf nsz arcp afn float %17, 0x3F847AE140000000
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %18)
  %20 = extractelement <4 x float> %14, i64 3
  %21 = fmul reassoc nnan ninf nsz arcp afn float %19, %19
  %22 = fmul reassoc nnan ninf nsz arcp afn float %21, %20
  %23 = fmul reassoc nnan ninf nsz arcp afn float %22, %19
  %24 = insertelement <3 x float> poison, float %23, i64 0
  %25 = shufflevector <3 x float> %24, <3 x float> poison, <3 x i32> zeroinitializer
  %26 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %16, <3 x float> %25, <3 x float> %10)
  %27 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 16), align 16, !tbaa !8
  %28 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %27, %5
  %29 = shufflevector <4 x float> %28, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %30 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %29, <3 x float> %29)
  %31 = fadd reassoc nnan ninf nsz arcp afn float %30, 0x3F847AE140000000
  %32 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %31)
  %33 = extractelement <4 x float> %27, i64 3
  %34 = fmul reassoc nnan ninf nsz arcp afn float %32, %32
  %35 = fmul reassoc nnan ninf nsz arcp afn float %34, %33
  %36 = fmul reassoc nnan ninf nsz arcp afn float %35, %32
  %37 = insertelement <3 x float> poison, float %36, i64 0
  %38 = shufflevector <3 x float> %37, <3 x float> poison, <3 x i32> zeroinitializer
  %39 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %29, <3 x float> %38, <3 x float> %26)
  %40 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 32), align 16, !tbaa !8
  %41 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %40, %5
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %43 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %42, <3 x float> %42)
  %44 = fadd reassoc nnan ninf nsz arcp afn float %43, 0x3F847AE140000000
  %45 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %44)
  %46 = extractelement <4 x float> %40, i64 3
  %47 = fmul reassoc nnan ninf nsz arcp afn float %45, %45
  %48 = fmul reassoc nnan ninf nsz arcp afn float %47, %46
  %49 = fmul reassoc nnan ninf nsz arcp afn float %48, %45
  %50 = insertelement <3 x float> poison, float %49, i64 0
  %51 = shufflevector <3 x float> %50, <3 x float> poison, <3 x i32> zeroinitializer
  %52 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %42, <3 x float> %51, <3 x float> %39)
  %53 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 48), align 16, !tbaa !8
  %54 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %53, %5
  %55 = shufflevector <4 x float> %54, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %56 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %55, <3 x float> %55)
  %57 = fadd reassoc nnan ninf nsz arcp afn float %56, 0x3F847AE140000000
  %58 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %57)
  %59 = extractelement <4 x float> %53, i64 3
  %60 = fmul reassoc nnan ninf nsz arcp afn float %58, %58
  %61 = fmul reassoc nnan ninf nsz arcp afn float %60, %59
  %62 = fmul reassoc nnan ninf nsz arcp afn float %61, %58
  %63 = insertelement <3 x float> poison, float %62, i64 0
  %64 = shufflevector <3 x float> %63, <3 x float> poison, <3 x i32> zeroinitializer
  %65 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %55, <3 x float> %64, <3 x float> %52)
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %8, label %7, label %66, !llvm.loop !9

66:                                               ; preds = %7
  %67 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %68 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t(target("dx.RawBuffer", <3 x float>, 1, 0) %67, i32 %2)
  store <3 x float> %65, ptr %68, align 16, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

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
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
