; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_View = type <{ <2 x double>, <2 x double> }>

@View.cb = internal global target("dx.CBuffer", %__cblayout_View) poison
@Corner = external hidden local_unnamed_addr addrspace(2) global <2 x double>, align 8
@Pitch = external hidden local_unnamed_addr addrspace(2) global <2 x double>, align 8
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@.str = private unnamed_addr constant [6 x i8] c"Steps\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @View.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, argmem: write, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @View.str)
  store target("dx.CBuffer", %__cblayout_View) %2, ptr @View.cb, align 4
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = insertelement <2 x i32> poison, i32 %3, i64 0
  %5 = tail call i32 @llvm.dx.thread.id(i32 1)
  %6 = insertelement <2 x i32> %4, i32 %5, i64 1
  %7 = load <2 x double>, ptr addrspace(2) @Corner, align 8, !tbaa !9
  %8 = load <2 x double>, ptr addrspace(2) @Pitch, align 8, !tbaa !9
  %9 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %6 to <2 x double>
  %10 = tail call reassoc nnan ninf nsz arcp afn <2 x double> @llvm.fmuladd.v2f64(<2 x double> %8, <2 x double> %9, <2 x double> %7)
  %11 = fmul reassoc nnan ninf nsz arcp afn <2 x double> %10, %10
  %12 = extractelement <2 x double> %11, i64 0
  %13 = extractelement <2 x double> %11, i64 1
  %14 = fadd reassoc nnan ninf nsz arcp afn double %12, %13
  %15 = fcmp reassoc nnan ninf nsz arcp afn ogt double %14, 4.000000e+00
  br i1 %15, label %37, label %19

16:                                               ; preds = %19
  %17 = add nuw nsw i32 %20, 1
  %18 = icmp eq i32 %17, 24
  br i1 %18, label %37, label %19

19:                                               ; preds = %0, %16
  %20 = phi i32 [ %17, %16 ], [ 1, %0 ]
  %21 = phi <2 x double> [ %31, %16 ], [ %10, %0 ]
  %22 = phi double [ %33, %16 ], [ %12, %0 ]
  %23 = phi double [ %34, %16 ], [ %13, %0 ]
  %24 = fsub reassoc nnan ninf nsz arcp afn double %22, %23
  %25 = insertelement <2 x double> poison, double %24, i64 0
  %26 = extractelement <2 x double> %21, i64 0
  %27 = fmul reassoc nnan ninf nsz arcp afn double %26, 2.000000e+00
  %28 = extractelement <2 x double> %21, i64 1
  %29 = fmul reassoc nnan ninf nsz arcp afn double %27, %28
  %30 = insertelement <2 x double> %25, double %29, i64 1
  %31 = fadd reassoc nnan ninf nsz arcp afn <2 x double> %30, %10
  %32 = fmul reassoc nnan ninf nsz arcp afn <2 x double> %31, %31
  %33 = extractelement <2 x double> %32, i64 0
  %34 = extractelement <2 x double> %32, i64 1
  %35 = fadd reassoc nnan ninf nsz arcp afn double %33, %34
  %36 = fcmp reassoc nnan ninf nsz arcp afn ogt double %35, 4.000000e+00
  br i1 %36, label %37, label %16

37:                                               ; preds = %19, %16, %0
  %38 = phi i32 [ 0, %0 ], [ 24, %16 ], [ %20, %19 ]
  %39 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %40 = shl i32 %5, 3
  %41 = add i32 %40, %3
  %42 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %39, i32 %41) [ "convergencectrl"(token %1) ]
  store i32 %38, ptr %42, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, argmem: write, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="8,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @View.cb, ptr addrspace(2) @Corner, ptr addrspace(2) @Pitch}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!6, !6, i64 0}
