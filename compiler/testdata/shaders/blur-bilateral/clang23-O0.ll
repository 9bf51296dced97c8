; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", float, 1, 0, 0, 2) }

@_ZL5Color = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Color\00", align 1
@_ZL5Depth = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Depth\00", align 1
@_ZL6Result = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Result\00", align 1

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
  %17 = alloca ptr, align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::RWTexture2D", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::Texture2D", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca %"class.hlsl::Texture2D", align 4
  %39 = alloca ptr, align 4
  %40 = alloca <2 x i32>, align 4
  %41 = alloca ptr, align 4
  %42 = alloca <3 x i32>, align 4
  %43 = alloca ptr, align 4
  %44 = alloca <3 x i32>, align 4
  %45 = alloca ptr, align 4
  %46 = alloca <2 x i32>, align 4
  %47 = alloca ptr, align 4
  %48 = alloca ptr, align 4
  %49 = alloca ptr, align 4
  %50 = alloca <3 x i32>, align 4
  %51 = alloca i32, align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca float, align 4
  %56 = alloca float, align 4
  %57 = alloca float, align 4
  %58 = alloca i32, align 4
  %59 = alloca i32, align 4
  %60 = alloca <2 x i32>, align 4
  %61 = alloca float, align 4
  %62 = alloca float, align 4
  %63 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Color, ptr %32, align 4, !noalias !4
  store i32 0, ptr %33, align 4, !noalias !4
  store i32 0, ptr %34, align 4, !noalias !4
  store i32 1, ptr %35, align 4, !noalias !4
  store i32 0, ptr %36, align 4, !noalias !4
  store ptr @.str, ptr %37, align 4, !noalias !4
  store ptr %38, ptr %16, align 4
  %64 = load ptr, ptr %16, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %64, i32 0, i32 1
  store ptr %65, ptr %9, align 4
  %66 = load ptr, ptr %9, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %66, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %64, align 4
  %67 = load i32, ptr %33, align 4, !noalias !4
  %68 = load i32, ptr %34, align 4, !noalias !4
  %69 = load i32, ptr %35, align 4, !noalias !4
  %70 = load i32, ptr %36, align 4, !noalias !4
  %71 = load ptr, ptr %37, align 4, !noalias !4
  %72 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %68, i32 %67, i32 %69, i32 %70, ptr %71)
  store target("dx.Texture", float, 0, 0, 0, 2) %72, ptr %38, align 4, !noalias !4
  %73 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %38, align 4, !noalias !4
  %74 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %38, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %73, ptr %74, align 4, !noalias !4
  store ptr @_ZL5Color, ptr %12, align 4
  store ptr %38, ptr %13, align 4
  %75 = load ptr, ptr %12, align 4
  %76 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %75, i32 0, i32 1
  store ptr %76, ptr %11, align 4
  %77 = load ptr, ptr %11, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %77, align 4
  %78 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %79 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %78, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %79, ptr %75, align 4
  %80 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %80, i32 0, i32 1
  %82 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %75, i32 0, i32 1
  store ptr %82, ptr %6, align 4
  store ptr %81, ptr %7, align 4
  %83 = load ptr, ptr %6, align 4
  %84 = load ptr, ptr %7, align 4, !nonnull !7, !align !8
  %85 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %84, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %85, ptr %83, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Depth, ptr %25, align 4, !noalias !9
  store i32 1, ptr %26, align 4, !noalias !9
  store i32 0, ptr %27, align 4, !noalias !9
  store i32 1, ptr %28, align 4, !noalias !9
  store i32 0, ptr %29, align 4, !noalias !9
  store ptr @.str.2, ptr %30, align 4, !noalias !9
  store ptr %31, ptr %17, align 4
  %86 = load ptr, ptr %17, align 4
  %87 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %86, i32 0, i32 1
  store ptr %87, ptr %8, align 4
  %88 = load ptr, ptr %8, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %88, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %86, align 4
  %89 = load i32, ptr %26, align 4, !noalias !9
  %90 = load i32, ptr %27, align 4, !noalias !9
  %91 = load i32, ptr %28, align 4, !noalias !9
  %92 = load i32, ptr %29, align 4, !noalias !9
  %93 = load ptr, ptr %30, align 4, !noalias !9
  %94 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %90, i32 %89, i32 %91, i32 %92, ptr %93)
  store target("dx.Texture", float, 0, 0, 0, 2) %94, ptr %31, align 4, !noalias !9
  %95 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %31, align 4, !noalias !9
  %96 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %31, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %95, ptr %96, align 4, !noalias !9
  store ptr @_ZL5Depth, ptr %14, align 4
  store ptr %31, ptr %15, align 4
  %97 = load ptr, ptr %14, align 4
  %98 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %97, i32 0, i32 1
  store ptr %98, ptr %10, align 4
  %99 = load ptr, ptr %10, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %99, align 4
  %100 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %101 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %100, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %101, ptr %97, align 4
  %102 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %103 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %102, i32 0, i32 1
  %104 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %97, i32 0, i32 1
  store ptr %104, ptr %4, align 4
  store ptr %103, ptr %5, align 4
  %105 = load ptr, ptr %4, align 4
  %106 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %107 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %106, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %107, ptr %105, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Result, ptr %18, align 4, !noalias !12
  store i32 0, ptr %19, align 4, !noalias !12
  store i32 0, ptr %20, align 4, !noalias !12
  store i32 1, ptr %21, align 4, !noalias !12
  store i32 0, ptr %22, align 4, !noalias !12
  store ptr @.str.4, ptr %23, align 4, !noalias !12
  store ptr %24, ptr %3, align 4
  %108 = load ptr, ptr %3, align 4
  store target("dx.Texture", float, 1, 0, 0, 2) poison, ptr %108, align 4
  %109 = load i32, ptr %19, align 4, !noalias !12
  %110 = load i32, ptr %20, align 4, !noalias !12
  %111 = load i32, ptr %21, align 4, !noalias !12
  %112 = load i32, ptr %22, align 4, !noalias !12
  %113 = load ptr, ptr %23, align 4, !noalias !12
  %114 = call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32 %110, i32 %109, i32 %111, i32 %112, ptr %113)
  store target("dx.Texture", float, 1, 0, 0, 2) %114, ptr %24, align 4, !noalias !12
  store ptr @_ZL6Result, ptr %1, align 4
  store ptr %24, ptr %2, align 4
  %115 = load ptr, ptr %1, align 4
  %116 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %117 = load target("dx.Texture", float, 1, 0, 0, 2), ptr %116, align 4
  store target("dx.Texture", float, 1, 0, 0, 2) %117, ptr %115, align 4
  %118 = call i32 @llvm.dx.thread.id(i32 0)
  %119 = insertelement <3 x i32> poison, i32 %118, i64 0
  %120 = call i32 @llvm.dx.thread.id(i32 1)
  %121 = insertelement <3 x i32> %119, i32 %120, i64 1
  %122 = call i32 @llvm.dx.thread.id(i32 2)
  %123 = insertelement <3 x i32> %121, i32 %122, i64 2
  store <3 x i32> %123, ptr %50, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL5Color, ptr %47, align 4, !noalias !20
  store ptr %53, ptr %48, align 4, !noalias !20
  store ptr %54, ptr %49, align 4, !noalias !20
  %124 = load ptr, ptr %47, align 4, !noalias !20
  %125 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %124, align 4
  %126 = call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %125)
  %127 = load ptr, ptr %48, align 4, !noalias !20, !nonnull !7, !align !8
  %128 = extractelement <2 x i32> %126, i64 0
  store i32 %128, ptr %127, align 4
  %129 = load ptr, ptr %49, align 4, !noalias !20, !nonnull !7, !align !8
  %130 = extractelement <2 x i32> %126, i64 1
  store i32 %130, ptr %129, align 4
  %131 = load i32, ptr %53, align 4
  store i32 %131, ptr %51, align 4
  %132 = load i32, ptr %54, align 4
  store i32 %132, ptr %52, align 4
  %133 = load <3 x i32>, ptr %50, align 4
  %134 = shufflevector <3 x i32> %133, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Depth, ptr %45, align 4
  store <2 x i32> %134, ptr %46, align 4
  %135 = load ptr, ptr %45, align 4
  %136 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %135, align 4
  %137 = load <2 x i32>, ptr %46, align 4
  %138 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_0_0_0_2t.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %136, <2 x i32> %137) [ "convergencectrl"(token %63) ]
  %139 = load float, ptr %138, align 4
  store float %139, ptr %55, align 4
  store float 0.000000e+00, ptr %56, align 4
  store float 0.000000e+00, ptr %57, align 4
  store i32 -1, ptr %58, align 4
  br label %140

