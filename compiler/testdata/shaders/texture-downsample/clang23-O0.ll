; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL5Scene = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Scene\00", align 1
@_ZL8Bilinear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Bilinear\00", align 1
@_ZL5Bloom = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Bloom\00", align 1
@_ZL4Taps = internal constant [4 x <2 x float>] [<2 x float> splat (float -1.000000e+00), <2 x float> <float 1.000000e+00, float -1.000000e+00>, <2 x float> <float -1.000000e+00, float 1.000000e+00>, <2 x float> splat (float 1.000000e+00)], align 4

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
  %36 = alloca ptr, align 4
  %37 = alloca ptr, align 4
  %38 = alloca <2 x float>, align 4
  %39 = alloca float, align 4
  %40 = alloca %"class.hlsl::SamplerState", align 8
  %41 = alloca <3 x i32>, align 4
  %42 = alloca <2 x float>, align 4
  %43 = alloca <4 x float>, align 4
  %44 = alloca i32, align 4
  %45 = alloca <3 x float>, align 4
  %46 = alloca %"class.hlsl::SamplerState", align 4
  %47 = alloca <4 x float>, align 4
  %48 = alloca <3 x float>, align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca <3 x float>, align 4
  %51 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Scene, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 0, ptr %28, align 4, !noalias !4
  store i32 1, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store ptr @.str, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %10, align 4
  %52 = load ptr, ptr %10, align 4
  %53 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %52, i32 0, i32 1
  store ptr %53, ptr %6, align 4
  %54 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %54, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %52, align 4
  %55 = load i32, ptr %27, align 4, !noalias !4
  %56 = load i32, ptr %28, align 4, !noalias !4
  %57 = load i32, ptr %29, align 4, !noalias !4
  %58 = load i32, ptr %30, align 4, !noalias !4
  %59 = load ptr, ptr %31, align 4, !noalias !4
  %60 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %60, ptr %32, align 4, !noalias !4
  %61 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %32, align 4, !noalias !4
  %62 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %32, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %61, ptr %62, align 4, !noalias !4
  store ptr @_ZL5Scene, ptr %8, align 4
  store ptr %32, ptr %9, align 4
  %63 = load ptr, ptr %8, align 4
  %64 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %63, i32 0, i32 1
  store ptr %64, ptr %7, align 4
  %65 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %65, align 4
  %66 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %67 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %66, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %67, ptr %63, align 4
  %68 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %69 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %68, i32 0, i32 1
  %70 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %63, i32 0, i32 1
  store ptr %70, ptr %4, align 4
  store ptr %69, ptr %5, align 4
  %71 = load ptr, ptr %4, align 4
  %72 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %73 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %72, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %73, ptr %71, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 0, ptr %21, align 4, !noalias !9
  store i32 1, ptr %22, align 4, !noalias !9
  store i32 0, ptr %23, align 4, !noalias !9
  store ptr @.str.2, ptr %24, align 4, !noalias !9
  %74 = load i32, ptr %20, align 4, !noalias !9
  %75 = load i32, ptr %21, align 4, !noalias !9
  %76 = load i32, ptr %22, align 4, !noalias !9
  %77 = load i32, ptr %23, align 4, !noalias !9
  %78 = load ptr, ptr %24, align 4, !noalias !9
  %79 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %75, i32 %74, i32 %76, i32 %77, ptr %78)
  store target("dx.Sampler", 0) %79, ptr %25, align 4, !noalias !9
  store ptr @_ZL8Bilinear, ptr %11, align 4
  store ptr %25, ptr %12, align 4
  %80 = load ptr, ptr %11, align 4
  %81 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %82 = load target("dx.Sampler", 0), ptr %81, align 4
  store target("dx.Sampler", 0) %82, ptr %80, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5Bloom, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store i32 0, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store i32 0, ptr %17, align 4, !noalias !12
  store ptr @.str.4, ptr %18, align 4, !noalias !12
  store ptr %19, ptr %3, align 4
  %83 = load ptr, ptr %3, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %83, align 4
  %84 = load i32, ptr %14, align 4, !noalias !12
  %85 = load i32, ptr %15, align 4, !noalias !12
  %86 = load i32, ptr %16, align 4, !noalias !12
  %87 = load i32, ptr %17, align 4, !noalias !12
  %88 = load ptr, ptr %18, align 4, !noalias !12
  %89 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %85, i32 %84, i32 %86, i32 %87, ptr %88)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %89, ptr %19, align 4, !noalias !12
  store ptr @_ZL5Bloom, ptr %1, align 4
  store ptr %19, ptr %2, align 4
  %90 = load ptr, ptr %1, align 4
  %91 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %92 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %91, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %92, ptr %90, align 4
  %93 = call i32 @llvm.dx.thread.id(i32 0)
  %94 = insertelement <3 x i32> poison, i32 %93, i64 0
  %95 = call i32 @llvm.dx.thread.id(i32 1)
  %96 = insertelement <3 x i32> %94, i32 %95, i64 1
  %97 = call i32 @llvm.dx.thread.id(i32 2)
  %98 = insertelement <3 x i32> %96, i32 %97, i64 2
  store <3 x i32> %98, ptr %41, align 4
  %99 = load <3 x i32>, ptr %41, align 4
  %100 = shufflevector <3 x i32> %99, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %101 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %100 to <2 x float>
  %102 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %101, splat (float 5.000000e-01)
  %103 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %102, splat (float 2.000000e+00)
  store <2 x float> %103, ptr %42, align 4
  store <4 x float> zeroinitializer, ptr %43, align 4
  store i32 0, ptr %44, align 4
  br label %104

