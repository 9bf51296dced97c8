; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", float, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x double>, 1, 0), target("dx.RawBuffer", <2 x double>, 1, 0) }
%struct.Running = type <{ i32, double, double }>

@_ZL7Samples = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Samples\00", align 1
@_ZL7Moments = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Moments\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z3addR7Runningd(ptr noalias noundef nonnull align 1 dereferenceable(20) %0, double noundef nofpclass(nan inf) %1) #1 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca ptr, align 4
  %5 = alloca double, align 8
  %6 = alloca double, align 8
  store ptr %0, ptr %4, align 4
  store double %1, ptr %5, align 8
  %7 = load ptr, ptr %4, align 4, !nonnull !4
  %8 = getelementptr inbounds nuw %struct.Running, ptr %7, i32 0, i32 0
  %9 = load i32, ptr %8, align 1
  %10 = add i32 %9, 1
  store i32 %10, ptr %8, align 1
  %11 = load double, ptr %5, align 8
  %12 = load ptr, ptr %4, align 4, !nonnull !4
  %13 = getelementptr inbounds nuw %struct.Running, ptr %12, i32 0, i32 1
  %14 = load double, ptr %13, align 1
  %15 = fsub reassoc nnan ninf nsz arcp afn double %11, %14
  store double %15, ptr %6, align 8
  %16 = load double, ptr %6, align 8
  %17 = load ptr, ptr %4, align 4, !nonnull !4
  %18 = getelementptr inbounds nuw %struct.Running, ptr %17, i32 0, i32 0
  %19 = load i32, ptr %18, align 1
  %20 = uitofp reassoc nnan ninf nsz arcp afn i32 %19 to double
  %21 = fdiv reassoc nnan ninf nsz arcp afn double %16, %20
  %22 = load ptr, ptr %4, align 4, !nonnull !4
  %23 = getelementptr inbounds nuw %struct.Running, ptr %22, i32 0, i32 1
  %24 = load double, ptr %23, align 1
  %25 = fadd reassoc nnan ninf nsz arcp afn double %24, %21
  store double %25, ptr %23, align 1
  %26 = load double, ptr %6, align 8
  %27 = load double, ptr %5, align 8
  %28 = load ptr, ptr %4, align 4, !nonnull !4
  %29 = getelementptr inbounds nuw %struct.Running, ptr %28, i32 0, i32 1
  %30 = load double, ptr %29, align 1
  %31 = fsub reassoc nnan ninf nsz arcp afn double %27, %30
  %32 = load ptr, ptr %4, align 4, !nonnull !4
  %33 = getelementptr inbounds nuw %struct.Running, ptr %32, i32 0, i32 2
  %34 = load double, ptr %33, align 1
  %35 = call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %26, double %31, double %34)
  store double %35, ptr %33, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #2

; Function Attrs: convergent noinline norecurse
define void @main() #3 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca %"class.hlsl::StructuredBuffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca double, align 8
  %28 = alloca double, align 8
  %29 = alloca <3 x i32>, align 4
  %30 = alloca %struct.Running, align 1
  %31 = alloca i32, align 4
  %32 = alloca %struct.Running, align 1
  %33 = alloca %struct.Running, align 1
  %34 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL7Samples, ptr %15, align 4, !noalias !5
  store i32 0, ptr %16, align 4, !noalias !5
  store i32 0, ptr %17, align 4, !noalias !5
  store i32 1, ptr %18, align 4, !noalias !5
  store i32 0, ptr %19, align 4, !noalias !5
  store ptr @.str, ptr %20, align 4, !noalias !5
  store ptr %21, ptr %6, align 4
  %35 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", float, 0, 0) poison, ptr %35, align 4
  %36 = load i32, ptr %16, align 4, !noalias !5
  %37 = load i32, ptr %17, align 4, !noalias !5
  %38 = load i32, ptr %18, align 4, !noalias !5
  %39 = load i32, ptr %19, align 4, !noalias !5
  %40 = load ptr, ptr %20, align 4, !noalias !5
  %41 = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("dx.RawBuffer", float, 0, 0) %41, ptr %21, align 4, !noalias !5
  store ptr @_ZL7Samples, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %42 = load ptr, ptr %4, align 4
  %43 = load ptr, ptr %5, align 4, !nonnull !4, !align !8
  %44 = load target("dx.RawBuffer", float, 0, 0), ptr %43, align 4
  store target("dx.RawBuffer", float, 0, 0) %44, ptr %42, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Moments, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %45 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x double>, 1, 0) poison, ptr %45, align 4
  %46 = load i32, ptr %8, align 4, !noalias !9
  %47 = load i32, ptr %9, align 4, !noalias !9
  %48 = load i32, ptr %10, align 4, !noalias !9
  %49 = load i32, ptr %11, align 4, !noalias !9
  %50 = load ptr, ptr %12, align 4, !noalias !9
  %51 = call target("dx.RawBuffer", <2 x double>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f64_1_0t(i32 %47, i32 %46, i32 %48, i32 %49, ptr %50)
  store target("dx.RawBuffer", <2 x double>, 1, 0) %51, ptr %14, align 4, !noalias !9
  %52 = load target("dx.RawBuffer", <2 x double>, 1, 0), ptr %14, align 4, !noalias !9
  %53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <2 x double>, 1, 0) %52, ptr %53, align 4, !noalias !9
  store ptr @_ZL7Moments, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %54 = load ptr, ptr %1, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !4, !align !8
  %56 = load target("dx.RawBuffer", <2 x double>, 1, 0), ptr %55, align 4
  store target("dx.RawBuffer", <2 x double>, 1, 0) %56, ptr %54, align 4
  %57 = load ptr, ptr %2, align 4, !nonnull !4, !align !8
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %57, i32 0, i32 1
  %59 = load target("dx.RawBuffer", <2 x double>, 1, 0), ptr %58, align 4
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  store target("dx.RawBuffer", <2 x double>, 1, 0) %59, ptr %60, align 4
  %61 = call i32 @llvm.dx.thread.id(i32 0)
  %62 = insertelement <3 x i32> poison, i32 %61, i64 0
  %63 = call i32 @llvm.dx.thread.id(i32 1)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 1
  %65 = call i32 @llvm.dx.thread.id(i32 2)
  %66 = insertelement <3 x i32> %64, i32 %65, i64 2
  store <3 x i32> %66, ptr %29, align 4
  call void @llvm.memset.p0.i32(ptr align 1 %30, i8 0, i32 20, i1 false)
  %67 = load <3 x i32>, ptr %29, align 4
  %68 = extractelement <3 x i32> %67, i32 0
  store i32 %68, ptr %31, align 4
  br label %69

