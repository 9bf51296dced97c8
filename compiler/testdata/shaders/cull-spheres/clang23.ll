; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Frustum = type <{ [6 x <4 x float>] }>

@Frustum.cb = internal global target("dx.CBuffer", %__cblayout_Frustum) poison
@Planes = external hidden local_unnamed_addr addrspace(2) global [6 x <4 x float>], align 4
@Frustum.str = private unnamed_addr constant [8 x i8] c"Frustum\00", align 1
@.str = private unnamed_addr constant [8 x i8] c"Spheres\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Visible\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Frustum.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frustum) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Frustumst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem: none)
define hidden noundef i1 @_Z6insideDv3_ff(<3 x float> noundef nofpclass(nan inf) %0, float noundef nofpclass(nan inf) %1) local_unnamed_addr #2 {
  %3 = fsub reassoc nnan ninf nsz arcp afn float -5.000000e-04, %1
  %4 = load <4 x float>, ptr addrspace(2) @Planes, align 4
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %5, <3 x float> %0)
  %7 = extractelement <4 x float> %4, i64 3
  %8 = fadd reassoc nnan ninf nsz arcp afn float %6, %7
  %9 = fcmp reassoc nnan ninf nsz arcp afn uge float %8, %3
  br i1 %9, label %10, label %46

10:                                               ; preds = %2
  %11 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 16), align 4
  %12 = shufflevector <4 x float> %11, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %13 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %12, <3 x float> %0)
  %14 = extractelement <4 x float> %11, i64 3
  %15 = fadd reassoc nnan ninf nsz arcp afn float %13, %14
  %16 = fcmp reassoc nnan ninf nsz arcp afn uge float %15, %3
  br i1 %16, label %17, label %46

17:                                               ; preds = %10
  %18 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 32), align 4
  %19 = shufflevector <4 x float> %18, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %20 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %19, <3 x float> %0)
  %21 = extractelement <4 x float> %18, i64 3
  %22 = fadd reassoc nnan ninf nsz arcp afn float %20, %21
  %23 = fcmp reassoc nnan ninf nsz arcp afn uge float %22, %3
  br i1 %23, label %24, label %46

24:                                               ; preds = %17
  %25 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 48), align 4
  %26 = shufflevector <4 x float> %25, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %27 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %26, <3 x float> %0)
  %28 = extractelement <4 x float> %25, i64 3
  %29 = fadd reassoc nnan ninf nsz arcp afn float %27, %28
  %30 = fcmp reassoc nnan ninf nsz arcp afn uge float %29, %3
  br i1 %30, label %31, label %46

31:                                               ; preds = %24
  %32 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 64), align 4
  %33 = shufflevector <4 x float> %32, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %34 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %33, <3 x float> %0)
  %35 = extractelement <4 x float> %32, i64 3
  %36 = fadd reassoc nnan ninf nsz arcp afn float %34, %35
  %37 = fcmp reassoc nnan ninf nsz arcp afn uge float %36, %3
  br i1 %37, label %38, label %46

38:                                               ; preds = %31
  %39 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 80), align 4
  %40 = shufflevector <4 x float> %39, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %41 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %40, <3 x float> %0)
  %42 = extractelement <4 x float> %39, i64 3
  %43 = fadd reassoc nnan ninf nsz arcp afn float %41, %42
  %44 = fcmp reassoc nnan ninf nsz arcp afn uge float %43, %3
  br i1 %44, label %45, label %46

45:                                               ; preds = %38
  br label %46

46:                                               ; preds = %45, %38, %31, %24, %17, %10, %2
  %47 = phi i1 [ false, %2 ], [ true, %45 ], [ false, %10 ], [ false, %38 ], [ false, %17 ], [ false, %31 ], [ false, %24 ]
  ret i1 %47
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #3 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Frustum) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Frustumst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Frustum.str)
  store target("dx.CBuffer", %__cblayout_Frustum) %2, ptr @Frustum.cb, align 4
  %3 = tail call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call i32 @llvm.dx.thread.id(i32 0)
  %6 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %3, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load <4 x float>, ptr %6, align 4, !tbaa !9
  %8 = shufflevector <4 x float> %7, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %9 = extractelement <4 x float> %7, i64 3
  %10 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %9)
  %11 = fmul reassoc nnan ninf nsz arcp afn float %10, 2.500000e-01
  %12 = fsub reassoc nnan ninf nsz arcp afn float -5.000000e-04, %11
  %13 = load <4 x float>, ptr addrspace(2) @Planes, align 4
  %14 = shufflevector <4 x float> %13, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %14, <3 x float> nofpclass(nan inf) %8)
  %16 = extractelement <4 x float> %13, i64 3
  %17 = fadd reassoc nnan ninf nsz arcp afn float %15, %16
  %18 = fcmp reassoc nnan ninf nsz arcp afn olt float %17, %12
  br i1 %18, label %60, label %19

19:                                               ; preds = %0
  %20 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 16), align 4
  %21 = shufflevector <4 x float> %20, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %22 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %21, <3 x float> nofpclass(nan inf) %8)
  %23 = extractelement <4 x float> %20, i64 3
  %24 = fadd reassoc nnan ninf nsz arcp afn float %22, %23
  %25 = fcmp reassoc nnan ninf nsz arcp afn olt float %24, %12
  br i1 %25, label %60, label %26

26:                                               ; preds = %19
  %27 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 32), align 4
  %28 = shufflevector <4 x float> %27, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %29 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %28, <3 x float> nofpclass(nan inf) %8)
  %30 = extractelement <4 x float> %27, i64 3
  %31 = fadd reassoc nnan ninf nsz arcp afn float %29, %30
  %32 = fcmp reassoc nnan ninf nsz arcp afn olt float %31, %12
  br i1 %32, label %60, label %33

33:                                               ; preds = %26
  %34 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 48), align 4
  %35 = shufflevector <4 x float> %34, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %36 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %35, <3 x float> nofpclass(nan inf) %8)
  %37 = extractelement <4 x float> %34, i64 3
  %38 = fadd reassoc nnan ninf nsz arcp afn float %36, %37
  %39 = fcmp reassoc nnan ninf nsz arcp afn olt float %38, %12
  br i1 %39, label %60, label %40

40:                                               ; preds = %33
  %41 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 64), align 4
  %42 = shufflevector <4 x float> %41, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %43 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %42, <3 x float> nofpclass(nan inf) %8)
  %44 = extractelement <4 x float> %41, i64 3
  %45 = fadd reassoc nnan ninf nsz arcp afn float %43, %44
  %46 = fcmp reassoc nnan ninf nsz arcp afn olt float %45, %12
  br i1 %46, label %60, label %47

47:                                               ; preds = %40
  %48 = load <4 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Planes, i32 80), align 4
  %49 = shufflevector <4 x float> %48, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %49, <3 x float> nofpclass(nan inf) %8)
  %51 = extractelement <4 x float> %48, i64 3
  %52 = fadd reassoc nnan ninf nsz arcp afn float %50, %51
  %53 = fcmp reassoc nnan ninf nsz arcp afn olt float %52, %12
  br i1 %53, label %60, label %54

54:                                               ; preds = %47
  %55 = lshr i32 %5, 5
  %56 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %4, i32 %55) [ "convergencectrl"(token %1) ]
  %57 = and i32 %5, 31
  %58 = shl nuw i32 1, %57
  %59 = tail call i32 @llvm.dx.interlocked.or.i32.p0(ptr nonnull %56, i32 %58)
  br label %60

60:                                               ; preds = %0, %19, %26, %33, %40, %47, %54
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Frustum.cb, ptr addrspace(2) @Planes}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
