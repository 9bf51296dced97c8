; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Bins\00", align 1
@Local = external hidden addrspace(3) global [8 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z5binOfDv3_f(<3 x float> noundef nofpclass(nan inf) %0) local_unnamed_addr #1 {
  %2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %0, <3 x float> <float 2.126000e-01, float 7.152000e-01, float 7.220000e-02>)
  %3 = fcmp reassoc nnan ninf nsz arcp afn olt float %2, 5.000000e-03
  br i1 %3, label %11, label %4

4:                                                ; preds = %1
  %5 = tail call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %2)
  %6 = fmul reassoc nnan ninf nsz arcp afn float %5, f0x3EAAAAAB
  %7 = fadd reassoc nnan ninf nsz arcp afn float %6, 1.000000e+00
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %7)
  %9 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %8, float 6.000000e+00, float 1.000000e+00)
  %10 = fptoui float %9 to i32
  br label %11

11:                                               ; preds = %1, %4
  %12 = phi i32 [ %10, %4 ], [ 0, %1 ]
  ret i32 %12
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = icmp ult i32 %5, 8
  br i1 %6, label %7, label %9

7:                                                ; preds = %0
  %8 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Local, i32 %5
  store i32 0, ptr addrspace(3) %8, align 4, !tbaa !8
  br label %9

9:                                                ; preds = %7, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %10 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %11 = load <3 x float>, ptr %10, align 4
  %12 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> nofpclass(nan inf) %11, <3 x float> <float 2.126000e-01, float 7.152000e-01, float 7.220000e-02>)
  %13 = fcmp reassoc nnan ninf nsz arcp afn olt float %12, 5.000000e-03
  br i1 %13, label %21, label %14

14:                                               ; preds = %9
  %15 = tail call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %12)
  %16 = fmul reassoc nnan ninf nsz arcp afn float %15, f0x3EAAAAAB
  %17 = fadd reassoc nnan ninf nsz arcp afn float %16, 1.000000e+00
  %18 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %17)
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %18, float 6.000000e+00, float 1.000000e+00)
  %20 = fptoui float %19 to i32
  br label %21

21:                                               ; preds = %14, %9
  %22 = phi i32 [ %20, %14 ], [ 0, %9 ]
  %23 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Local, i32 %22
  %24 = tail call i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3) %23, i32 1)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br i1 %6, label %25, label %30

25:                                               ; preds = %21
  %26 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %5) [ "convergencectrl"(token %1) ]
  %27 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Local, i32 %5
  %28 = load i32, ptr addrspace(3) %27, align 4, !tbaa !8
  %29 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %26, i32 %28)
  br label %30

30:                                               ; preds = %21, %25
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3), i32) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #7

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
