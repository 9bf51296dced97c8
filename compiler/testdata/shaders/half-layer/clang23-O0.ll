; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.4-unknown-shadermodel6.4-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <4 x half>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x float>, 1, 0), target("dx.RawBuffer", <2 x float>, 1, 0) }

@_ZL6Inputs = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Inputs\00", align 1
@_ZL7Weights = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Weights\00", align 1
@_ZL7Outputs = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"Outputs\00", align 1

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
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::StructuredBuffer", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::StructuredBuffer", align 4
  %32 = alloca <2 x half>, align 2
  %33 = alloca <2 x half>, align 2
  %34 = alloca float, align 4
  %35 = alloca <2 x half>, align 2
  %36 = alloca <2 x half>, align 2
  %37 = alloca float, align 4
  %38 = alloca ptr, align 4
  %39 = alloca i32, align 4
  %40 = alloca <2 x half>, align 2
  %41 = alloca <2 x half>, align 2
  %42 = alloca float, align 4
  %43 = alloca <2 x half>, align 2
  %44 = alloca <2 x half>, align 2
  %45 = alloca float, align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca <3 x i32>, align 4
  %51 = alloca half, align 2
  %52 = alloca float, align 4
  %53 = alloca i32, align 4
  %54 = alloca <4 x half>, align 2
  %55 = alloca <4 x half>, align 2
  %56 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6Inputs, ptr %25, align 4, !noalias !5
  store i32 0, ptr %26, align 4, !noalias !5
  store i32 0, ptr %27, align 4, !noalias !5
  store i32 1, ptr %28, align 4, !noalias !5
  store i32 0, ptr %29, align 4, !noalias !5
  store ptr @.str, ptr %30, align 4, !noalias !5
  store ptr %31, ptr %8, align 4
  %57 = load ptr, ptr %8, align 4
  store target("dx.RawBuffer", <4 x half>, 0, 0) poison, ptr %57, align 4
  %58 = load i32, ptr %26, align 4, !noalias !5
  %59 = load i32, ptr %27, align 4, !noalias !5
  %60 = load i32, ptr %28, align 4, !noalias !5
  %61 = load i32, ptr %29, align 4, !noalias !5
  %62 = load ptr, ptr %30, align 4, !noalias !5
  %63 = call target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("dx.RawBuffer", <4 x half>, 0, 0) %63, ptr %31, align 4, !noalias !5
  store ptr @_ZL6Inputs, ptr %4, align 4
  store ptr %31, ptr %5, align 4
  %64 = load ptr, ptr %4, align 4
  %65 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %66 = load target("dx.RawBuffer", <4 x half>, 0, 0), ptr %65, align 4
  store target("dx.RawBuffer", <4 x half>, 0, 0) %66, ptr %64, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL7Weights, ptr %18, align 4, !noalias !10
  store i32 1, ptr %19, align 4, !noalias !10
  store i32 0, ptr %20, align 4, !noalias !10
  store i32 1, ptr %21, align 4, !noalias !10
  store i32 0, ptr %22, align 4, !noalias !10
  store ptr @.str.2, ptr %23, align 4, !noalias !10
  store ptr %24, ptr %9, align 4
  %67 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <4 x half>, 0, 0) poison, ptr %67, align 4
  %68 = load i32, ptr %19, align 4, !noalias !10
  %69 = load i32, ptr %20, align 4, !noalias !10
  %70 = load i32, ptr %21, align 4, !noalias !10
  %71 = load i32, ptr %22, align 4, !noalias !10
  %72 = load ptr, ptr %23, align 4, !noalias !10
  %73 = call target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32 %69, i32 %68, i32 %70, i32 %71, ptr %72)
  store target("dx.RawBuffer", <4 x half>, 0, 0) %73, ptr %24, align 4, !noalias !10
  store ptr @_ZL7Weights, ptr %6, align 4
  store ptr %24, ptr %7, align 4
  %74 = load ptr, ptr %6, align 4
  %75 = load ptr, ptr %7, align 4, !nonnull !8, !align !9
  %76 = load target("dx.RawBuffer", <4 x half>, 0, 0), ptr %75, align 4
  store target("dx.RawBuffer", <4 x half>, 0, 0) %76, ptr %74, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL7Outputs, ptr %10, align 4, !noalias !13
  store i32 0, ptr %11, align 4, !noalias !13
  store i32 0, ptr %12, align 4, !noalias !13
  store i32 1, ptr %13, align 4, !noalias !13
  store i32 0, ptr %14, align 4, !noalias !13
  store ptr @.str.4, ptr %15, align 4, !noalias !13
  store i32 0, ptr %16, align 4, !noalias !13
  store ptr %17, ptr %3, align 4
  %77 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) poison, ptr %77, align 4
  %78 = load i32, ptr %11, align 4, !noalias !13
  %79 = load i32, ptr %12, align 4, !noalias !13
  %80 = load i32, ptr %13, align 4, !noalias !13
  %81 = load i32, ptr %14, align 4, !noalias !13
  %82 = load ptr, ptr %15, align 4, !noalias !13
  %83 = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 %79, i32 %78, i32 %80, i32 %81, ptr %82)
  store target("dx.RawBuffer", <2 x float>, 1, 0) %83, ptr %17, align 4, !noalias !13
  %84 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %17, align 4, !noalias !13
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %84, ptr %85, align 4, !noalias !13
  store ptr @_ZL7Outputs, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %86 = load ptr, ptr %1, align 4
  %87 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %88 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %87, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) %88, ptr %86, align 4
  %89 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %90 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %89, i32 0, i32 1
  %91 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %90, align 4
  %92 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %86, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %91, ptr %92, align 4
  %93 = call i32 @llvm.dx.thread.id(i32 0)
  %94 = insertelement <3 x i32> poison, i32 %93, i64 0
  %95 = call i32 @llvm.dx.thread.id(i32 1)
  %96 = insertelement <3 x i32> %94, i32 %95, i64 1
  %97 = call i32 @llvm.dx.thread.id(i32 2)
  %98 = insertelement <3 x i32> %96, i32 %97, i64 2
  store <3 x i32> %98, ptr %50, align 4
  store half 2.500000e-01, ptr %51, align 2
  store float 2.500000e-01, ptr %52, align 4
  store i32 0, ptr %53, align 4
  br label %99

