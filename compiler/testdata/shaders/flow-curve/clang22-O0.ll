; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <2 x float>, 0, 0) }
%"class.hlsl::StructuredBuffer.0" = type { target("dx.RawBuffer", float, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }

@_ZL4Keys = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Keys\00", align 1
@_ZL5Times = internal global %"class.hlsl::StructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Times\00", align 1
@_ZL6Values = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Values\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z9keyBeforef(float noundef nofpclass(nan inf) %0) #0 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = alloca float, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  store float %0, ptr %4, align 4
  store i32 0, ptr %5, align 4
  store i32 5, ptr %6, align 4
  br label %8

8:                                                ; preds = %31, %1
  %9 = load i32, ptr %6, align 4
  %10 = load i32, ptr %5, align 4
  %11 = sub nsw i32 %9, %10
  %12 = icmp sgt i32 %11, 1
  br i1 %12, label %13, label %32

13:                                               ; preds = %8
  %14 = load i32, ptr %5, align 4
  %15 = load i32, ptr %6, align 4
  %16 = add nsw i32 %14, %15
  %17 = sdiv i32 %16, 2
  store i32 %17, ptr %7, align 4
  %18 = load i32, ptr %7, align 4
  store ptr @_ZL4Keys, ptr %2, align 4
  store i32 %18, ptr %3, align 4
  %19 = load ptr, ptr %2, align 4
  %20 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %19, align 4
  %21 = load i32, ptr %3, align 4
  %22 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %20, i32 %21)
  %23 = load <2 x float>, ptr %22, align 8
  %24 = extractelement <2 x float> %23, i32 0
  %25 = load float, ptr %4, align 4
  %26 = fcmp reassoc nnan ninf nsz arcp afn ole float %24, %25
  br i1 %26, label %27, label %29

27:                                               ; preds = %13
  %28 = load i32, ptr %7, align 4
  store i32 %28, ptr %5, align 4
  br label %31

29:                                               ; preds = %13
  %30 = load i32, ptr %7, align 4
  store i32 %30, ptr %6, align 4
  br label %31

31:                                               ; preds = %29, %27
  br label %8, !llvm.loop !4

32:                                               ; preds = %8
  %33 = load i32, ptr %5, align 4
  ret i32 %33
}