104:                                              ; preds = %108, %0
  %105 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %51) ]
  %106 = load i32, ptr %44, align 4
  %107 = icmp ult i32 %106, 4
  br i1 %107, label %108, label %152

108:                                              ; preds = %104
  store ptr %46, ptr %35, align 4
  store ptr @_ZL8Bilinear, ptr %36, align 4
  %109 = load ptr, ptr %35, align 4
  %110 = load ptr, ptr %36, align 4, !nonnull !7, !align !8
  %111 = load target("dx.Sampler", 0), ptr %110, align 4
  store target("dx.Sampler", 0) %111, ptr %109, align 4
  %112 = load <2 x float>, ptr %42, align 4
  %113 = load i32, ptr %44, align 4
  %114 = getelementptr inbounds nuw [4 x <2 x float>], ptr @_ZL4Taps, i32 0, i32 %113
  %115 = load <2 x float>, ptr %114, align 4
  %116 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.fmuladd.v2f32(<2 x float> %115, <2 x float> splat (float 1.875000e-01), <2 x float> %112)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %40, ptr align 4 %46, i64 4, i1 false)
  store ptr @_ZL5Scene, ptr %37, align 4
  store <2 x float> %116, ptr %38, align 4
  store float 0.000000e+00, ptr %39, align 4
  %117 = load ptr, ptr %37, align 4
  %118 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %117, align 4
  %119 = load target("dx.Sampler", 0), ptr %40, align 4
  %120 = load <2 x float>, ptr %38, align 4
  %121 = load float, ptr %39, align 4
  %122 = fpext reassoc nnan ninf nsz arcp afn float %121 to double
  %123 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %118, target("dx.Sampler", 0) %119, <2 x float> %120, float %121, <2 x i32> zeroinitializer)
  store <4 x float> %123, ptr %47, align 4
  %124 = load <4 x float>, ptr %47, align 4
  %125 = shufflevector <4 x float> %124, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %125, ptr %45, align 4
  %126 = load <3 x float>, ptr %45, align 4
  %127 = extractelement <3 x float> %126, i64 0
  %128 = insertelement <4 x float> poison, float %127, i32 0
  %129 = load <3 x float>, ptr %45, align 4
  %130 = extractelement <3 x float> %129, i64 1
  %131 = insertelement <4 x float> %128, float %130, i32 1
  %132 = load <3 x float>, ptr %45, align 4
  %133 = extractelement <3 x float> %132, i64 2
  %134 = insertelement <4 x float> %131, float %133, i32 2
  %135 = insertelement <4 x float> %134, float 1.000000e+00, i32 3
  %136 = load <3 x float>, ptr %45, align 4
  %137 = extractelement <3 x float> %136, i32 0
  %138 = load <3 x float>, ptr %45, align 4
  %139 = extractelement <3 x float> %138, i32 1
  %140 = load <3 x float>, ptr %45, align 4
  %141 = extractelement <3 x float> %140, i32 2
  %142 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %139, float %141)
  %143 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %137, float %142)
  %144 = fadd reassoc nnan ninf nsz arcp afn float 1.000000e+00, %143
  %145 = insertelement <4 x float> poison, float %144, i64 0
  %146 = shufflevector <4 x float> %145, <4 x float> poison, <4 x i32> zeroinitializer
  %147 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %135, %146
  %148 = load <4 x float>, ptr %43, align 4
  %149 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %148, %147
  store <4 x float> %149, ptr %43, align 4
  %150 = load i32, ptr %44, align 4
  %151 = add i32 %150, 1
  store i32 %151, ptr %44, align 4
  br label %104, !llvm.loop !15

