; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Signal\00", align 1
@Points = external hidden local_unnamed_addr addrspace(3) global [16 x <2 x float>], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <2 x float> @_Z5timesDv2_fS_(<2 x float> noundef nofpclass(nan inf) %0, <2 x float> noundef nofpclass(nan inf) %1) local_unnamed_addr #1 {
  %3 = extractelement <2 x float> %0, i64 0
  %4 = extractelement <2 x float> %1, i64 0
  %5 = extractelement <2 x float> %0, i64 1
  %6 = extractelement <2 x float> %1, i64 1
  %7 = fneg reassoc nnan ninf nsz arcp afn float %5
  %8 = fmul reassoc nnan ninf nsz arcp afn float %6, %7
  %9 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %3, float %4, float %8)
  %10 = insertelement <2 x float> poison, float %9, i64 0
  %11 = shufflevector <2 x float> %1, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %0, <2 x float> %11)
  %13 = insertelement <2 x float> %10, float %12, i64 1
  ret <2 x float> %13
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  br label %4

4:                                                ; preds = %8, %0
  %5 = phi i32 [ %3, %0 ], [ %14, %8 ]
  %6 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %7 = icmp ult i32 %5, 16
  br i1 %7, label %8, label %15

8:                                                ; preds = %4
  %9 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %2, i32 %5) [ "convergencectrl"(token %6) ]
  %10 = load <2 x float>, ptr %9, align 4, !tbaa !8
  %11 = tail call i32 @llvm.bitreverse.i32(i32 %5)
  %12 = lshr exact i32 %11, 25
  %13 = getelementptr inbounds nuw i8, ptr addrspace(3) @Points, i32 %12
  store <2 x float> %10, ptr addrspace(3) %13, align 4, !tbaa !8
  %14 = add nuw nsw i32 %5, 8
  br label %4, !llvm.loop !9