69:                                               ; preds = %73, %0
  %70 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %34) ]
  %71 = load i32, ptr %31, align 4
  %72 = icmp ult i32 %71, 24
  br i1 %72, label %73, label %110

73:                                               ; preds = %69
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %32, ptr align 1 %30, i32 20, i1 false)
  %74 = load i32, ptr %31, align 4
  store ptr @_ZL7Samples, ptr %24, align 4
  store i32 %74, ptr %25, align 4
  %75 = load ptr, ptr %24, align 4
  %76 = load target("dx.RawBuffer", float, 0, 0), ptr %75, align 4
  %77 = load i32, ptr %25, align 4
  %78 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %76, i32 %77) [ "convergencectrl"(token %70) ]
  %79 = load float, ptr %78, align 4
  %80 = fpext reassoc nnan ninf nsz arcp afn float %79 to double
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %32, ptr %26, align 4, !noalias !12
  store double %80, ptr %27, align 8, !noalias !12
  %81 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %82 = load i32, ptr %81, align 1
  %83 = add i32 %82, 1
  store i32 %83, ptr %81, align 1
  %84 = load double, ptr %27, align 8, !noalias !12
  %85 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %86 = getelementptr inbounds nuw %struct.Running, ptr %85, i32 0, i32 1
  %87 = load double, ptr %86, align 1
  %88 = fsub reassoc nnan ninf nsz arcp afn double %84, %87
  store double %88, ptr %28, align 8, !noalias !12
  %89 = load double, ptr %28, align 8, !noalias !12
  %90 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %91 = load i32, ptr %90, align 1
  %92 = uitofp reassoc nnan ninf nsz arcp afn i32 %91 to double
  %93 = fdiv reassoc nnan ninf nsz arcp afn double %89, %92
  %94 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %95 = getelementptr inbounds nuw %struct.Running, ptr %94, i32 0, i32 1
  %96 = load double, ptr %95, align 1
  %97 = fadd reassoc nnan ninf nsz arcp afn double %96, %93
  store double %97, ptr %95, align 1
  %98 = load double, ptr %28, align 8, !noalias !12
  %99 = load double, ptr %27, align 8, !noalias !12
  %100 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %101 = getelementptr inbounds nuw %struct.Running, ptr %100, i32 0, i32 1
  %102 = load double, ptr %101, align 1
  %103 = fsub reassoc nnan ninf nsz arcp afn double %99, %102
  %104 = load ptr, ptr %26, align 4, !noalias !12, !nonnull !4
  %105 = getelementptr inbounds nuw %struct.Running, ptr %104, i32 0, i32 2
  %106 = load double, ptr %105, align 1
  %107 = call reassoc nnan ninf nsz arcp afn double @llvm.fmuladd.f64(double %98, double %103, double %106)
  store double %107, ptr %105, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %30, ptr align 1 %32, i32 20, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %33, ptr align 1 %30, i32 20, i1 false)
  %108 = load i32, ptr %31, align 4
  %109 = add i32 %108, 4
  store i32 %109, ptr %31, align 4
  br label %69, !llvm.loop !15

110:                                              ; preds = %69
  %111 = getelementptr inbounds nuw %struct.Running, ptr %30, i32 0, i32 1
  %112 = load double, ptr %111, align 1
  %113 = insertelement <2 x double> poison, double %112, i32 0
  %114 = getelementptr inbounds nuw %struct.Running, ptr %30, i32 0, i32 2
  %115 = load double, ptr %114, align 1
  %116 = load i32, ptr %30, align 1
  %117 = sub i32 %116, 1
  %118 = uitofp reassoc nnan ninf nsz arcp afn i32 %117 to double
  %119 = fdiv reassoc nnan ninf nsz arcp afn double %115, %118
  %120 = insertelement <2 x double> %113, double %119, i32 1
  %121 = load <3 x i32>, ptr %29, align 4
  %122 = extractelement <3 x i32> %121, i32 0
  store ptr @_ZL7Moments, ptr %22, align 4
  store i32 %122, ptr %23, align 4
  %123 = load ptr, ptr %22, align 4
  %124 = load target("dx.RawBuffer", <2 x double>, 1, 0), ptr %123, align 4
  %125 = load i32, ptr %23, align 4
  %126 = call noundef nonnull align 8 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f64_1_0t.i32(target("dx.RawBuffer", <2 x double>, 1, 0) %124, i32 %125) [ "convergencectrl"(token %34) ]
  store <2 x double> %120, ptr %126, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x double>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f64_1_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f64_1_0t.i32(target("dx.RawBuffer", <2 x double>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv2_dE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv2_dE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_Z3addR7Runningd: argument 0"}
!14 = distinct !{!14, !"_Z3addR7Runningd"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