; Function Attrs: convergent noinline norecurse optnone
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
  %24 = alloca %"class.hlsl::StructuredBuffer.0", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::StructuredBuffer", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca float, align 4
  %35 = alloca [4 x float], align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca float, align 4
  %49 = alloca i32, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca <3 x i32>, align 16
  %53 = alloca float, align 4
  %54 = alloca i32, align 4
  %55 = alloca [4 x float], align 4
  %56 = alloca i32, align 4
  %57 = alloca [4 x float], align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL4Keys, ptr %25, align 4, !noalias !6
  store i32 0, ptr %26, align 4, !noalias !6
  store i32 0, ptr %27, align 4, !noalias !6
  store i32 1, ptr %28, align 4, !noalias !6
  store i32 0, ptr %29, align 4, !noalias !6
  store ptr @.str, ptr %30, align 4, !noalias !6
  store ptr %31, ptr %9, align 4
  %58 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <2 x float>, 0, 0) poison, ptr %58, align 4
  %59 = load i32, ptr %26, align 4, !noalias !6
  %60 = load i32, ptr %27, align 4, !noalias !6
  %61 = load i32, ptr %28, align 4, !noalias !6
  %62 = load i32, ptr %29, align 4, !noalias !6
  %63 = load ptr, ptr %30, align 4, !noalias !6
  %64 = call target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32 %60, i32 %59, i32 %61, i32 %62, ptr %63)
  store target("dx.RawBuffer", <2 x float>, 0, 0) %64, ptr %31, align 4, !noalias !6
  store ptr @_ZL4Keys, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %65 = load ptr, ptr %7, align 4
  %66 = load ptr, ptr %8, align 4, !nonnull !9, !align !10
  %67 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %66, align 4
  store target("dx.RawBuffer", <2 x float>, 0, 0) %67, ptr %65, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5Times, ptr %18, align 4, !noalias !11
  store i32 1, ptr %19, align 4, !noalias !11
  store i32 0, ptr %20, align 4, !noalias !11
  store i32 1, ptr %21, align 4, !noalias !11
  store i32 0, ptr %22, align 4, !noalias !11
  store ptr @.str.2, ptr %23, align 4, !noalias !11
  store ptr %24, ptr %6, align 4
  %68 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", float, 0, 0) poison, ptr %68, align 4
  %69 = load i32, ptr %19, align 4, !noalias !11
  %70 = load i32, ptr %20, align 4, !noalias !11
  %71 = load i32, ptr %21, align 4, !noalias !11
  %72 = load i32, ptr %22, align 4, !noalias !11
  %73 = load ptr, ptr %23, align 4, !noalias !11
  %74 = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 %70, i32 %69, i32 %71, i32 %72, ptr %73)
  store target("dx.RawBuffer", float, 0, 0) %74, ptr %24, align 4, !noalias !11
  store ptr @_ZL5Times, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %75 = load ptr, ptr %4, align 4
  %76 = load ptr, ptr %5, align 4, !nonnull !9, !align !10
  %77 = load target("dx.RawBuffer", float, 0, 0), ptr %76, align 4
  store target("dx.RawBuffer", float, 0, 0) %77, ptr %75, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL6Values, ptr %10, align 4, !noalias !14
  store i32 0, ptr %11, align 4, !noalias !14
  store i32 0, ptr %12, align 4, !noalias !14
  store i32 1, ptr %13, align 4, !noalias !14
  store i32 0, ptr %14, align 4, !noalias !14
  store ptr @.str.4, ptr %15, align 4, !noalias !14
  store i32 0, ptr %16, align 4, !noalias !14
  store ptr %17, ptr %3, align 4
  %78 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %78, align 4
  %79 = load i32, ptr %11, align 4, !noalias !14
  %80 = load i32, ptr %12, align 4, !noalias !14
  %81 = load i32, ptr %13, align 4, !noalias !14
  %82 = load i32, ptr %14, align 4, !noalias !14
  %83 = load ptr, ptr %15, align 4, !noalias !14
  %84 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %80, i32 %79, i32 %81, i32 %82, ptr %83)
  store target("dx.RawBuffer", float, 1, 0) %84, ptr %17, align 4, !noalias !14
  %85 = load target("dx.RawBuffer", float, 1, 0), ptr %17, align 4, !noalias !14
  %86 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %85, ptr %86, align 4, !noalias !14
  store ptr @_ZL6Values, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %87 = load ptr, ptr %1, align 4
  %88 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %89 = load target("dx.RawBuffer", float, 1, 0), ptr %88, align 4
  store target("dx.RawBuffer", float, 1, 0) %89, ptr %87, align 4
  %90 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %91 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %90, i32 0, i32 1
  %92 = load target("dx.RawBuffer", float, 1, 0), ptr %91, align 4
  %93 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %87, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %92, ptr %93, align 4
  %94 = call i32 @llvm.dx.thread.id(i32 0)
  %95 = insertelement <3 x i32> poison, i32 %94, i64 0
  %96 = call i32 @llvm.dx.thread.id(i32 1)
  %97 = insertelement <3 x i32> %95, i32 %96, i64 1
  %98 = call i32 @llvm.dx.thread.id(i32 2)
  %99 = insertelement <3 x i32> %97, i32 %98, i64 2
  store <3 x i32> %99, ptr %52, align 16
  %100 = load <3 x i32>, ptr %52, align 16
  %101 = extractelement <3 x i32> %100, i32 0
  store ptr @_ZL5Times, ptr %36, align 4
  store i32 %101, ptr %37, align 4
  %102 = load ptr, ptr %36, align 4
  %103 = load target("dx.RawBuffer", float, 0, 0), ptr %102, align 4
  %104 = load i32, ptr %37, align 4
  %105 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0) %103, i32 %104)
  %106 = load float, ptr %105, align 4
  store float %106, ptr %53, align 4
  %107 = load float, ptr %53, align 4
  store float %107, ptr %48, align 4
  store i32 0, ptr %49, align 4
  store i32 5, ptr %50, align 4
  br label %108

