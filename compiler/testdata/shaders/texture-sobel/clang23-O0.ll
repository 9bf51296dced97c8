; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <2 x float>, 1, 0, 0, 2) }

@_ZL5Image = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Image\00", align 1
@_ZL5Edges = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Edges\00", align 1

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
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca %"class.hlsl::RWTexture2D", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::Texture2D", align 4
  %25 = alloca <2 x float>, align 4
  %26 = alloca ptr, align 4
  %27 = alloca <2 x i32>, align 4
  %28 = alloca <2 x float>, align 4
  %29 = alloca ptr, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca <2 x i32>, align 4
  %32 = alloca ptr, align 4
  %33 = alloca <3 x i32>, align 4
  %34 = alloca <2 x i32>, align 4
  %35 = alloca ptr, align 4
  %36 = alloca <3 x i32>, align 4
  %37 = alloca <2 x i32>, align 4
  %38 = alloca ptr, align 4
  %39 = alloca <3 x i32>, align 4
  %40 = alloca <2 x i32>, align 4
  %41 = alloca ptr, align 4
  %42 = alloca <3 x i32>, align 4
  %43 = alloca <2 x i32>, align 4
  %44 = alloca ptr, align 4
  %45 = alloca <3 x i32>, align 4
  %46 = alloca <2 x i32>, align 4
  %47 = alloca ptr, align 4
  %48 = alloca <3 x i32>, align 4
  %49 = alloca <2 x i32>, align 4
  %50 = alloca ptr, align 4
  %51 = alloca <3 x i32>, align 4
  %52 = alloca <2 x i32>, align 4
  %53 = alloca <3 x i32>, align 4
  %54 = alloca <3 x i32>, align 4
  %55 = alloca <2 x i32>, align 4
  %56 = alloca <2 x i32>, align 4
  %57 = alloca <3 x float>, align 4
  %58 = alloca <3 x float>, align 4
  %59 = alloca <3 x float>, align 4
  %60 = alloca <3 x float>, align 4
  %61 = alloca <3 x float>, align 4
  %62 = alloca <2 x float>, align 4
  %63 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Image, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store i32 0, ptr %20, align 4, !noalias !4
  store i32 1, ptr %21, align 4, !noalias !4
  store i32 0, ptr %22, align 4, !noalias !4
  store ptr @.str, ptr %23, align 4, !noalias !4
  store ptr %24, ptr %10, align 4
  %64 = load ptr, ptr %10, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %64, i32 0, i32 1
  store ptr %65, ptr %6, align 4
  %66 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %66, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %64, align 4
  %67 = load i32, ptr %19, align 4, !noalias !4
  %68 = load i32, ptr %20, align 4, !noalias !4
  %69 = load i32, ptr %21, align 4, !noalias !4
  %70 = load i32, ptr %22, align 4, !noalias !4
  %71 = load ptr, ptr %23, align 4, !noalias !4
  %72 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %68, i32 %67, i32 %69, i32 %70, ptr %71)
  store target("dx.Texture", float, 0, 0, 0, 2) %72, ptr %24, align 4, !noalias !4
  %73 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %24, align 4, !noalias !4
  %74 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %24, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %73, ptr %74, align 4, !noalias !4
  store ptr @_ZL5Image, ptr %8, align 4
  store ptr %24, ptr %9, align 4
  %75 = load ptr, ptr %8, align 4
  %76 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %75, i32 0, i32 1
  store ptr %76, ptr %7, align 4
  %77 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %77, align 4
  %78 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %79 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %78, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %79, ptr %75, align 4
  %80 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %80, i32 0, i32 1
  %82 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %75, i32 0, i32 1
  store ptr %82, ptr %4, align 4
  store ptr %81, ptr %5, align 4
  %83 = load ptr, ptr %4, align 4
  %84 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %85 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %84, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %85, ptr %83, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Edges, ptr %11, align 4, !noalias !9
  store i32 0, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store i32 1, ptr %14, align 4, !noalias !9
  store i32 0, ptr %15, align 4, !noalias !9
  store ptr @.str.2, ptr %16, align 4, !noalias !9
  store ptr %17, ptr %3, align 4
  %86 = load ptr, ptr %3, align 4
  store target("dx.Texture", <2 x float>, 1, 0, 0, 2) poison, ptr %86, align 4
  %87 = load i32, ptr %12, align 4, !noalias !9
  %88 = load i32, ptr %13, align 4, !noalias !9
  %89 = load i32, ptr %14, align 4, !noalias !9
  %90 = load i32, ptr %15, align 4, !noalias !9
  %91 = load ptr, ptr %16, align 4, !noalias !9
  %92 = call target("dx.Texture", <2 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f32_1_0_0_2t(i32 %88, i32 %87, i32 %89, i32 %90, ptr %91)
  store target("dx.Texture", <2 x float>, 1, 0, 0, 2) %92, ptr %17, align 4, !noalias !9
  store ptr @_ZL5Edges, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %93 = load ptr, ptr %1, align 4
  %94 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %95 = load target("dx.Texture", <2 x float>, 1, 0, 0, 2), ptr %94, align 4
  store target("dx.Texture", <2 x float>, 1, 0, 0, 2) %95, ptr %93, align 4
  %96 = call i32 @llvm.dx.thread.id(i32 0)
  %97 = insertelement <3 x i32> poison, i32 %96, i64 0
  %98 = call i32 @llvm.dx.thread.id(i32 1)
  %99 = insertelement <3 x i32> %97, i32 %98, i64 1
  %100 = call i32 @llvm.dx.thread.id(i32 2)
  %101 = insertelement <3 x i32> %99, i32 %100, i64 2
  store <3 x i32> %101, ptr %53, align 4
  %102 = load <3 x i32>, ptr %53, align 4
  %103 = shufflevector <3 x i32> %102, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %104 = add <2 x i32> %103, splat (i32 1)
  store <2 x i32> %104, ptr %55, align 4
  %105 = load <2 x i32>, ptr %55, align 4
  %106 = extractelement <2 x i32> %105, i64 0
  %107 = insertelement <3 x i32> poison, i32 %106, i32 0
  %108 = load <3 x i32>, ptr %53, align 4
  %109 = shufflevector <3 x i32> %108, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %110 = add <2 x i32> %109, splat (i32 1)
  store <2 x i32> %110, ptr %56, align 4
  %111 = load <2 x i32>, ptr %56, align 4
  %112 = extractelement <2 x i32> %111, i64 1
  %113 = insertelement <3 x i32> %107, i32 %112, i32 1
  %114 = insertelement <3 x i32> %113, i32 0, i32 2
  store <3 x i32> %114, ptr %54, align 4
  %115 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %29, align 4
  store <3 x i32> %115, ptr %30, align 4
  store <2 x i32> splat (i32 -1), ptr %31, align 4
  %116 = load ptr, ptr %29, align 4
  %117 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %116, align 4
  %118 = load <3 x i32>, ptr %30, align 4
  %119 = shufflevector <3 x i32> %118, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %120 = extractelement <3 x i32> %118, i64 2
  %121 = load <2 x i32>, ptr %31, align 4
  %122 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %117, <2 x i32> %119, i32 %120, <2 x i32> %121)
  %123 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %32, align 4
  store <3 x i32> %123, ptr %33, align 4
  store <2 x i32> <i32 0, i32 -1>, ptr %34, align 4
  %124 = load ptr, ptr %32, align 4
  %125 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %124, align 4
  %126 = load <3 x i32>, ptr %33, align 4
  %127 = shufflevector <3 x i32> %126, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %128 = extractelement <3 x i32> %126, i64 2
  %129 = load <2 x i32>, ptr %34, align 4
  %130 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %125, <2 x i32> %127, i32 %128, <2 x i32> %129)
  %131 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %35, align 4
  store <3 x i32> %131, ptr %36, align 4
  store <2 x i32> <i32 1, i32 -1>, ptr %37, align 4
  %132 = load ptr, ptr %35, align 4
  %133 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %132, align 4
  %134 = load <3 x i32>, ptr %36, align 4
  %135 = shufflevector <3 x i32> %134, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %136 = extractelement <3 x i32> %134, i64 2
  %137 = load <2 x i32>, ptr %37, align 4
  %138 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %133, <2 x i32> %135, i32 %136, <2 x i32> %137)
  %139 = insertelement <3 x float> poison, float %122, i32 0
  %140 = insertelement <3 x float> %139, float %130, i32 1
  %141 = insertelement <3 x float> %140, float %138, i32 2
  store <3 x float> %141, ptr %57, align 4
  %142 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %38, align 4
  store <3 x i32> %142, ptr %39, align 4
  store <2 x i32> <i32 -1, i32 1>, ptr %40, align 4
  %143 = load ptr, ptr %38, align 4
  %144 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %143, align 4
  %145 = load <3 x i32>, ptr %39, align 4
  %146 = shufflevector <3 x i32> %145, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %147 = extractelement <3 x i32> %145, i64 2
  %148 = load <2 x i32>, ptr %40, align 4
  %149 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %144, <2 x i32> %146, i32 %147, <2 x i32> %148)
  %150 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %41, align 4
  store <3 x i32> %150, ptr %42, align 4
  store <2 x i32> <i32 0, i32 1>, ptr %43, align 4
  %151 = load ptr, ptr %41, align 4
  %152 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %151, align 4
  %153 = load <3 x i32>, ptr %42, align 4
  %154 = shufflevector <3 x i32> %153, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %155 = extractelement <3 x i32> %153, i64 2
  %156 = load <2 x i32>, ptr %43, align 4
  %157 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %152, <2 x i32> %154, i32 %155, <2 x i32> %156)
  %158 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %44, align 4
  store <3 x i32> %158, ptr %45, align 4
  store <2 x i32> splat (i32 1), ptr %46, align 4
  %159 = load ptr, ptr %44, align 4
  %160 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %159, align 4
  %161 = load <3 x i32>, ptr %45, align 4
  %162 = shufflevector <3 x i32> %161, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %163 = extractelement <3 x i32> %161, i64 2
  %164 = load <2 x i32>, ptr %46, align 4
  %165 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %160, <2 x i32> %162, i32 %163, <2 x i32> %164)
  %166 = insertelement <3 x float> poison, float %149, i32 0
  %167 = insertelement <3 x float> %166, float %157, i32 1
  %168 = insertelement <3 x float> %167, float %165, i32 2
  store <3 x float> %168, ptr %58, align 4
  %169 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %47, align 4
  store <3 x i32> %169, ptr %48, align 4
  store <2 x i32> <i32 -1, i32 0>, ptr %49, align 4
  %170 = load ptr, ptr %47, align 4
  %171 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %170, align 4
  %172 = load <3 x i32>, ptr %48, align 4
  %173 = shufflevector <3 x i32> %172, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %174 = extractelement <3 x i32> %172, i64 2
  %175 = load <2 x i32>, ptr %49, align 4
  %176 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %171, <2 x i32> %173, i32 %174, <2 x i32> %175)
  %177 = load <3 x float>, ptr %57, align 4
  %178 = extractelement <3 x float> %177, i32 0
  %179 = insertelement <3 x float> poison, float %178, i32 0
  %180 = insertelement <3 x float> %179, float %176, i32 1
  %181 = load <3 x float>, ptr %58, align 4
  %182 = extractelement <3 x float> %181, i32 0
  %183 = insertelement <3 x float> %180, float %182, i32 2
  store <3 x float> %183, ptr %59, align 4
  %184 = load <3 x i32>, ptr %54, align 4
  store ptr @_ZL5Image, ptr %50, align 4
  store <3 x i32> %184, ptr %51, align 4
  store <2 x i32> <i32 1, i32 0>, ptr %52, align 4
  %185 = load ptr, ptr %50, align 4
  %186 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %185, align 4
  %187 = load <3 x i32>, ptr %51, align 4
  %188 = shufflevector <3 x i32> %187, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %189 = extractelement <3 x i32> %187, i64 2
  %190 = load <2 x i32>, ptr %52, align 4
  %191 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %186, <2 x i32> %188, i32 %189, <2 x i32> %190)
  %192 = load <3 x float>, ptr %57, align 4
  %193 = extractelement <3 x float> %192, i32 2
  %194 = insertelement <3 x float> poison, float %193, i32 0
  %195 = insertelement <3 x float> %194, float %191, i32 1
  %196 = load <3 x float>, ptr %58, align 4
  %197 = extractelement <3 x float> %196, i32 2
  %198 = insertelement <3 x float> %195, float %197, i32 2
  store <3 x float> %198, ptr %60, align 4
  store <3 x float> <float 1.000000e+00, float 2.000000e+00, float 1.000000e+00>, ptr %61, align 4
  %199 = load <3 x float>, ptr %60, align 4
  %200 = load <3 x float>, ptr %59, align 4
  %201 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %199, %200
  %202 = load <3 x float>, ptr %61, align 4
  %203 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %201, <3 x float> %202)
  %204 = insertelement <2 x float> poison, float %203, i32 0
  %205 = load <3 x float>, ptr %58, align 4
  %206 = load <3 x float>, ptr %57, align 4
  %207 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %205, %206
  %208 = load <3 x float>, ptr %61, align 4
  %209 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %207, <3 x float> %208)
  %210 = insertelement <2 x float> %204, float %209, i32 1
  store <2 x float> %210, ptr %62, align 4
  %211 = load <2 x float>, ptr %62, align 4
  store <2 x float> %211, ptr %28, align 4
  %212 = load <2 x float>, ptr %28, align 4
  store <2 x float> %212, ptr %25, align 4
  %213 = load <2 x float>, ptr %25, align 4
  %214 = load <2 x float>, ptr %25, align 4
  %215 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %213, <2 x float> %214)
  %216 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %215)
  %217 = insertelement <2 x float> poison, float %216, i32 0
  %218 = load <2 x float>, ptr %62, align 4
  %219 = extractelement <2 x float> %218, i32 1
  %220 = load <2 x float>, ptr %62, align 4
  %221 = extractelement <2 x float> %220, i32 0
  %222 = call reassoc nnan ninf nsz arcp afn float @llvm.atan2.f32(float %219, float %221)
  %223 = insertelement <2 x float> %217, float %222, i32 1
  %224 = load <3 x i32>, ptr %53, align 4
  %225 = shufflevector <3 x i32> %224, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Edges, ptr %26, align 4
  store <2 x i32> %225, ptr %27, align 4
  %226 = load ptr, ptr %26, align 4
  %227 = load target("dx.Texture", <2 x float>, 1, 0, 0, 2), ptr %226, align 4
  %228 = load <2 x i32>, ptr %27, align 4
  %229 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f32_1_0_0_2t.v2i32(target("dx.Texture", <2 x float>, 1, 0, 0, 2) %227, <2 x i32> %228) [ "convergencectrl"(token %63) ]
  store <2 x float> %223, ptr %229, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.atan2.f32(float, float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f32_1_0_0_2t.v2i32(target("dx.Texture", <2 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl11RWTexture2DIDv2_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl11RWTexture2DIDv2_fE19__createFromBindingEjjijPKc"}
