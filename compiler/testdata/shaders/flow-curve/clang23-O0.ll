; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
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

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z9keyBeforef(float noundef nofpclass(nan inf) %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca float, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  store float %0, ptr %5, align 4
  store i32 0, ptr %6, align 4
  store i32 5, ptr %7, align 4
  br label %9

9:                                                ; preds = %33, %1
  %10 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %4) ]
  %11 = load i32, ptr %7, align 4
  %12 = load i32, ptr %6, align 4
  %13 = sub nsw i32 %11, %12
  %14 = icmp sgt i32 %13, 1
  br i1 %14, label %15, label %34

15:                                               ; preds = %9
  %16 = load i32, ptr %6, align 4
  %17 = load i32, ptr %7, align 4
  %18 = add nsw i32 %16, %17
  %19 = sdiv i32 %18, 2
  store i32 %19, ptr %8, align 4
  %20 = load i32, ptr %8, align 4
  store ptr @_ZL4Keys, ptr %2, align 4
  store i32 %20, ptr %3, align 4
  %21 = load ptr, ptr %2, align 4
  %22 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %21, align 4
  %23 = load i32, ptr %3, align 4
  %24 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %22, i32 %23) [ "convergencectrl"(token %10) ]
  %25 = load <2 x float>, ptr %24, align 4
  %26 = extractelement <2 x float> %25, i32 0
  %27 = load float, ptr %5, align 4
  %28 = fcmp reassoc nnan ninf nsz arcp afn ole float %26, %27
  br i1 %28, label %29, label %31

29:                                               ; preds = %15
  %30 = load i32, ptr %8, align 4
  store i32 %30, ptr %6, align 4
  br label %33

31:                                               ; preds = %15
  %32 = load i32, ptr %8, align 4
  store i32 %32, ptr %7, align 4
  br label %33

33:                                               ; preds = %31, %29
  br label %9, !llvm.loop !4

34:                                               ; preds = %9
  %35 = load i32, ptr %6, align 4
  ret i32 %35
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %52 = alloca <3 x i32>, align 4
  %53 = alloca float, align 4
  %54 = alloca i32, align 4
  %55 = alloca [4 x float], align 4
  %56 = alloca i32, align 4
  %57 = alloca [4 x float], align 4
  %58 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL4Keys, ptr %25, align 4, !noalias !6
  store i32 0, ptr %26, align 4, !noalias !6
  store i32 0, ptr %27, align 4, !noalias !6
  store i32 1, ptr %28, align 4, !noalias !6
  store i32 0, ptr %29, align 4, !noalias !6
  store ptr @.str, ptr %30, align 4, !noalias !6
  store ptr %31, ptr %9, align 4
  %59 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <2 x float>, 0, 0) poison, ptr %59, align 4
  %60 = load i32, ptr %26, align 4, !noalias !6
  %61 = load i32, ptr %27, align 4, !noalias !6
  %62 = load i32, ptr %28, align 4, !noalias !6
  %63 = load i32, ptr %29, align 4, !noalias !6
  %64 = load ptr, ptr %30, align 4, !noalias !6
  %65 = call target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32 %61, i32 %60, i32 %62, i32 %63, ptr %64)
  store target("dx.RawBuffer", <2 x float>, 0, 0) %65, ptr %31, align 4, !noalias !6
  store ptr @_ZL4Keys, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %66 = load ptr, ptr %7, align 4
  %67 = load ptr, ptr %8, align 4, !nonnull !9, !align !10
  %68 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %67, align 4
  store target("dx.RawBuffer", <2 x float>, 0, 0) %68, ptr %66, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL5Times, ptr %18, align 4, !noalias !11
  store i32 1, ptr %19, align 4, !noalias !11
  store i32 0, ptr %20, align 4, !noalias !11
  store i32 1, ptr %21, align 4, !noalias !11
  store i32 0, ptr %22, align 4, !noalias !11
  store ptr @.str.2, ptr %23, align 4, !noalias !11
  store ptr %24, ptr %6, align 4
  %69 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", float, 0, 0) poison, ptr %69, align 4
  %70 = load i32, ptr %19, align 4, !noalias !11
  %71 = load i32, ptr %20, align 4, !noalias !11
  %72 = load i32, ptr %21, align 4, !noalias !11
  %73 = load i32, ptr %22, align 4, !noalias !11
  %74 = load ptr, ptr %23, align 4, !noalias !11
  %75 = call target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32 %71, i32 %70, i32 %72, i32 %73, ptr %74)
  store target("dx.RawBuffer", float, 0, 0) %75, ptr %24, align 4, !noalias !11
  store ptr @_ZL5Times, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %76 = load ptr, ptr %4, align 4
  %77 = load ptr, ptr %5, align 4, !nonnull !9, !align !10
  %78 = load target("dx.RawBuffer", float, 0, 0), ptr %77, align 4
  store target("dx.RawBuffer", float, 0, 0) %78, ptr %76, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL6Values, ptr %10, align 4, !noalias !14
  store i32 0, ptr %11, align 4, !noalias !14
  store i32 0, ptr %12, align 4, !noalias !14
  store i32 1, ptr %13, align 4, !noalias !14
  store i32 0, ptr %14, align 4, !noalias !14
  store ptr @.str.4, ptr %15, align 4, !noalias !14
  store i32 0, ptr %16, align 4, !noalias !14
  store ptr %17, ptr %3, align 4
  %79 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %79, align 4
  %80 = load i32, ptr %11, align 4, !noalias !14
  %81 = load i32, ptr %12, align 4, !noalias !14
  %82 = load i32, ptr %13, align 4, !noalias !14
  %83 = load i32, ptr %14, align 4, !noalias !14
  %84 = load ptr, ptr %15, align 4, !noalias !14
  %85 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %81, i32 %80, i32 %82, i32 %83, ptr %84)
  store target("dx.RawBuffer", float, 1, 0) %85, ptr %17, align 4, !noalias !14
  %86 = load target("dx.RawBuffer", float, 1, 0), ptr %17, align 4, !noalias !14
  %87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %86, ptr %87, align 4, !noalias !14
  store ptr @_ZL6Values, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %88 = load ptr, ptr %1, align 4
  %89 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %90 = load target("dx.RawBuffer", float, 1, 0), ptr %89, align 4
  store target("dx.RawBuffer", float, 1, 0) %90, ptr %88, align 4
  %91 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %92 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %91, i32 0, i32 1
  %93 = load target("dx.RawBuffer", float, 1, 0), ptr %92, align 4
  %94 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %88, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %93, ptr %94, align 4
  %95 = call i32 @llvm.dx.thread.id(i32 0)
  %96 = insertelement <3 x i32> poison, i32 %95, i64 0
  %97 = call i32 @llvm.dx.thread.id(i32 1)
  %98 = insertelement <3 x i32> %96, i32 %97, i64 1
  %99 = call i32 @llvm.dx.thread.id(i32 2)
  %100 = insertelement <3 x i32> %98, i32 %99, i64 2
  store <3 x i32> %100, ptr %52, align 4
  %101 = load <3 x i32>, ptr %52, align 4
  %102 = extractelement <3 x i32> %101, i32 0
  store ptr @_ZL5Times, ptr %36, align 4
  store i32 %102, ptr %37, align 4
  %103 = load ptr, ptr %36, align 4
  %104 = load target("dx.RawBuffer", float, 0, 0), ptr %103, align 4
  %105 = load i32, ptr %37, align 4
  %106 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0) %104, i32 %105) [ "convergencectrl"(token %58) ]
  %107 = load float, ptr %106, align 4
  store float %107, ptr %53, align 4
  %108 = load float, ptr %53, align 4
  store float %108, ptr %48, align 4
  store i32 0, ptr %49, align 4
  store i32 5, ptr %50, align 4
  br label %109