108:                                              ; preds = %131, %0
  %109 = load i32, ptr %50, align 4
  %110 = load i32, ptr %49, align 4
  %111 = sub nsw i32 %109, %110
  %112 = icmp sgt i32 %111, 1
  br i1 %112, label %113, label %132

113:                                              ; preds = %108
  %114 = load i32, ptr %49, align 4
  %115 = load i32, ptr %50, align 4
  %116 = add nsw i32 %114, %115
  %117 = sdiv i32 %116, 2
  store i32 %117, ptr %51, align 4
  %118 = load i32, ptr %51, align 4
  store ptr @_ZL4Keys, ptr %46, align 4
  store i32 %118, ptr %47, align 4
  %119 = load ptr, ptr %46, align 4
  %120 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %119, align 4
  %121 = load i32, ptr %47, align 4
  %122 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %120, i32 %121)
  %123 = load <2 x float>, ptr %122, align 8
  %124 = extractelement <2 x float> %123, i32 0
  %125 = load float, ptr %48, align 4
  %126 = fcmp reassoc nnan ninf nsz arcp afn ole float %124, %125
  br i1 %126, label %127, label %129

127:                                              ; preds = %113
  %128 = load i32, ptr %51, align 4
  store i32 %128, ptr %49, align 4
  br label %131

129:                                              ; preds = %113
  %130 = load i32, ptr %51, align 4
  store i32 %130, ptr %50, align 4
  br label %131

131:                                              ; preds = %129, %127
  br label %108, !llvm.loop !4

132:                                              ; preds = %108
  %133 = load i32, ptr %49, align 4
  store i32 %133, ptr %54, align 4
  store i32 0, ptr %56, align 4
  br label %134

134:                                              ; preds = %137, %132
  %135 = load i32, ptr %56, align 4
  %136 = icmp slt i32 %135, 4
  br i1 %136, label %137, label %153

137:                                              ; preds = %134
  %138 = load i32, ptr %54, align 4
  %139 = load i32, ptr %56, align 4
  %140 = add nsw i32 %138, %139
  %141 = sub nsw i32 %140, 1
  %142 = call i32 @llvm.dx.sclamp.i32(i32 %141, i32 0, i32 5)
  store ptr @_ZL4Keys, ptr %38, align 4
  store i32 %142, ptr %39, align 4
  %143 = load ptr, ptr %38, align 4
  %144 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %143, align 4
  %145 = load i32, ptr %39, align 4
  %146 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %144, i32 %145)
  %147 = load <2 x float>, ptr %146, align 8
  %148 = extractelement <2 x float> %147, i32 1
  %149 = load i32, ptr %56, align 4
  %150 = getelementptr inbounds [4 x float], ptr %55, i32 0, i32 %149
  store float %148, ptr %150, align 4
  %151 = load i32, ptr %56, align 4
  %152 = add nsw i32 %151, 1
  store i32 %152, ptr %56, align 4
  br label %134, !llvm.loop !17

