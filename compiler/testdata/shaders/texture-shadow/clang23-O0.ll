; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 0, 0) }
%"class.hlsl::SamplerComparisonState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }

@_ZL9ShadowMap = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [10 x i8] c"ShadowMap\00", align 1
@_ZL9Receivers = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [10 x i8] c"Receivers\00", align 1
@_ZL6Closer = internal global %"class.hlsl::SamplerComparisonState" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Closer\00", align 1
@_ZL3Lit = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [4 x i8] c"Lit\00", align 1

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
  %14 = alloca ptr, align 4
  %15 = alloca ptr, align 4
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca %"class.hlsl::StructuredBuffer", align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca %"class.hlsl::Texture2D", align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca <2 x float>, align 4
  %48 = alloca float, align 4
  %49 = alloca <2 x i32>, align 4
  %50 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %51 = alloca ptr, align 4
  %52 = alloca <2 x float>, align 4
  %53 = alloca float, align 4
  %54 = alloca <2 x i32>, align 4
  %55 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %56 = alloca ptr, align 4
  %57 = alloca ptr, align 4
  %58 = alloca ptr, align 4
  %59 = alloca ptr, align 4
  %60 = alloca ptr, align 4
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca <2 x float>, align 4
  %64 = alloca float, align 4
  %65 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %66 = alloca ptr, align 4
  %67 = alloca i32, align 4
  %68 = alloca <3 x i32>, align 4
  %69 = alloca <3 x float>, align 4
  %70 = alloca <2 x float>, align 4
  %71 = alloca float, align 4
  %72 = alloca float, align 4
  %73 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %74 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %75 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %76 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL9ShadowMap, ptr %37, align 4, !noalias !4
  store i32 0, ptr %38, align 4, !noalias !4
  store i32 0, ptr %39, align 4, !noalias !4
  store i32 1, ptr %40, align 4, !noalias !4
  store i32 0, ptr %41, align 4, !noalias !4
  store ptr @.str, ptr %42, align 4, !noalias !4
  store ptr %43, ptr %13, align 4
  %77 = load ptr, ptr %13, align 4
  %78 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %77, i32 0, i32 1
  store ptr %78, ptr %9, align 4
  %79 = load ptr, ptr %9, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %79, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %77, align 4
  %80 = load i32, ptr %38, align 4, !noalias !4
  %81 = load i32, ptr %39, align 4, !noalias !4
  %82 = load i32, ptr %40, align 4, !noalias !4
  %83 = load i32, ptr %41, align 4, !noalias !4
  %84 = load ptr, ptr %42, align 4, !noalias !4
  %85 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %81, i32 %80, i32 %82, i32 %83, ptr %84)
  store target("dx.Texture", float, 0, 0, 0, 2) %85, ptr %43, align 4, !noalias !4
  %86 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %43, align 4, !noalias !4
  %87 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %43, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %86, ptr %87, align 4, !noalias !4
  store ptr @_ZL9ShadowMap, ptr %11, align 4
  store ptr %43, ptr %12, align 4
  %88 = load ptr, ptr %11, align 4
  %89 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %88, i32 0, i32 1
  store ptr %89, ptr %10, align 4
  %90 = load ptr, ptr %10, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %90, align 4
  %91 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %92 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %91, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %92, ptr %88, align 4
  %93 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %94 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %93, i32 0, i32 1
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %88, i32 0, i32 1
  store ptr %95, ptr %7, align 4
  store ptr %94, ptr %8, align 4
  %96 = load ptr, ptr %7, align 4
  %97 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %98 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %97, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %98, ptr %96, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL9Receivers, ptr %30, align 4, !noalias !9
  store i32 1, ptr %31, align 4, !noalias !9
  store i32 0, ptr %32, align 4, !noalias !9
  store i32 1, ptr %33, align 4, !noalias !9
  store i32 0, ptr %34, align 4, !noalias !9
  store ptr @.str.2, ptr %35, align 4, !noalias !9
  store ptr %36, ptr %6, align 4
  %99 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) poison, ptr %99, align 4
  %100 = load i32, ptr %31, align 4, !noalias !9
  %101 = load i32, ptr %32, align 4, !noalias !9
  %102 = load i32, ptr %33, align 4, !noalias !9
  %103 = load i32, ptr %34, align 4, !noalias !9
  %104 = load ptr, ptr %35, align 4, !noalias !9
  %105 = call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 %101, i32 %100, i32 %102, i32 %103, ptr %104)
  store target("dx.RawBuffer", <3 x float>, 0, 0) %105, ptr %36, align 4, !noalias !9
  store ptr @_ZL9Receivers, ptr %4, align 4
  store ptr %36, ptr %5, align 4
  %106 = load ptr, ptr %4, align 4
  %107 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %108 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %107, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) %108, ptr %106, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %24, align 4, !noalias !12
  store i32 0, ptr %25, align 4, !noalias !12
  store i32 1, ptr %26, align 4, !noalias !12
  store i32 0, ptr %27, align 4, !noalias !12
  store ptr @.str.4, ptr %28, align 4, !noalias !12
  %109 = load i32, ptr %24, align 4, !noalias !12
  %110 = load i32, ptr %25, align 4, !noalias !12
  %111 = load i32, ptr %26, align 4, !noalias !12
  %112 = load i32, ptr %27, align 4, !noalias !12
  %113 = load ptr, ptr %28, align 4, !noalias !12
  %114 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %110, i32 %109, i32 %111, i32 %112, ptr %113)
  store target("dx.Sampler", 0) %114, ptr %29, align 4, !noalias !12
  store ptr @_ZL6Closer, ptr %14, align 4
  store ptr %29, ptr %15, align 4
  %115 = load ptr, ptr %14, align 4
  %116 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %117 = load target("dx.Sampler", 0), ptr %116, align 4
  store target("dx.Sampler", 0) %117, ptr %115, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Lit, ptr %16, align 4, !noalias !15
  store i32 0, ptr %17, align 4, !noalias !15
  store i32 0, ptr %18, align 4, !noalias !15
  store i32 1, ptr %19, align 4, !noalias !15
  store i32 0, ptr %20, align 4, !noalias !15
  store ptr @.str.6, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store ptr %23, ptr %3, align 4
  %118 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %118, align 4
  %119 = load i32, ptr %17, align 4, !noalias !15
  %120 = load i32, ptr %18, align 4, !noalias !15
  %121 = load i32, ptr %19, align 4, !noalias !15
  %122 = load i32, ptr %20, align 4, !noalias !15
  %123 = load ptr, ptr %21, align 4, !noalias !15
  %124 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %120, i32 %119, i32 %121, i32 %122, ptr %123)
  store target("dx.RawBuffer", float, 1, 0) %124, ptr %23, align 4, !noalias !15
  %125 = load target("dx.RawBuffer", float, 1, 0), ptr %23, align 4, !noalias !15
  %126 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %23, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %125, ptr %126, align 4, !noalias !15
  store ptr @_ZL3Lit, ptr %1, align 4
  store ptr %23, ptr %2, align 4
  %127 = load ptr, ptr %1, align 4
  %128 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %129 = load target("dx.RawBuffer", float, 1, 0), ptr %128, align 4
  store target("dx.RawBuffer", float, 1, 0) %129, ptr %127, align 4
  %130 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %131 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %130, i32 0, i32 1
  %132 = load target("dx.RawBuffer", float, 1, 0), ptr %131, align 4
  %133 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %127, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %132, ptr %133, align 4
  %134 = call i32 @llvm.dx.thread.id(i32 0)
  %135 = insertelement <3 x i32> poison, i32 %134, i64 0
  %136 = call i32 @llvm.dx.thread.id(i32 1)
  %137 = insertelement <3 x i32> %135, i32 %136, i64 1
  %138 = call i32 @llvm.dx.thread.id(i32 2)
  %139 = insertelement <3 x i32> %137, i32 %138, i64 2
  store <3 x i32> %139, ptr %68, align 4
  %140 = load <3 x i32>, ptr %68, align 4
  %141 = extractelement <3 x i32> %140, i32 0
  store ptr @_ZL9Receivers, ptr %66, align 4
  store i32 %141, ptr %67, align 4
  %142 = load ptr, ptr %66, align 4
  %143 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %142, align 4
  %144 = load i32, ptr %67, align 4
  %145 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %143, i32 %144) [ "convergencectrl"(token %76) ]
  %146 = load <3 x float>, ptr %145, align 4
  store <3 x float> %146, ptr %69, align 4
  %147 = load <3 x float>, ptr %69, align 4
  %148 = shufflevector <3 x float> %147, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %149 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %148, <2 x float> splat (float 1.600000e+01), <2 x float> splat (float 3.000000e-03))
  %150 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.floor.v2f32(<2 x float> %149)
  %151 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %150, splat (float 1.600000e+01)
  store <2 x float> %151, ptr %70, align 4
  %152 = load <3 x float>, ptr %69, align 4
  %153 = extractelement <3 x float> %152, i32 2
  %154 = fsub reassoc nnan ninf nsz arcp afn float %153, 5.000000e-03
  store float %154, ptr %71, align 4
  store ptr %73, ptr %56, align 4
  store ptr @_ZL6Closer, ptr %57, align 4
  %155 = load ptr, ptr %56, align 4
  %156 = load ptr, ptr %57, align 4, !nonnull !7, !align !8
  %157 = load target("dx.Sampler", 0), ptr %156, align 4
  store target("dx.Sampler", 0) %157, ptr %155, align 4
  %158 = load <2 x float>, ptr %70, align 4
  %159 = load float, ptr %71, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %65, ptr align 4 %73, i64 4, i1 false)
  store ptr @_ZL9ShadowMap, ptr %62, align 4
  store <2 x float> %158, ptr %63, align 4
  store float %159, ptr %64, align 4
  %160 = load ptr, ptr %62, align 4
  %161 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %160, align 4
  %162 = load target("dx.Sampler", 0), ptr %65, align 4
  %163 = load <2 x float>, ptr %63, align 4
  %164 = load float, ptr %64, align 4
  %165 = fpext reassoc nnan ninf nsz arcp afn float %164 to double
  %166 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %161, target("dx.Sampler", 0) %162, <2 x float> %163, float %164, <2 x i32> zeroinitializer)
  %167 = fmul reassoc nnan ninf nsz arcp afn float 2.000000e+00, %166
  store float %167, ptr %72, align 4
  store ptr %74, ptr %58, align 4
  store ptr @_ZL6Closer, ptr %59, align 4
  %168 = load ptr, ptr %58, align 4
  %169 = load ptr, ptr %59, align 4, !nonnull !7, !align !8
  %170 = load target("dx.Sampler", 0), ptr %169, align 4
  store target("dx.Sampler", 0) %170, ptr %168, align 4
  %171 = load <2 x float>, ptr %70, align 4
  %172 = load float, ptr %71, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %50, ptr align 4 %74, i64 4, i1 false)
  store ptr @_ZL9ShadowMap, ptr %46, align 4
  store <2 x float> %171, ptr %47, align 4
  store float %172, ptr %48, align 4
  store <2 x i32> <i32 1, i32 0>, ptr %49, align 4
  %173 = load ptr, ptr %46, align 4
  %174 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %173, align 4
  %175 = load target("dx.Sampler", 0), ptr %50, align 4
  %176 = load <2 x float>, ptr %47, align 4
  %177 = load float, ptr %48, align 4
  %178 = fpext reassoc nnan ninf nsz arcp afn float %177 to double
  %179 = load <2 x i32>, ptr %49, align 4
  %180 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %174, target("dx.Sampler", 0) %175, <2 x float> %176, float %177, <2 x i32> %179)
  %181 = load float, ptr %72, align 4
  %182 = fadd reassoc nnan ninf nsz arcp afn float %181, %180
  store float %182, ptr %72, align 4
  store ptr %75, ptr %60, align 4
  store ptr @_ZL6Closer, ptr %61, align 4
  %183 = load ptr, ptr %60, align 4
  %184 = load ptr, ptr %61, align 4, !nonnull !7, !align !8
  %185 = load target("dx.Sampler", 0), ptr %184, align 4
  store target("dx.Sampler", 0) %185, ptr %183, align 4
  %186 = load <2 x float>, ptr %70, align 4
  %187 = load float, ptr %71, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %55, ptr align 4 %75, i64 4, i1 false)
  store ptr @_ZL9ShadowMap, ptr %51, align 4
  store <2 x float> %186, ptr %52, align 4
  store float %187, ptr %53, align 4
  store <2 x i32> <i32 0, i32 -1>, ptr %54, align 4
  %188 = load ptr, ptr %51, align 4
  %189 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %188, align 4
  %190 = load target("dx.Sampler", 0), ptr %55, align 4
  %191 = load <2 x float>, ptr %52, align 4
  %192 = load float, ptr %53, align 4
  %193 = fpext reassoc nnan ninf nsz arcp afn float %192 to double
  %194 = load <2 x i32>, ptr %54, align 4
  %195 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %189, target("dx.Sampler", 0) %190, <2 x float> %191, float %192, <2 x i32> %194)
  %196 = load float, ptr %72, align 4
  %197 = fadd reassoc nnan ninf nsz arcp afn float %196, %195
  store float %197, ptr %72, align 4
  %198 = load float, ptr %72, align 4
  %199 = fmul reassoc nnan ninf nsz arcp afn float %198, 2.500000e-01
  %200 = load <3 x i32>, ptr %68, align 4
  %201 = extractelement <3 x i32> %200, i32 0
  store ptr @_ZL3Lit, ptr %44, align 4
  store i32 %201, ptr %45, align 4
  %202 = load ptr, ptr %44, align 4
  %203 = load target("dx.RawBuffer", float, 1, 0), ptr %202, align 4
  %204 = load i32, ptr %45, align 4
  %205 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0) %203, i32 %204) [ "convergencectrl"(token %76) ]
  store float %199, ptr %205, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.floor.v2f32(<2 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