109:                                              ; preds = %133, %0
  %110 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %58) ]
  %111 = load i32, ptr %50, align 4
  %112 = load i32, ptr %49, align 4
  %113 = sub nsw i32 %111, %112
  %114 = icmp sgt i32 %113, 1
  br i1 %114, label %115, label %134

115:                                              ; preds = %109
  %116 = load i32, ptr %49, align 4
  %117 = load i32, ptr %50, align 4
  %118 = add nsw i32 %116, %117
  %119 = sdiv i32 %118, 2
  store i32 %119, ptr %51, align 4
  %120 = load i32, ptr %51, align 4
  store ptr @_ZL4Keys, ptr %46, align 4
  store i32 %120, ptr %47, align 4
  %121 = load ptr, ptr %46, align 4
  %122 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %121, align 4
  %123 = load i32, ptr %47, align 4
  %124 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %122, i32 %123) [ "convergencectrl"(token %110) ]
  %125 = load <2 x float>, ptr %124, align 4
  %126 = extractelement <2 x float> %125, i32 0
  %127 = load float, ptr %48, align 4
  %128 = fcmp reassoc nnan ninf nsz arcp afn ole float %126, %127
  br i1 %128, label %129, label %131

129:                                              ; preds = %115
  %130 = load i32, ptr %51, align 4
  store i32 %130, ptr %49, align 4
  br label %133

131:                                              ; preds = %115
  %132 = load i32, ptr %51, align 4
  store i32 %132, ptr %50, align 4
  br label %133

133:                                              ; preds = %131, %129
  br label %109, !llvm.loop !4

134:                                              ; preds = %109
  %135 = load i32, ptr %49, align 4
  store i32 %135, ptr %54, align 4
  store i32 0, ptr %56, align 4
  br label %136

136:                                              ; preds = %140, %134
  %137 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %58) ]
  %138 = load i32, ptr %56, align 4
  %139 = icmp slt i32 %138, 4
  br i1 %139, label %140, label %156