140:                                              ; preds = %225, %0
  %141 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %63) ]
  %142 = load i32, ptr %58, align 4
  %143 = icmp sle i32 %142, 1
  br i1 %143, label %144, label %228

144:                                              ; preds = %140
  store i32 -1, ptr %59, align 4
  br label %145

145:                                              ; preds = %222, %144
  %146 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %141) ]
  %147 = load i32, ptr %59, align 4
  %148 = icmp sle i32 %147, 1
  br i1 %148, label %149, label %225

149:                                              ; preds = %145
  %150 = load <3 x i32>, ptr %50, align 4
  %151 = shufflevector <3 x i32> %150, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %152 = load i32, ptr %59, align 4
  %153 = insertelement <2 x i32> poison, i32 %152, i32 0
  %154 = load i32, ptr %58, align 4
  %155 = insertelement <2 x i32> %153, i32 %154, i32 1
  %156 = add <2 x i32> %151, %155
  store <2 x i32> %156, ptr %60, align 4
  %157 = load <2 x i32>, ptr %60, align 4
  %158 = icmp slt <2 x i32> %157, zeroinitializer
  %159 = sext <2 x i1> %158 to <2 x i32>
  %160 = call i1 @llvm.dx.any.v2i32(<2 x i32> %159)
  br i1 %160, label %171, label %161

