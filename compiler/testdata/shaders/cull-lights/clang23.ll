; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Light = type { <2 x float>, float, float }

@.str = private unnamed_addr constant [7 x i8] c"Lights\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Lists\00", align 1
@Touching = external hidden addrspace(3) global i32, align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.group.id(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.group.id(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %11

10:                                               ; preds = %0
  store i32 0, ptr addrspace(3) @Touching, align 4, !tbaa !8
  br label %11

11:                                               ; preds = %10, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %12 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t.i32(target("dx.RawBuffer", %struct.Light, 0, 0) %2, i32 %8) [ "convergencectrl"(token %1) ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 12
  %14 = load float, ptr %13, align 1, !tbaa !9
  %15 = fcmp reassoc nnan ninf nsz arcp afn ogt float %14, 1.005000e+00
  br i1 %15, label %16, label %33

16:                                               ; preds = %11
  %17 = load <2 x float>, ptr %12, align 1, !tbaa !11
  %18 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %7 to <2 x float>
  %19 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %18, splat (float 4.000000e+00)
  %20 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %19, splat (float 4.000000e+00)
  %21 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> %17, <2 x float> %19, <2 x float> %20)
  %22 = getelementptr inbounds nuw i8, ptr %12, i32 8
  %23 = load float, ptr %22, align 1, !tbaa !9
  %24 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %21, %17
  %25 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> nofpclass(nan inf) %24, <2 x float> nofpclass(nan inf) %24)
  %26 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %25)
  %27 = fmul reassoc nnan ninf nsz arcp afn float %23, 3.000000e-01
  %28 = fcmp reassoc nnan ninf nsz arcp afn olt float %26, %27
  br i1 %28, label %29, label %33

29:                                               ; preds = %16
  %30 = and i32 %8, 31
  %31 = shl nuw i32 1, %30
  %32 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) @Touching, i32 %31)
  br label %33

33:                                               ; preds = %29, %16, %11
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br i1 %9, label %34, label %55

34:                                               ; preds = %33
  %35 = shl i32 %6, 4
  %36 = shl i32 %4, 3
  %37 = add i32 %35, %36
  %38 = load i32, ptr addrspace(3) @Touching, align 4, !tbaa !8
  br label %39

39:                                               ; preds = %48, %34
  %40 = phi i32 [ 0, %34 ], [ %50, %48 ]
  %41 = phi i32 [ %38, %34 ], [ %54, %48 ]
  %42 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %43 = icmp ne i32 %41, 0
  %44 = icmp samesign ult i32 %40, 7
  %45 = select i1 %43, i1 %44, i1 false
  br i1 %45, label %48, label %46

46:                                               ; preds = %39
  %47 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %37) [ "convergencectrl"(token %1) ]
  store i32 %40, ptr %47, align 4, !tbaa !8
  br label %55

48:                                               ; preds = %39
  %49 = tail call i32 @llvm.dx.firstbitlow.i32(i32 %41)
  %50 = add nuw nsw i32 %40, 1
  %51 = add i32 %50, %37
  %52 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %51) [ "convergencectrl"(token %42) ]
  store i32 %49, ptr %52, align 4, !tbaa !8
  %53 = add i32 %41, -1
  %54 = and i32 %53, %41
  br label %39, !llvm.loop !12

55:                                               ; preds = %33, %46
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.nclamp.v2f32(<2 x float>, <2 x float>, <2 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.firstbitlow.i32(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t.i32(target("dx.RawBuffer", %struct.Light, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !6, i64 0}
!11 = !{!6, !6, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