140:                                              ; preds = %136
  %141 = load i32, ptr %54, align 4
  %142 = load i32, ptr %56, align 4
  %143 = add nsw i32 %141, %142
  %144 = sub nsw i32 %143, 1
  %145 = call i32 @llvm.dx.sclamp.i32(i32 %144, i32 0, i32 5)
  store ptr @_ZL4Keys, ptr %38, align 4
  store i32 %145, ptr %39, align 4
  %146 = load ptr, ptr %38, align 4
  %147 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %146, align 4
  %148 = load i32, ptr %39, align 4
  %149 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %147, i32 %148) [ "convergencectrl"(token %137) ]
  %150 = load <2 x float>, ptr %149, align 4
  %151 = extractelement <2 x float> %150, i32 1
  %152 = load i32, ptr %56, align 4
  %153 = getelementptr inbounds [4 x float], ptr %55, i32 0, i32 %152
  store float %151, ptr %153, align 4
  %154 = load i32, ptr %56, align 4
  %155 = add nsw i32 %154, 1
  store i32 %155, ptr %56, align 4
  br label %136, !llvm.loop !17

156:                                              ; preds = %136
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %57, ptr align 4 %55, i32 16, i1 false)
  %157 = load float, ptr %53, align 4
  %158 = load i32, ptr %54, align 4
  store ptr @_ZL4Keys, ptr %40, align 4
  store i32 %158, ptr %41, align 4
  %159 = load ptr, ptr %40, align 4
  %160 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %159, align 4
  %161 = load i32, ptr %41, align 4
  %162 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %160, i32 %161) [ "convergencectrl"(token %58) ]
  %163 = load <2 x float>, ptr %162, align 4
  %164 = extractelement <2 x float> %163, i32 0
  %165 = fsub reassoc nnan ninf nsz arcp afn float %157, %164
  %166 = load i32, ptr %54, align 4
  %167 = add nsw i32 %166, 1
  store ptr @_ZL4Keys, ptr %42, align 4
  store i32 %167, ptr %43, align 4
  %168 = load ptr, ptr %42, align 4
  %169 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %168, align 4
  %170 = load i32, ptr %43, align 4
  %171 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %169, i32 %170) [ "convergencectrl"(token %58) ]
  %172 = load <2 x float>, ptr %171, align 4
  %173 = extractelement <2 x float> %172, i32 0
  %174 = load i32, ptr %54, align 4
  store ptr @_ZL4Keys, ptr %44, align 4
  store i32 %174, ptr %45, align 4
  %175 = load ptr, ptr %44, align 4
  %176 = load target("dx.RawBuffer", <2 x float>, 0, 0), ptr %175, align 4
  %177 = load i32, ptr %45, align 4
  %178 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0) %176, i32 %177) [ "convergencectrl"(token %58) ]
  %179 = load <2 x float>, ptr %178, align 4
  %180 = extractelement <2 x float> %179, i32 0
  %181 = fsub reassoc nnan ninf nsz arcp afn float %173, %180
  %182 = fdiv reassoc nnan ninf nsz arcp afn float %165, %181
  %183 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %182)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %35, ptr align 4 %57, i64 16, i1 false)
  store float %183, ptr %34, align 4
  %184 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %185 = load float, ptr %184, align 4
  %186 = load float, ptr %34, align 4
  %187 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %186
  %188 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %189 = load float, ptr %188, align 4
  %190 = load float, ptr %35, align 4
  %191 = fsub reassoc nnan ninf nsz arcp afn float %189, %190
  %192 = load float, ptr %34, align 4
  %193 = load float, ptr %35, align 4
  %194 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %195 = load float, ptr %194, align 4
  %196 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e+00, %195
  %197 = fneg reassoc nnan ninf nsz arcp afn float %196
  %198 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 2.000000e+00, float %193, float %197)
  %199 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %200 = load float, ptr %199, align 4
  %201 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 4.000000e+00, float %200, float %198)
  %202 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 3
  %203 = load float, ptr %202, align 4
  %204 = fsub reassoc nnan ninf nsz arcp afn float %201, %203
  %205 = load float, ptr %34, align 4
  %206 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 1
  %207 = load float, ptr %206, align 4
  %208 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 2
  %209 = load float, ptr %208, align 4
  %210 = fsub reassoc nnan ninf nsz arcp afn float %207, %209
  %211 = getelementptr inbounds [4 x float], ptr %35, i32 0, i32 3
  %212 = load float, ptr %211, align 4
  %213 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float 3.000000e+00, float %210, float %212)
  %214 = load float, ptr %35, align 4
  %215 = fsub reassoc nnan ninf nsz arcp afn float %213, %214
  %216 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %205, float %215, float %204)
  %217 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %192, float %216, float %191)
  %218 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.fmuladd.f32(float %187, float %217, float %185)
  %219 = load <3 x i32>, ptr %52, align 4
  %220 = extractelement <3 x i32> %219, i32 0
  store ptr @_ZL6Values, ptr %32, align 4
  store i32 %220, ptr %33, align 4
  %221 = load ptr, ptr %32, align 4
  %222 = load target("dx.RawBuffer", float, 1, 0), ptr %221, align 4
  %223 = load i32, ptr %33, align 4
  %224 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0) %222, i32 %223) [ "convergencectrl"(token %58) ]
  store float %218, ptr %224, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_0_0t.i32(target("dx.RawBuffer", <2 x float>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_0_0t.i32(target("dx.RawBuffer", float, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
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