161:                                              ; preds = %149
  %162 = load <2 x i32>, ptr %60, align 4
  %163 = extractelement <2 x i32> %162, i32 0
  %164 = load i32, ptr %51, align 4
  %165 = icmp sge i32 %163, %164
  br i1 %165, label %171, label %166

166:                                              ; preds = %161
  %167 = load <2 x i32>, ptr %60, align 4
  %168 = extractelement <2 x i32> %167, i32 1
  %169 = load i32, ptr %52, align 4
  %170 = icmp sge i32 %168, %169
  br i1 %170, label %171, label %172

171:                                              ; preds = %166, %161, %149
  br label %222

172:                                              ; preds = %166
  %173 = load <2 x i32>, ptr %60, align 4
  %174 = extractelement <2 x i32> %173, i64 0
  %175 = insertelement <3 x i32> poison, i32 %174, i32 0
  %176 = load <2 x i32>, ptr %60, align 4
  %177 = extractelement <2 x i32> %176, i64 1
  %178 = insertelement <3 x i32> %175, i32 %177, i32 1
  %179 = insertelement <3 x i32> %178, i32 0, i32 2
  store ptr @_ZL5Depth, ptr %41, align 4
  store <3 x i32> %179, ptr %42, align 4
  %180 = load ptr, ptr %41, align 4
  %181 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %180, align 4
  %182 = load <3 x i32>, ptr %42, align 4
  %183 = shufflevector <3 x i32> %182, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %184 = extractelement <3 x i32> %182, i64 2
  %185 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %181, <2 x i32> %183, i32 %184, <2 x i32> zeroinitializer)
  %186 = load float, ptr %55, align 4
  %187 = fsub reassoc nnan ninf nsz arcp afn float %185, %186
  store float %187, ptr %61, align 4
  %188 = load float, ptr %61, align 4
  %189 = fmul reassoc nnan ninf nsz arcp afn float -2.000000e+00, %188
  %190 = load float, ptr %61, align 4
  %191 = load i32, ptr %59, align 4
  %192 = load i32, ptr %59, align 4
  %193 = mul nsw i32 %191, %192
  %194 = load i32, ptr %58, align 4
  %195 = load i32, ptr %58, align 4
  %196 = mul nsw i32 %194, %195
  %197 = add nsw i32 %193, %196
  %198 = sitofp reassoc nnan ninf nsz arcp afn i32 %197 to float
  %199 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %198
  %200 = fneg reassoc nnan ninf nsz arcp afn float %199
  %201 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %189, float %190, float %200)
  %202 = call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %201)
  store float %202, ptr %62, align 4
  %203 = load float, ptr %62, align 4
  %204 = load <2 x i32>, ptr %60, align 4
  %205 = extractelement <2 x i32> %204, i64 0
  %206 = insertelement <3 x i32> poison, i32 %205, i32 0
  %207 = load <2 x i32>, ptr %60, align 4
  %208 = extractelement <2 x i32> %207, i64 1
  %209 = insertelement <3 x i32> %206, i32 %208, i32 1
  %210 = insertelement <3 x i32> %209, i32 0, i32 2
  store ptr @_ZL5Color, ptr %43, align 4
  store <3 x i32> %210, ptr %44, align 4
  %211 = load ptr, ptr %43, align 4
  %212 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %211, align 4
  %213 = load <3 x i32>, ptr %44, align 4
  %214 = shufflevector <3 x i32> %213, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %215 = extractelement <3 x i32> %213, i64 2
  %216 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %212, <2 x i32> %214, i32 %215, <2 x i32> zeroinitializer)
  %217 = load float, ptr %56, align 4
  %218 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %203, float %216, float %217)
  store float %218, ptr %56, align 4
  %219 = load float, ptr %62, align 4
  %220 = load float, ptr %57, align 4
  %221 = fadd reassoc nnan ninf nsz arcp afn float %220, %219
  store float %221, ptr %57, align 4
  br label %222

222:                                              ; preds = %172, %171
  %223 = load i32, ptr %59, align 4
  %224 = add nsw i32 %223, 1
  store i32 %224, ptr %59, align 4
  br label %145, !llvm.loop !21

225:                                              ; preds = %145
  %226 = load i32, ptr %58, align 4
  %227 = add nsw i32 %226, 1
  store i32 %227, ptr %58, align 4
  br label %140, !llvm.loop !23

228:                                              ; preds = %140
  %229 = load float, ptr %56, align 4
  %230 = load float, ptr %57, align 4
  %231 = fdiv reassoc nnan ninf nsz arcp afn float %229, %230
  %232 = load <3 x i32>, ptr %50, align 4
  %233 = shufflevector <3 x i32> %232, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Result, ptr %39, align 4
  store <2 x i32> %233, ptr %40, align 4
  %234 = load ptr, ptr %39, align 4
  %235 = load target("dx.Texture", float, 1, 0, 0, 2), ptr %234, align 4
  %236 = load <2 x i32>, ptr %40, align 4
  %237 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2) %235, <2 x i32> %236) [ "convergencectrl"(token %63) ]
  store float %231, ptr %237, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v2i32(<2 x i32>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_0_0_0_2t.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 1"}
!20 = !{!16, !19}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
!23 = distinct !{!23, !22}
