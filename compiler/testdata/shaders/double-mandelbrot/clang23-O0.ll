; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_View = type <{ <2 x double>, <2 x double> }>
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }

@View.cb = internal global target("dx.CBuffer", %__cblayout_View) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @View.cb], section "llvm.metadata"
@Corner = external hidden addrspace(2) global <2 x double>, align 8
@Pitch = external hidden addrspace(2) global <2 x double>, align 8
@View.str = private unnamed_addr constant [5 x i8] c"View\00", align 1
@_ZL5Steps = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Steps\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca %"class.hlsl::RWBuffer", align 4
  %11 = alloca ptr, align 4
  %12 = alloca i32, align 4
  %13 = alloca <3 x i32>, align 4
  %14 = alloca <2 x double>, align 8
  %15 = alloca <2 x double>, align 8
  %16 = alloca i32, align 4
  %17 = alloca <2 x double>, align 8
  %18 = call token @llvm.experimental.convergence.entry()
  %19 = call target("dx.CBuffer", %__cblayout_View) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Viewst(i32 0, i32 0, i32 1, i32 0, ptr @View.str)
  store target("dx.CBuffer", %__cblayout_View) %19, ptr @View.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL5Steps, ptr %4, align 4, !noalias !5
  store i32 0, ptr %5, align 4, !noalias !5
  store i32 0, ptr %6, align 4, !noalias !5
  store i32 1, ptr %7, align 4, !noalias !5
  store i32 0, ptr %8, align 4, !noalias !5
  store ptr @.str, ptr %9, align 4, !noalias !5
  store ptr %10, ptr %3, align 4
  %20 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %20, align 4
  %21 = load i32, ptr %5, align 4, !noalias !5
  %22 = load i32, ptr %6, align 4, !noalias !5
  %23 = load i32, ptr %7, align 4, !noalias !5
  %24 = load i32, ptr %8, align 4, !noalias !5
  %25 = load ptr, ptr %9, align 4, !noalias !5
  %26 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %26, ptr %10, align 4, !noalias !5
  store ptr @_ZL5Steps, ptr %1, align 4
  store ptr %10, ptr %2, align 4
  %27 = load ptr, ptr %1, align 4
  %28 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %29 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %28, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %29, ptr %27, align 4
  %30 = call i32 @llvm.dx.thread.id(i32 0)
  %31 = insertelement <3 x i32> poison, i32 %30, i64 0
  %32 = call i32 @llvm.dx.thread.id(i32 1)
  %33 = insertelement <3 x i32> %31, i32 %32, i64 1
  %34 = call i32 @llvm.dx.thread.id(i32 2)
  %35 = insertelement <3 x i32> %33, i32 %34, i64 2
  store <3 x i32> %35, ptr %13, align 4
  %36 = load <2 x double>, ptr addrspace(2) @Corner, align 8
  %37 = load <2 x double>, ptr addrspace(2) @Pitch, align 8
  %38 = load <3 x i32>, ptr %13, align 4
  %39 = shufflevector <3 x i32> %38, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %40 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %39 to <2 x double>
  %41 = call reassoc nnan ninf nsz arcp afn <2 x double> @llvm.fmuladd.v2f64(<2 x double> %37, <2 x double> %40, <2 x double> %36)
  store <2 x double> %41, ptr %14, align 8
  %42 = load <2 x double>, ptr %14, align 8
  store <2 x double> %42, ptr %15, align 8
  store i32 0, ptr %16, align 4
  br label %43

43:                                               ; preds = %58, %0
  %44 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %18) ]
  %45 = load <2 x double>, ptr %15, align 8
  %46 = load <2 x double>, ptr %15, align 8
  %47 = fmul reassoc nnan ninf nsz arcp afn <2 x double> %45, %46
  store <2 x double> %47, ptr %17, align 8
  %48 = load <2 x double>, ptr %17, align 8
  %49 = extractelement <2 x double> %48, i32 0
  %50 = load <2 x double>, ptr %17, align 8
  %51 = extractelement <2 x double> %50, i32 1
  %52 = fadd reassoc nnan ninf nsz arcp afn double %49, %51
  %53 = fcmp reassoc nnan ninf nsz arcp afn ogt double %52, 4.000000e+00
  br i1 %53, label %74, label %54

54:                                               ; preds = %43
  %55 = load i32, ptr %16, align 4
  %56 = add i32 %55, 1
  store i32 %56, ptr %16, align 4
  %57 = icmp eq i32 %56, 24
  br i1 %57, label %74, label %58

58:                                               ; preds = %54
  %59 = load <2 x double>, ptr %17, align 8
  %60 = extractelement <2 x double> %59, i32 0
  %61 = load <2 x double>, ptr %17, align 8
  %62 = extractelement <2 x double> %61, i32 1
  %63 = fsub reassoc nnan ninf nsz arcp afn double %60, %62
  %64 = insertelement <2 x double> poison, double %63, i32 0
  %65 = load <2 x double>, ptr %15, align 8
  %66 = extractelement <2 x double> %65, i32 0
  %67 = fmul reassoc nnan ninf nsz arcp afn double 2.000000e+00, %66
  %68 = load <2 x double>, ptr %15, align 8
  %69 = extractelement <2 x double> %68, i32 1
  %70 = fmul reassoc nnan ninf nsz arcp afn double %67, %69
  %71 = insertelement <2 x double> %64, double %70, i32 1
  %72 = load <2 x double>, ptr %14, align 8
  %73 = fadd reassoc nnan ninf nsz arcp afn <2 x double> %71, %72
  store <2 x double> %73, ptr %15, align 8
  br label %43, !llvm.loop !10

74:                                               ; preds = %43, %54
  %75 = load i32, ptr %16, align 4
  %76 = load <3 x i32>, ptr %13, align 4
  %77 = extractelement <3 x i32> %76, i32 1
  %78 = mul i32 %77, 8
  %79 = load <3 x i32>, ptr %13, align 4
  %80 = extractelement <3 x i32> %79, i32 0
  %81 = add i32 %78, %80
  store ptr @_ZL5Steps, ptr %11, align 4
  store i32 %81, ptr %12, align 4
  %82 = load ptr, ptr %11, align 4
  %83 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %82, align 4
  %84 = load i32, ptr %12, align 4
  %85 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %83, i32 %84) [ "convergencectrl"(token %18) ]
  store i32 %75, ptr %85, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @View.cb, ptr addrspace(2) @Corner, ptr addrspace(2) @Pitch}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = distinct !{!10, !11}
!11 = !{!"llvm.loop.mustprogress"}