153:                                              ; preds = %134
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %57, ptr align 4 %55, i32 16, i1 false)
  %154 = load float, ptr %53, align 4
  %155 = load i32, ptr %54, align 4
  store ptr @_ZL4Keys, ptr %40, align 4
  store i32 %155, ptr %41, align 4
  %156 = load ptr, ptr %40, align 4
  %157 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %156, align 4
  %158 = load i32, ptr %41, align 4
  %159 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %157, i32 %158)
  %160 = load <2 x float>, ptr %159, align 8
  %161 = extractelement <2 x float> %160, i32 0
  %162 = fsub reassoc nnan ninf nsz arcp afn float %154, %161
  %163 = load i32, ptr %54, align 4
  %164 = add nsw i32 %163, 1
  store ptr @_ZL4Keys, ptr %42, align 4
  store i32 %164, ptr %43, align 4
  %165 = load ptr, ptr %42, align 4
  %166 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %165, align 4
  %167 = load i32, ptr %43, align 4
  %168 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %166, i32 %167)
  %169 = load <2 x float>, ptr %168, align 8
  %170 = extractelement <2 x float> %169, i32 0
  %171 = load i32, ptr %54, align 4
  store ptr @_ZL4Keys, ptr %44, align 4
  store i32 %171, ptr %45, align 4
  %172 = load ptr, ptr %44, align 4
  %173 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %172, align 4
  %174 = load i32, ptr %45, align 4
  %175 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0) %173, i32 %174)
  %176 = load <2 x float>, ptr %175, align 8
  %177 = extractelement <2 x float> %176, i32 0
  %178 = fsub reassoc nnan ninf nsz arcp afn float %170, %177
  %179 = fdiv reassoc nnan ninf nsz arcp afn float %162, %178
  %180 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %179)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %35, ptr align 4 %57, i64 16, i1 false)
  store float %180, ptr %34, align 4
  %181 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %182 = load float, ptr %181, align 4
  %183 = load float, ptr %34, align 4
  %184 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %183
  %185 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %186 = load float, ptr %185, align 4
  %187 = load float, ptr %35, align 4
  %188 = fsub reassoc nnan ninf nsz arcp afn float %186, %187
  %189 = load float, ptr %34, align 4
  %190 = load float, ptr %35, align 4
  %191 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %192 = load float, ptr %191, align 4
  %193 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e+00, %192
  %194 = fneg reassoc nnan ninf nsz arcp afn float %193
  %195 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 2.000000e+00, float %190, float %194)
  %196 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %197 = load float, ptr %196, align 4
  %198 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 4.000000e+00, float %197, float %195)
  %199 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 3
  %200 = load float, ptr %199, align 4
  %201 = fsub reassoc nnan ninf nsz arcp afn float %198, %200
  %202 = load float, ptr %34, align 4
  %203 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %204 = load float, ptr %203, align 4
  %205 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %206 = load float, ptr %205, align 4
  %207 = fsub reassoc nnan ninf nsz arcp afn float %204, %206
  %208 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 3
  %209 = load float, ptr %208, align 4
  %210 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 3.000000e+00, float %207, float %209)
  %211 = load float, ptr %35, align 4
  %212 = fsub reassoc nnan ninf nsz arcp afn float %210, %211
  %213 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %202, float %212, float %201)
  %214 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %189, float %213, float %188)
  %215 = call reassoc nnan ninf nsz arcp afn noundef float @llvm.fmuladd.f32(float %184, float %214, float %182)
  %216 = load <3 x i32>, ptr %52, align 16
  %217 = extractelement <3 x i32> %216, i32 0
  store ptr @_ZL6Values, ptr %32, align 4
  store i32 %217, ptr %33, align 4
  %218 = load ptr, ptr %32, align 4
  %219 = load target("dx.RawBuffer", float, 1, 0), ptr %218, align 4
  %220 = load i32, ptr %33, align 4
  %221 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %219, i32 %220)
  store float %215, ptr %221, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t(target("dx.RawBuffer", <2 x float>, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t(target("dx.RawBuffer", float, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl16StructuredBufferIDv2_fE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl16StructuredBufferIDv2_fE19__createFromBindingEjjijPKc"}
!9 = !{}
!10 = !{i64 4}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc: argument 0"}
!13 = distinct !{!13, !"_ZN4hlsl16StructuredBufferIfE19__createFromBindingEjjijPKc"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!16 = distinct !{!16, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!17 = distinct !{!17, !5}