15:                                               ; preds = %4
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.radians.f32(float 1.800000e+02)
  %17 = fneg reassoc nnan ninf nsz arcp afn float %16
  %18 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %18) ]
  %19 = shl i32 %3, 4
  %20 = getelementptr i8, ptr addrspace(3) @Points, i32 %19
  %21 = getelementptr i8, ptr addrspace(3) %20, i32 8
  %22 = load <2 x float>, ptr addrspace(3) %21, align 4, !tbaa !8
  %23 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %22, <2 x float> <float 0.000000e+00, float 1.000000e+00>)
  %24 = insertelement <2 x float> %22, float %23, i64 1
  %25 = load <2 x float>, ptr addrspace(3) %20, align 4, !tbaa !8
  %26 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %25, %24
  store <2 x float> %26, ptr addrspace(3) %21, align 4, !tbaa !8
  %27 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %24, %25
  store <2 x float> %27, ptr addrspace(3) %20, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %18) ]
  %28 = and i32 %3, 1
  %29 = uitofp reassoc nnan ninf nsz arcp afn nneg i32 %28 to float
  %30 = fmul reassoc nnan ninf nsz arcp afn float %29, %17
  %31 = fmul reassoc nnan ninf nsz arcp afn float %30, 5.000000e-01
  %32 = shl i32 %3, 4
  %33 = and i32 %32, -32
  %34 = getelementptr i8, ptr addrspace(3) @Points, i32 %33
  %35 = getelementptr [8 x i8], ptr addrspace(3) %34, i32 %28
  %36 = getelementptr i8, ptr addrspace(3) %35, i32 16
  %37 = load <2 x float>, ptr addrspace(3) %36, align 4, !tbaa !8
  %38 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %31)
  %39 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %31)
  %40 = insertelement <2 x float> poison, float %39, i64 0
  %41 = insertelement <2 x float> %40, float %38, i64 1
  %42 = extractelement <2 x float> %37, i64 0
  %43 = extractelement <2 x float> %37, i64 1
  %44 = fneg reassoc nnan ninf nsz arcp afn float %43
  %45 = fmul reassoc nnan ninf nsz arcp afn float %39, %44
  %46 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %42, float %38, float %45)
  %47 = insertelement <2 x float> poison, float %46, i64 0
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %37, <2 x float> %41)
  %49 = insertelement <2 x float> %47, float %48, i64 1
  %50 = load <2 x float>, ptr addrspace(3) %35, align 4, !tbaa !8
  %51 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %50, %49
  store <2 x float> %51, ptr addrspace(3) %36, align 4, !tbaa !8
  %52 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %49, %50
  store <2 x float> %52, ptr addrspace(3) %35, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %18) ]
  %53 = and i32 %3, 3
  %54 = uitofp reassoc nnan ninf nsz arcp afn nneg i32 %53 to float
  %55 = fmul reassoc nnan ninf nsz arcp afn float %54, %17
  %56 = fmul reassoc nnan ninf nsz arcp afn float %55, 2.500000e-01
  %57 = shl i32 %3, 4
  %58 = and i32 %57, -64
  %59 = getelementptr i8, ptr addrspace(3) @Points, i32 %58
  %60 = getelementptr [8 x i8], ptr addrspace(3) %59, i32 %53
  %61 = getelementptr i8, ptr addrspace(3) %60, i32 32
  %62 = load <2 x float>, ptr addrspace(3) %61, align 4, !tbaa !8
  %63 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %56)
  %64 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %56)
  %65 = insertelement <2 x float> poison, float %64, i64 0
  %66 = insertelement <2 x float> %65, float %63, i64 1
  %67 = extractelement <2 x float> %62, i64 0
  %68 = extractelement <2 x float> %62, i64 1
  %69 = fneg reassoc nnan ninf nsz arcp afn float %68
  %70 = fmul reassoc nnan ninf nsz arcp afn float %64, %69
  %71 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %67, float %63, float %70)
  %72 = insertelement <2 x float> poison, float %71, i64 0
  %73 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %62, <2 x float> %66)
  %74 = insertelement <2 x float> %72, float %73, i64 1
  %75 = load <2 x float>, ptr addrspace(3) %60, align 4, !tbaa !8
  %76 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %75, %74
  store <2 x float> %76, ptr addrspace(3) %61, align 4, !tbaa !8
  %77 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %74, %75
  store <2 x float> %77, ptr addrspace(3) %60, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %18) ]
  %78 = and i32 %3, 7
  %79 = uitofp reassoc nnan ninf nsz arcp afn nneg i32 %78 to float
  %80 = fmul reassoc nnan ninf nsz arcp afn float %79, %17
  %81 = fmul reassoc nnan ninf nsz arcp afn float %80, 1.250000e-01
  %82 = shl i32 %3, 4
  %83 = and i32 %82, -128
  %84 = getelementptr i8, ptr addrspace(3) @Points, i32 %83
  %85 = getelementptr [8 x i8], ptr addrspace(3) %84, i32 %78
  %86 = getelementptr i8, ptr addrspace(3) %85, i32 64
  %87 = load <2 x float>, ptr addrspace(3) %86, align 4, !tbaa !8
  %88 = tail call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %81)
  %89 = tail call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %81)
  %90 = insertelement <2 x float> poison, float %89, i64 0
  %91 = insertelement <2 x float> %90, float %88, i64 1
  %92 = extractelement <2 x float> %87, i64 0
  %93 = extractelement <2 x float> %87, i64 1
  %94 = fneg reassoc nnan ninf nsz arcp afn float %93
  %95 = fmul reassoc nnan ninf nsz arcp afn float %89, %94
  %96 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %92, float %88, float %95)
  %97 = insertelement <2 x float> poison, float %96, i64 0
  %98 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %87, <2 x float> %91)
  %99 = insertelement <2 x float> %97, float %98, i64 1
  %100 = load <2 x float>, ptr addrspace(3) %85, align 4, !tbaa !8
  %101 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %100, %99
  store <2 x float> %101, ptr addrspace(3) %86, align 4, !tbaa !8
  %102 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %99, %100
  store <2 x float> %102, ptr addrspace(3) %85, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %103 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Points, i32 %3
  %104 = load <2 x float>, ptr addrspace(3) %103, align 4, !tbaa !8
  %105 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  store <2 x float> %104, ptr %105, align 4, !tbaa !8
  %106 = add i32 %3, 8
  %107 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Points, i32 %106
  %108 = load <2 x float>, ptr addrspace(3) %107, align 4, !tbaa !8
  %109 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %2, i32 %106) [ "convergencectrl"(token %1) ]
  store <2 x float> %108, ptr %109, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.radians.f32(float) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
