; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Bodies\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Pulls\00", align 1
@Tile = external hidden local_unnamed_addr addrspace(3) global [4 x <4 x float>], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z7attractRDv3_fS_Dv4_f(ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(12) %0, <3 x float> noundef nofpclass(nan inf) %1, <4 x float> noundef nofpclass(nan inf) %2) local_unnamed_addr #1 {
  %4 = shufflevector <4 x float> %2, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %5 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %4, %1
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %5)
  %7 = fadd reassoc nnan ninf nsz arcp afn float %6, f0x3C23D70A
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %7)
  %9 = extractelement <4 x float> %2, i64 3
  %10 = fmul reassoc nnan ninf nsz arcp afn float %8, %8
  %11 = fmul reassoc nnan ninf nsz arcp afn float %10, %9
  %12 = fmul reassoc nnan ninf nsz arcp afn float %11, %8
  %13 = insertelement <3 x float> poison, float %12, i64 0
  %14 = shufflevector <3 x float> %13, <3 x float> poison, <3 x i32> zeroinitializer
  %15 = load <3 x float>, ptr %0, align 4, !tbaa !8
  %16 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %5, <3 x float> %14, <3 x float> %15)
  store <3 x float> %16, ptr %0, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %6 = load <4 x float>, ptr %5, align 4
  %7 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) @Tile, i32 %4
  br label %8

8:                                                ; preds = %13, %0
  %9 = phi nsz <3 x float> [ zeroinitializer, %0 ], [ %68, %13 ]
  %10 = phi i32 [ 0, %0 ], [ %69, %13 ]
  %11 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %12 = icmp samesign ult i32 %10, 8
  br i1 %12, label %13, label %70

13:                                               ; preds = %8
  %14 = add i32 %10, %4
  %15 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %2, i32 %14) [ "convergencectrl"(token %11) ]
  %16 = load <4 x float>, ptr %15, align 4, !tbaa !8
  store <4 x float> %16, ptr addrspace(3) %7, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %17 = load <4 x float>, ptr addrspace(3) @Tile, align 4, !tbaa !8
  %18 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %17, %6
  %19 = shufflevector <4 x float> %18, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %19, <3 x float> %19)
  %21 = fadd reassoc nnan ninf nsz arcp afn float %20, f0x3C23D70A
  %22 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %21)
  %23 = extractelement <4 x float> %17, i64 3
  %24 = fmul reassoc nnan ninf nsz arcp afn float %22, %22
  %25 = fmul reassoc nnan ninf nsz arcp afn float %24, %23
  %26 = fmul reassoc nnan ninf nsz arcp afn float %25, %22
  %27 = insertelement <3 x float> poison, float %26, i64 0
  %28 = shufflevector <3 x float> %27, <3 x float> poison, <3 x i32> zeroinitializer
  %29 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %19, <3 x float> %28, <3 x float> %9)
  %30 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 16), align 4, !tbaa !8
  %31 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %30, %6
  %32 = shufflevector <4 x float> %31, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %33 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %32, <3 x float> %32)
  %34 = fadd reassoc nnan ninf nsz arcp afn float %33, f0x3C23D70A
  %35 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %34)
  %36 = extractelement <4 x float> %30, i64 3
  %37 = fmul reassoc nnan ninf nsz arcp afn float %35, %35
  %38 = fmul reassoc nnan ninf nsz arcp afn float %37, %36
  %39 = fmul reassoc nnan ninf nsz arcp afn float %38, %35
  %40 = insertelement <3 x float> poison, float %39, i64 0
  %41 = shufflevector <3 x float> %40, <3 x float> poison, <3 x i32> zeroinitializer
  %42 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %32, <3 x float> %41, <3 x float> %29)
  %43 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 32), align 4, !tbaa !8
  %44 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %43, %6
  %45 = shufflevector <4 x float> %44, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %45, <3 x float> %45)
  %47 = fadd reassoc nnan ninf nsz arcp afn float %46, f0x3C23D70A
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %47)
  %49 = extractelement <4 x float> %43, i64 3
  %50 = fmul reassoc nnan ninf nsz arcp afn float %48, %48
  %51 = fmul reassoc nnan ninf nsz arcp afn float %50, %49
  %52 = fmul reassoc nnan ninf nsz arcp afn float %51, %48
  %53 = insertelement <3 x float> poison, float %52, i64 0
  %54 = shufflevector <3 x float> %53, <3 x float> poison, <3 x i32> zeroinitializer
  %55 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %45, <3 x float> %54, <3 x float> %42)
  %56 = load <4 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tile, i32 48), align 4, !tbaa !8
  %57 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %56, %6
  %58 = shufflevector <4 x float> %57, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %59 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %58, <3 x float> %58)
  %60 = fadd reassoc nnan ninf nsz arcp afn float %59, f0x3C23D70A
  %61 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %60)
  %62 = extractelement <4 x float> %56, i64 3
  %63 = fmul reassoc nnan ninf nsz arcp afn float %61, %61
  %64 = fmul reassoc nnan ninf nsz arcp afn float %63, %62
  %65 = fmul reassoc nnan ninf nsz arcp afn float %64, %61
  %66 = insertelement <3 x float> poison, float %65, i64 0
  %67 = shufflevector <3 x float> %66, <3 x float> poison, <3 x i32> zeroinitializer
  %68 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %58, <3 x float> %67, <3 x float> %55)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %11) ]
  %69 = add nuw nsw i32 %10, 4
  br label %8, !llvm.loop !9

70:                                               ; preds = %8
  %71 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %72 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %71, i32 %3) [ "convergencectrl"(token %1) ]
  store <3 x float> %9, ptr %72, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }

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
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
