; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", float, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x float>, 1, 0), target("dx.RawBuffer", <2 x float>, 1, 0) }

@_ZL6Signal = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Signal\00", align 1
@_ZL8Spectrum = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Spectrum\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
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
  %26 = alloca i32, align 4
  %27 = alloca float, align 4
  %28 = alloca float, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca float, align 4
  %32 = alloca float, align 4
  %33 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Signal, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %34 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", float, 0, 0) poison, ptr %34, align 4
  %35 = load i32, ptr %16, align 4, !noalias !4
  %36 = load i32, ptr %17, align 4, !noalias !4
  %37 = load i32, ptr %18, align 4, !noalias !4
  %38 = load i32, ptr %19, align 4, !noalias !4
  %39 = load ptr, ptr %20, align 4, !noalias !4
  %40 = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("dx.RawBuffer", float, 0, 0) %40, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Signal, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %41 = load ptr, ptr %4, align 4
  %42 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %43 = load target("dx.RawBuffer", float, 0, 0), ptr %42, align 4
  store target("dx.RawBuffer", float, 0, 0) %43, ptr %41, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL8Spectrum, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %44 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) poison, ptr %44, align 4
  %45 = load i32, ptr %8, align 4, !noalias !9
  %46 = load i32, ptr %9, align 4, !noalias !9
  %47 = load i32, ptr %10, align 4, !noalias !9
  %48 = load i32, ptr %11, align 4, !noalias !9
  %49 = load ptr, ptr %12, align 4, !noalias !9
  %50 = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.RawBuffer", <2 x float>, 1, 0) %50, ptr %14, align 4, !noalias !9
  %51 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %51, ptr %52, align 4, !noalias !9
  store ptr @_ZL8Spectrum, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %53 = load ptr, ptr %1, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %54, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) %55, ptr %53, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  %58 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %57, align 4
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %58, ptr %59, align 4
  %60 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %60, ptr %26, align 4
  %61 = load i32, ptr %26, align 4
  store ptr @_ZL6Signal, ptr %24, align 4
  store i32 %61, ptr %25, align 4
  %62 = load ptr, ptr %24, align 4
  %63 = load target("dx.RawBuffer", float, 0, 0), ptr %62, align 4
  %64 = load i32, ptr %25, align 4
  %65 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %63, i32 %64) [ "convergencectrl"(token %33) ]
  %66 = load float, ptr %65, align 4
  store float %66, ptr %27, align 4
  %67 = load float, ptr %27, align 4
  store float %67, ptr %28, align 4
  %68 = call i32 @llvm.dx.wave.getlaneindex() [ "convergencectrl"(token %33) ]
  store i32 %68, ptr %29, align 4
  store i32 1, ptr %30, align 4
  br label %69

69:                                               ; preds = %91, %0
  %70 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %33) ]
  %71 = load i32, ptr %30, align 4
  %72 = icmp ult i32 %71, 4
  br i1 %72, label %73, label %95

73:                                               ; preds = %69
  %74 = load float, ptr %28, align 4
  %75 = load i32, ptr %29, align 4
  %76 = load i32, ptr %30, align 4
  %77 = xor i32 %75, %76
  %78 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.wave.readlane.f32(float %74, i32 %77) [ "convergencectrl"(token %70) ]
  store float %78, ptr %31, align 4
  %79 = load i32, ptr %29, align 4
  %80 = load i32, ptr %30, align 4
  %81 = and i32 %79, %80
  %82 = icmp ne i32 %81, 0
  br i1 %82, label %83, label %87

83:                                               ; preds = %73
  %84 = load float, ptr %31, align 4
  %85 = load float, ptr %28, align 4
  %86 = fsub reassoc nnan ninf nsz arcp afn float %84, %85
  br label %91

87:                                               ; preds = %73
  %88 = load float, ptr %31, align 4
  %89 = load float, ptr %28, align 4
  %90 = fadd reassoc nnan ninf nsz arcp afn float %88, %89
  br label %91

91:                                               ; preds = %87, %83
  %92 = phi reassoc nnan ninf nsz arcp afn float [ %86, %83 ], [ %90, %87 ]
  store float %92, ptr %28, align 4
  %93 = load i32, ptr %30, align 4
  %94 = mul i32 %93, 2
  store i32 %94, ptr %30, align 4
  br label %69, !llvm.loop !12

95:                                               ; preds = %69
  %96 = load float, ptr %27, align 4
  %97 = load float, ptr %27, align 4
  %98 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.x.f32(float %97) [ "convergencectrl"(token %33) ]
  %99 = fadd reassoc nnan ninf nsz arcp afn float %96, %98
  %100 = load float, ptr %27, align 4
  %101 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.y.f32(float %100) [ "convergencectrl"(token %33) ]
  %102 = fadd reassoc nnan ninf nsz arcp afn float %99, %101
  %103 = load float, ptr %27, align 4
  %104 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.quad.read.across.diagonal.f32(float %103) [ "convergencectrl"(token %33) ]
  %105 = fadd reassoc nnan ninf nsz arcp afn float %102, %104
  store float %105, ptr %32, align 4
  %106 = load float, ptr %28, align 4
  %107 = insertelement <2 x float> poison, float %106, i32 0
  %108 = load float, ptr %32, align 4
  %109 = insertelement <2 x float> %107, float %108, i32 1
  %110 = load i32, ptr %26, align 4
  store ptr @_ZL8Spectrum, ptr %22, align 4
  store i32 %110, ptr %23, align 4
  %111 = load ptr, ptr %22, align 4
  %112 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %111, align 4
  %113 = load i32, ptr %23, align 4
  %114 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %112, i32 %113) [ "convergencectrl"(token %33) ]
  store <2 x float> %109, ptr %114, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.getlaneindex() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.wave.readlane.f32(float, i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.x.f32(float) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.y.f32(float) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.quad.read.across.diagonal.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.enable"}
