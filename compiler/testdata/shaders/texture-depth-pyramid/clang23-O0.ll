; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL5Depth = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Depth\00", align 1
@_ZL7Nearest = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Nearest\00", align 1
@_ZL6Ranges = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Ranges\00", align 1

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
  %11 = alloca ptr, align 4
  %12 = alloca ptr, align 4
  %13 = alloca ptr, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca %"class.hlsl::RWTexture2D", align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca %"class.hlsl::SamplerState", align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca %"class.hlsl::Texture2D", align 4
  %33 = alloca ptr, align 4
  %34 = alloca <2 x i32>, align 4
  %35 = alloca ptr, align 4
  %36 = alloca <2 x float>, align 4
  %37 = alloca %"class.hlsl::SamplerState", align 8
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca ptr, align 4
  %42 = alloca ptr, align 4
  %43 = alloca <2 x float>, align 4
  %44 = alloca %"class.hlsl::SamplerState", align 8
  %45 = alloca <3 x i32>, align 4
  %46 = alloca <2 x float>, align 4
  %47 = alloca <4 x float>, align 4
  %48 = alloca %"class.hlsl::SamplerState", align 4
  %49 = alloca <4 x float>, align 4
  %50 = alloca %"class.hlsl::SamplerState", align 4
  %51 = alloca <2 x float>, align 4
  %52 = alloca <2 x float>, align 4
  %53 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Depth, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 0, ptr %28, align 4, !noalias !4
  store i32 1, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store ptr @.str, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %10, align 4
  %54 = load ptr, ptr %10, align 4
  %55 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %54, i32 0, i32 1
  store ptr %55, ptr %6, align 4
  %56 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %56, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %54, align 4
  %57 = load i32, ptr %27, align 4, !noalias !4
  %58 = load i32, ptr %28, align 4, !noalias !4
  %59 = load i32, ptr %29, align 4, !noalias !4
  %60 = load i32, ptr %30, align 4, !noalias !4
  %61 = load ptr, ptr %31, align 4, !noalias !4
  %62 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %58, i32 %57, i32 %59, i32 %60, ptr %61)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %62, ptr %32, align 4, !noalias !4
  %63 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %32, align 4, !noalias !4
  %64 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %32, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %63, ptr %64, align 4, !noalias !4
  store ptr @_ZL5Depth, ptr %8, align 4
  store ptr %32, ptr %9, align 4
  %65 = load ptr, ptr %8, align 4
  %66 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %65, i32 0, i32 1
  store ptr %66, ptr %7, align 4
  %67 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %67, align 4
  %68 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %69 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %68, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %69, ptr %65, align 4
  %70 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %71 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %70, i32 0, i32 1
  %72 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %65, i32 0, i32 1
  store ptr %72, ptr %4, align 4
  store ptr %71, ptr %5, align 4
  %73 = load ptr, ptr %4, align 4
  %74 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %75 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %74, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %75, ptr %73, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 0, ptr %21, align 4, !noalias !9
  store i32 1, ptr %22, align 4, !noalias !9
  store i32 0, ptr %23, align 4, !noalias !9
  store ptr @.str.2, ptr %24, align 4, !noalias !9
  %76 = load i32, ptr %20, align 4, !noalias !9
  %77 = load i32, ptr %21, align 4, !noalias !9
  %78 = load i32, ptr %22, align 4, !noalias !9
  %79 = load i32, ptr %23, align 4, !noalias !9
  %80 = load ptr, ptr %24, align 4, !noalias !9
  %81 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %77, i32 %76, i32 %78, i32 %79, ptr %80)
  store target("dx.Sampler", 0) %81, ptr %25, align 4, !noalias !9
  store ptr @_ZL7Nearest, ptr %11, align 4
  store ptr %25, ptr %12, align 4
  %82 = load ptr, ptr %11, align 4
  %83 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %84 = load target("dx.Sampler", 0), ptr %83, align 4
  store target("dx.Sampler", 0) %84, ptr %82, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Ranges, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store i32 0, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store i32 0, ptr %17, align 4, !noalias !12
  store ptr @.str.4, ptr %18, align 4, !noalias !12
  store ptr %19, ptr %3, align 4
  %85 = load ptr, ptr %3, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %85, align 4
  %86 = load i32, ptr %14, align 4, !noalias !12
  %87 = load i32, ptr %15, align 4, !noalias !12
  %88 = load i32, ptr %16, align 4, !noalias !12
  %89 = load i32, ptr %17, align 4, !noalias !12
  %90 = load ptr, ptr %18, align 4, !noalias !12
  %91 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %87, i32 %86, i32 %88, i32 %89, ptr %90)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %91, ptr %19, align 4, !noalias !12
  store ptr @_ZL6Ranges, ptr %1, align 4
  store ptr %19, ptr %2, align 4
  %92 = load ptr, ptr %1, align 4
  %93 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %94 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %93, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %94, ptr %92, align 4
  %95 = call i32 @llvm.dx.thread.id(i32 0)
  %96 = insertelement <3 x i32> poison, i32 %95, i64 0
  %97 = call i32 @llvm.dx.thread.id(i32 1)
  %98 = insertelement <3 x i32> %96, i32 %97, i64 1
  %99 = call i32 @llvm.dx.thread.id(i32 2)
  %100 = insertelement <3 x i32> %98, i32 %99, i64 2
  store <3 x i32> %100, ptr %45, align 4
  %101 = load <3 x i32>, ptr %45, align 4
  %102 = shufflevector <3 x i32> %101, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %103 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %102 to <2 x float>
  %104 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %103, <2 x float> splat (float 2.000000e+00), <2 x float> splat (float 1.000000e+00))
  %105 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %104, splat (float 2.500000e-01)
  store <2 x float> %105, ptr %46, align 4
  store ptr %48, ptr %38, align 4
  store ptr @_ZL7Nearest, ptr %39, align 4
  %106 = load ptr, ptr %38, align 4
  %107 = load ptr, ptr %39, align 4, !nonnull !7, !align !8
  %108 = load target("dx.Sampler", 0), ptr %107, align 4
  store target("dx.Sampler", 0) %108, ptr %106, align 4
  %109 = load <2 x float>, ptr %46, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %44, ptr align 4 %48, i64 4, i1 false)
  store ptr @_ZL5Depth, ptr %42, align 4
  store <2 x float> %109, ptr %43, align 4
  %110 = load ptr, ptr %42, align 4
  %111 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %110, align 4
  %112 = load target("dx.Sampler", 0), ptr %44, align 4
  %113 = load <2 x float>, ptr %43, align 4
  %114 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %111, target("dx.Sampler", 0) %112, <2 x float> %113, i32 0, <2 x i32> zeroinitializer)
  store <4 x float> %114, ptr %47, align 4
  store ptr %50, ptr %40, align 4
  store ptr @_ZL7Nearest, ptr %41, align 4
  %115 = load ptr, ptr %40, align 4
  %116 = load ptr, ptr %41, align 4, !nonnull !7, !align !8
  %117 = load target("dx.Sampler", 0), ptr %116, align 4
  store target("dx.Sampler", 0) %117, ptr %115, align 4
  %118 = load <2 x float>, ptr %46, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %37, ptr align 4 %50, i64 4, i1 false)
  store ptr @_ZL5Depth, ptr %35, align 4
  store <2 x float> %118, ptr %36, align 4
  %119 = load ptr, ptr %35, align 4
  %120 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %119, align 4
  %121 = load target("dx.Sampler", 0), ptr %37, align 4
  %122 = load <2 x float>, ptr %36, align 4
  %123 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %120, target("dx.Sampler", 0) %121, <2 x float> %122, i32 1, <2 x i32> zeroinitializer)
  store <4 x float> %123, ptr %49, align 4
  %124 = load <4 x float>, ptr %47, align 4
  %125 = shufflevector <4 x float> %124, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %126 = load <4 x float>, ptr %47, align 4
  %127 = shufflevector <4 x float> %126, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %128 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %125, <2 x float> %127)
  store <2 x float> %128, ptr %51, align 4
  %129 = load <4 x float>, ptr %49, align 4
  %130 = shufflevector <4 x float> %129, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %131 = load <4 x float>, ptr %49, align 4
  %132 = shufflevector <4 x float> %131, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  %133 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %130, <2 x float> %132)
  store <2 x float> %133, ptr %52, align 4
  %134 = load <2 x float>, ptr %51, align 4
  %135 = extractelement <2 x float> %134, i32 0
  %136 = load <2 x float>, ptr %51, align 4
  %137 = extractelement <2 x float> %136, i32 1
  %138 = call reassoc nnan ninf nsz arcp afn float @llvm.minnum.f32(float %135, float %137)
  %139 = insertelement <4 x float> poison, float %138, i32 0
  %140 = load <2 x float>, ptr %52, align 4
  %141 = extractelement <2 x float> %140, i32 0
  %142 = load <2 x float>, ptr %52, align 4
  %143 = extractelement <2 x float> %142, i32 1
  %144 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %141, float %143)
  %145 = insertelement <4 x float> %139, float %144, i32 1
  %146 = load <4 x float>, ptr %47, align 4
  %147 = extractelement <4 x float> %146, i32 3
  %148 = insertelement <4 x float> %145, float %147, i32 2
  %149 = load <4 x float>, ptr %49, align 4
  %150 = extractelement <4 x float> %149, i32 1
  %151 = insertelement <4 x float> %148, float %150, i32 3
  %152 = load <3 x i32>, ptr %45, align 4
  %153 = shufflevector <3 x i32> %152, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Ranges, ptr %33, align 4
  store <2 x i32> %153, ptr %34, align 4
  %154 = load ptr, ptr %33, align 4
  %155 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %154, align 4
  %156 = load <2 x i32>, ptr %34, align 4
  %157 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %155, <2 x i32> %156) [ "convergencectrl"(token %53) ]
  store <4 x float> %151, ptr %157, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.minnum.f32(float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, i32, <2 x i32>) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