152:                                              ; preds = %104
  %153 = load <4 x float>, ptr %43, align 4
  %154 = shufflevector <4 x float> %153, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %155 = load <4 x float>, ptr %43, align 4
  %156 = extractelement <4 x float> %155, i32 3
  %157 = insertelement <3 x float> poison, float %156, i64 0
  %158 = shufflevector <3 x float> %157, <3 x float> poison, <3 x i32> zeroinitializer
  %159 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %154, %158
  store <3 x float> %159, ptr %48, align 4
  %160 = load <3 x float>, ptr %48, align 4
  %161 = extractelement <3 x float> %160, i64 0
  %162 = insertelement <4 x float> poison, float %161, i32 0
  %163 = load <4 x float>, ptr %43, align 4
  %164 = shufflevector <4 x float> %163, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %165 = load <4 x float>, ptr %43, align 4
  %166 = extractelement <4 x float> %165, i32 3
  %167 = insertelement <3 x float> poison, float %166, i64 0
  %168 = shufflevector <3 x float> %167, <3 x float> poison, <3 x i32> zeroinitializer
  %169 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %164, %168
  store <3 x float> %169, ptr %49, align 4
  %170 = load <3 x float>, ptr %49, align 4
  %171 = extractelement <3 x float> %170, i64 1
  %172 = insertelement <4 x float> %162, float %171, i32 1
  %173 = load <4 x float>, ptr %43, align 4
  %174 = shufflevector <4 x float> %173, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %175 = load <4 x float>, ptr %43, align 4
  %176 = extractelement <4 x float> %175, i32 3
  %177 = insertelement <3 x float> poison, float %176, i64 0
  %178 = shufflevector <3 x float> %177, <3 x float> poison, <3 x i32> zeroinitializer
  %179 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %174, %178
  store <3 x float> %179, ptr %50, align 4
  %180 = load <3 x float>, ptr %50, align 4
  %181 = extractelement <3 x float> %180, i64 2
  %182 = insertelement <4 x float> %172, float %181, i32 2
  %183 = load <4 x float>, ptr %43, align 4
  %184 = extractelement <4 x float> %183, i32 3
  %185 = insertelement <4 x float> %182, float %184, i32 3
  %186 = load <3 x i32>, ptr %41, align 4
  %187 = shufflevector <3 x i32> %186, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Bloom, ptr %33, align 4
  store <2 x i32> %187, ptr %34, align 4
  %188 = load ptr, ptr %33, align 4
  %189 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %188, align 4
  %190 = load <2 x i32>, ptr %34, align 4
  %191 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %189, <2 x i32> %190) [ "convergencectrl"(token %51) ]
  store <4 x float> %185, ptr %191, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.fmuladd.v2f32(<2 x float>, <2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #5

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
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