99:                                               ; preds = %103, %0
  %100 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %56) ]
  %101 = load i32, ptr %53, align 4
  %102 = icmp ult i32 %101, 2
  br i1 %102, label %103, label %158

103:                                              ; preds = %99
  %104 = load i32, ptr %53, align 4
  store ptr @_ZL6Inputs, ptr %46, align 4
  store i32 %104, ptr %47, align 4
  %105 = load ptr, ptr %46, align 4
  %106 = load target("dx.RawBuffer", <4 x half>, 0, 0), ptr %105, align 4
  %107 = load i32, ptr %47, align 4
  %108 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %106, i32 %107) [ "convergencectrl"(token %100) ]
  %109 = load <4 x half>, ptr %108, align 2
  store <4 x half> %109, ptr %54, align 2
  %110 = load <3 x i32>, ptr %50, align 4
  %111 = extractelement <3 x i32> %110, i32 0
  %112 = mul i32 2, %111
  %113 = load i32, ptr %53, align 4
  %114 = add i32 %112, %113
  store ptr @_ZL7Weights, ptr %48, align 4
  store i32 %114, ptr %49, align 4
  %115 = load ptr, ptr %48, align 4
  %116 = load target("dx.RawBuffer", <4 x half>, 0, 0), ptr %115, align 4
  %117 = load i32, ptr %49, align 4
  %118 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0) %116, i32 %117) [ "convergencectrl"(token %100) ]
  %119 = load <4 x half>, ptr %118, align 2
  store <4 x half> %119, ptr %55, align 2
  %120 = load <4 x half>, ptr %54, align 2
  %121 = load <4 x half>, ptr %55, align 2
  %122 = call reassoc nnan ninf nsz arcp afn half @llvm.dx.fdot.v4f16(<4 x half> %120, <4 x half> %121)
  %123 = load half, ptr %51, align 2
  %124 = fadd reassoc nnan ninf nsz arcp afn half %123, %122
  store half %124, ptr %51, align 2
  %125 = load <4 x half>, ptr %54, align 2
  %126 = shufflevector <4 x half> %125, <4 x half> poison, <2 x i32> <i32 0, i32 1>
  %127 = load <4 x half>, ptr %55, align 2
  %128 = shufflevector <4 x half> %127, <4 x half> poison, <2 x i32> <i32 0, i32 1>
  %129 = load <4 x half>, ptr %54, align 2
  %130 = shufflevector <4 x half> %129, <4 x half> poison, <2 x i32> <i32 2, i32 3>
  %131 = load <4 x half>, ptr %55, align 2
  %132 = shufflevector <4 x half> %131, <4 x half> poison, <2 x i32> <i32 2, i32 3>
  %133 = load float, ptr %52, align 4
  store <2 x half> %130, ptr %40, align 2
  store <2 x half> %132, ptr %41, align 2
  store float %133, ptr %42, align 4
  %134 = load <2 x half>, ptr %40, align 2
  %135 = load <2 x half>, ptr %41, align 2
  %136 = load float, ptr %42, align 4
  store <2 x half> %134, ptr %35, align 2
  store <2 x half> %135, ptr %36, align 2
  store float %136, ptr %37, align 4
  %137 = load <2 x half>, ptr %35, align 2
  %138 = load <2 x half>, ptr %36, align 2
  %139 = load float, ptr %37, align 4
  %140 = extractelement <2 x half> %137, i32 0
  %141 = extractelement <2 x half> %137, i32 1
  %142 = extractelement <2 x half> %138, i32 0
  %143 = extractelement <2 x half> %138, i32 1
  %144 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float %139, half %140, half %141, half %142, half %143)
  store <2 x half> %126, ptr %43, align 2
  store <2 x half> %128, ptr %44, align 2
  store float %144, ptr %45, align 4
  %145 = load <2 x half>, ptr %43, align 2
  %146 = load <2 x half>, ptr %44, align 2
  %147 = load float, ptr %45, align 4
  store <2 x half> %145, ptr %32, align 2
  store <2 x half> %146, ptr %33, align 2
  store float %147, ptr %34, align 4
  %148 = load <2 x half>, ptr %32, align 2
  %149 = load <2 x half>, ptr %33, align 2
  %150 = load float, ptr %34, align 4
  %151 = extractelement <2 x half> %148, i32 0
  %152 = extractelement <2 x half> %148, i32 1
  %153 = extractelement <2 x half> %149, i32 0
  %154 = extractelement <2 x half> %149, i32 1
  %155 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.dot2add(float %150, half %151, half %152, half %153, half %154)
  store float %155, ptr %52, align 4
  %156 = load i32, ptr %53, align 4
  %157 = add i32 %156, 1
  store i32 %157, ptr %53, align 4
  br label %99, !llvm.loop !16

158:                                              ; preds = %99
  %159 = load half, ptr %51, align 2
  %160 = load half, ptr %51, align 2
  %161 = fmul reassoc nnan ninf nsz arcp afn half %160, 1.250000e-01
  %162 = call reassoc nnan ninf nsz arcp afn half @llvm.maxnum.f16(half %159, half %161)
  %163 = fpext reassoc nnan ninf nsz arcp afn half %162 to float
  %164 = insertelement <2 x float> poison, float %163, i32 0
  %165 = load float, ptr %52, align 4
  %166 = insertelement <2 x float> %164, float %165, i32 1
  %167 = load <3 x i32>, ptr %50, align 4
  %168 = extractelement <3 x i32> %167, i32 0
  store ptr @_ZL7Outputs, ptr %38, align 4
  store i32 %168, ptr %39, align 4
  %169 = load ptr, ptr %38, align 4
  %170 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %169, align 4
  %171 = load i32, ptr %39, align 4
  %172 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %170, i32 %171) [ "convergencectrl"(token %56) ]
  store <2 x float> %166, ptr %172, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare half @llvm.dx.fdot.v4f16(<4 x half>, <4 x half>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare half @llvm.maxnum.f16(half, half) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x half>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f16_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.dot2add(float, half, half, half, half) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f16_0_0t.i32(target("dx.RawBuffer", <4 x half>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIDv4_DhE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIDv4_DhE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl16StructuredBufferIDv4_DhE19__createFromBindingEjjijPKc: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl16StructuredBufferIDv4_DhE19__createFromBindingEjjijPKc"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.mustprogress"}
