; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i64, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i64, 1, 0), target("dx.RawBuffer", i64, 1, 0) }

@_ZL5Seeds = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Seeds\00", align 1
@_ZL7Numbers = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Numbers\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i64 @_Z4joinjj(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = zext i32 %5 to i64
  %7 = shl i64 %6, 32
  %8 = load i32, ptr %4, align 4
  %9 = zext i32 %8 to i64
  %10 = or i64 %7, %9
  ret i64 %10
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i64 @_Z4nextRm(ptr noalias noundef nonnull align 8 dereferenceable(8) %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 4
  %9 = alloca i64, align 8
  store ptr %0, ptr %8, align 4
  store i32 -1640531527, ptr %2, align 4
  store i32 2135587861, ptr %3, align 4
  %10 = load i32, ptr %2, align 4
  %11 = zext i32 %10 to i64
  %12 = shl i64 %11, 32
  %13 = load i32, ptr %3, align 4
  %14 = zext i32 %13 to i64
  %15 = or i64 %12, %14
  %16 = load ptr, ptr %8, align 4, !nonnull !4, !align !5
  %17 = load i64, ptr %16, align 8
  %18 = add i64 %17, %15
  store i64 %18, ptr %16, align 8
  %19 = load ptr, ptr %8, align 4, !nonnull !4, !align !5
  %20 = load i64, ptr %19, align 8
  %21 = load ptr, ptr %8, align 4, !nonnull !4, !align !5
  %22 = load i64, ptr %21, align 8
  %23 = lshr i64 %22, 30
  %24 = xor i64 %20, %23
  store i32 -1084733587, ptr %4, align 4
  store i32 484763065, ptr %5, align 4
  %25 = load i32, ptr %4, align 4
  %26 = zext i32 %25 to i64
  %27 = shl i64 %26, 32
  %28 = load i32, ptr %5, align 4
  %29 = zext i32 %28 to i64
  %30 = or i64 %27, %29
  %31 = mul i64 %24, %30
  store i64 %31, ptr %9, align 8
  %32 = load i64, ptr %9, align 8
  %33 = load i64, ptr %9, align 8
  %34 = lshr i64 %33, 27
  %35 = xor i64 %32, %34
  store i32 -1798288965, ptr %6, align 4
  store i32 321982955, ptr %7, align 4
  %36 = load i32, ptr %6, align 4
  %37 = zext i32 %36 to i64
  %38 = shl i64 %37, 32
  %39 = load i32, ptr %7, align 4
  %40 = zext i32 %39 to i64
  %41 = or i64 %38, %40
  %42 = mul i64 %35, %41
  store i64 %42, ptr %9, align 8
  %43 = load i64, ptr %9, align 8
  %44 = load i64, ptr %9, align 8
  %45 = lshr i64 %44, 31
  %46 = xor i64 %43, %45
  ret i64 %46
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
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca i64, align 8
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i64, align 8
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca i32, align 4
  %49 = alloca i32, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca ptr, align 4
  %53 = alloca i64, align 8
  %54 = alloca <3 x i32>, align 16
  %55 = alloca i64, align 8
  %56 = alloca i64, align 8
  %57 = alloca i64, align 8
  %58 = alloca i64, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL5Seeds, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %59 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i64, 0, 0) poison, ptr %59, align 4
  %60 = load i32, ptr %16, align 4, !noalias !6
  %61 = load i32, ptr %17, align 4, !noalias !6
  %62 = load i32, ptr %18, align 4, !noalias !6
  %63 = load i32, ptr %19, align 4, !noalias !6
  %64 = load ptr, ptr %20, align 4, !noalias !6
  %65 = call target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32 %61, i32 %60, i32 %62, i32 %63, ptr %64)
  store target("dx.RawBuffer", i64, 0, 0) %65, ptr %21, align 4, !noalias !6
  store ptr @_ZL5Seeds, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %66 = load ptr, ptr %4, align 4
  %67 = load ptr, ptr %5, align 4, !nonnull !4, !align !9
  %68 = load target("dx.RawBuffer", i64, 0, 0), ptr %67, align 4
  store target("dx.RawBuffer", i64, 0, 0) %68, ptr %66, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL7Numbers, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %69 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i64, 1, 0) poison, ptr %69, align 4
  %70 = load i32, ptr %8, align 4, !noalias !10
  %71 = load i32, ptr %9, align 4, !noalias !10
  %72 = load i32, ptr %10, align 4, !noalias !10
  %73 = load i32, ptr %11, align 4, !noalias !10
  %74 = load ptr, ptr %12, align 4, !noalias !10
  %75 = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32 %71, i32 %70, i32 %72, i32 %73, ptr %74)
  store target("dx.RawBuffer", i64, 1, 0) %75, ptr %14, align 4, !noalias !10
  %76 = load target("dx.RawBuffer", i64, 1, 0), ptr %14, align 4, !noalias !10
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %76, ptr %77, align 4, !noalias !10
  store ptr @_ZL7Numbers, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %78 = load ptr, ptr %1, align 4
  %79 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %80 = load target("dx.RawBuffer", i64, 1, 0), ptr %79, align 4
  store target("dx.RawBuffer", i64, 1, 0) %80, ptr %78, align 4
  %81 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %81, i32 0, i32 1
  %83 = load target("dx.RawBuffer", i64, 1, 0), ptr %82, align 4
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %78, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %83, ptr %84, align 4
  %85 = call i32 @llvm.dx.thread.id(i32 0)
  %86 = insertelement <3 x i32> poison, i32 %85, i64 0
  %87 = call i32 @llvm.dx.thread.id(i32 1)
  %88 = insertelement <3 x i32> %86, i32 %87, i64 1
  %89 = call i32 @llvm.dx.thread.id(i32 2)
  %90 = insertelement <3 x i32> %88, i32 %89, i64 2
  store <3 x i32> %90, ptr %54, align 16
  %91 = load <3 x i32>, ptr %54, align 16
  %92 = extractelement <3 x i32> %91, i32 0
  store ptr @_ZL5Seeds, ptr %28, align 4
  store i32 %92, ptr %29, align 4
  %93 = load ptr, ptr %28, align 4
  %94 = load target("dx.RawBuffer", i64, 0, 0), ptr %93, align 4
  %95 = load i32, ptr %29, align 4
  %96 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t(target("dx.RawBuffer", i64, 0, 0) %94, i32 %95)
  %97 = load i64, ptr %96, align 8
  store i64 %97, ptr %55, align 8
  %98 = load i64, ptr %55, align 8
  store i64 %98, ptr %56, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr %56, ptr %36, align 4, !noalias !13
  store i32 -1640531527, ptr %30, align 4, !noalias !13
  store i32 2135587861, ptr %31, align 4, !noalias !13
  %99 = load i32, ptr %30, align 4, !noalias !13
  %100 = zext i32 %99 to i64
  %101 = shl i64 %100, 32
  %102 = load i32, ptr %31, align 4, !noalias !13
  %103 = zext i32 %102 to i64
  %104 = or i64 %101, %103
  %105 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %106 = load i64, ptr %105, align 8
  %107 = add i64 %106, %104
  store i64 %107, ptr %105, align 8
  %108 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %109 = load i64, ptr %108, align 8
  %110 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %111 = load i64, ptr %110, align 8
  %112 = lshr i64 %111, 30
  %113 = xor i64 %109, %112
  store i32 -1084733587, ptr %32, align 4, !noalias !13
  store i32 484763065, ptr %33, align 4, !noalias !13
  %114 = load i32, ptr %32, align 4, !noalias !13
  %115 = zext i32 %114 to i64
  %116 = shl i64 %115, 32
  %117 = load i32, ptr %33, align 4, !noalias !13
  %118 = zext i32 %117 to i64
  %119 = or i64 %116, %118
  %120 = mul i64 %113, %119
  store i64 %120, ptr %37, align 8, !noalias !13
  %121 = load i64, ptr %37, align 8, !noalias !13
  %122 = load i64, ptr %37, align 8, !noalias !13
  %123 = lshr i64 %122, 27
  %124 = xor i64 %121, %123
  store i32 -1798288965, ptr %34, align 4, !noalias !13
  store i32 321982955, ptr %35, align 4, !noalias !13
  %125 = load i32, ptr %34, align 4, !noalias !13
  %126 = zext i32 %125 to i64
  %127 = shl i64 %126, 32
  %128 = load i32, ptr %35, align 4, !noalias !13
  %129 = zext i32 %128 to i64
  %130 = or i64 %127, %129
  %131 = mul i64 %124, %130
  store i64 %131, ptr %37, align 8, !noalias !13
  %132 = load i64, ptr %37, align 8, !noalias !13
  %133 = load i64, ptr %37, align 8, !noalias !13
  %134 = lshr i64 %133, 31
  %135 = xor i64 %132, %134
  %136 = load i64, ptr %56, align 8
  store i64 %136, ptr %55, align 8
  %137 = load <3 x i32>, ptr %54, align 16
  %138 = extractelement <3 x i32> %137, i32 0
  %139 = mul i32 3, %138
  store ptr @_ZL7Numbers, ptr %22, align 4
  store i32 %139, ptr %23, align 4
  %140 = load ptr, ptr %22, align 4
  %141 = load target("dx.RawBuffer", i64, 1, 0), ptr %140, align 4
  %142 = load i32, ptr %23, align 4
  %143 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t(target("dx.RawBuffer", i64, 1, 0) %141, i32 %142)
  store i64 %135, ptr %143, align 8
  %144 = load i64, ptr %55, align 8
  store i64 %144, ptr %57, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr %57, ptr %44, align 4, !noalias !16
  store i32 -1640531527, ptr %38, align 4, !noalias !16
  store i32 2135587861, ptr %39, align 4, !noalias !16
  %145 = load i32, ptr %38, align 4, !noalias !16
  %146 = zext i32 %145 to i64
  %147 = shl i64 %146, 32
  %148 = load i32, ptr %39, align 4, !noalias !16
  %149 = zext i32 %148 to i64
  %150 = or i64 %147, %149
  %151 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %152 = load i64, ptr %151, align 8
  %153 = add i64 %152, %150
  store i64 %153, ptr %151, align 8
  %154 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %155 = load i64, ptr %154, align 8
  %156 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %157 = load i64, ptr %156, align 8
  %158 = lshr i64 %157, 30
  %159 = xor i64 %155, %158
  store i32 -1084733587, ptr %40, align 4, !noalias !16
  store i32 484763065, ptr %41, align 4, !noalias !16
  %160 = load i32, ptr %40, align 4, !noalias !16
  %161 = zext i32 %160 to i64
  %162 = shl i64 %161, 32
  %163 = load i32, ptr %41, align 4, !noalias !16
  %164 = zext i32 %163 to i64
  %165 = or i64 %162, %164
  %166 = mul i64 %159, %165
  store i64 %166, ptr %45, align 8, !noalias !16
  %167 = load i64, ptr %45, align 8, !noalias !16
  %168 = load i64, ptr %45, align 8, !noalias !16
  %169 = lshr i64 %168, 27
  %170 = xor i64 %167, %169
  store i32 -1798288965, ptr %42, align 4, !noalias !16
  store i32 321982955, ptr %43, align 4, !noalias !16
  %171 = load i32, ptr %42, align 4, !noalias !16
  %172 = zext i32 %171 to i64
  %173 = shl i64 %172, 32
  %174 = load i32, ptr %43, align 4, !noalias !16
  %175 = zext i32 %174 to i64
  %176 = or i64 %173, %175
  %177 = mul i64 %170, %176
  store i64 %177, ptr %45, align 8, !noalias !16
  %178 = load i64, ptr %45, align 8, !noalias !16
  %179 = load i64, ptr %45, align 8, !noalias !16
  %180 = lshr i64 %179, 31
  %181 = xor i64 %178, %180
  %182 = load i64, ptr %57, align 8
  store i64 %182, ptr %55, align 8
  %183 = load <3 x i32>, ptr %54, align 16
  %184 = extractelement <3 x i32> %183, i32 0
  %185 = add i32 1000003, %184
  %186 = zext i32 %185 to i64
  %187 = urem i64 %181, %186
  %188 = load <3 x i32>, ptr %54, align 16
  %189 = extractelement <3 x i32> %188, i32 0
  %190 = mul i32 3, %189
  %191 = add i32 %190, 1
  store ptr @_ZL7Numbers, ptr %24, align 4
  store i32 %191, ptr %25, align 4
  %192 = load ptr, ptr %24, align 4
  %193 = load target("dx.RawBuffer", i64, 1, 0), ptr %192, align 4
  %194 = load i32, ptr %25, align 4
  %195 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t(target("dx.RawBuffer", i64, 1, 0) %193, i32 %194)
  store i64 %187, ptr %195, align 8
  %196 = load i64, ptr %55, align 8
  store i64 %196, ptr %58, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store ptr %58, ptr %52, align 4, !noalias !19
  store i32 -1640531527, ptr %46, align 4, !noalias !19
  store i32 2135587861, ptr %47, align 4, !noalias !19
  %197 = load i32, ptr %46, align 4, !noalias !19
  %198 = zext i32 %197 to i64
  %199 = shl i64 %198, 32
  %200 = load i32, ptr %47, align 4, !noalias !19
  %201 = zext i32 %200 to i64
  %202 = or i64 %199, %201
  %203 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %204 = load i64, ptr %203, align 8
  %205 = add i64 %204, %202
  store i64 %205, ptr %203, align 8
  %206 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %207 = load i64, ptr %206, align 8
  %208 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %209 = load i64, ptr %208, align 8
  %210 = lshr i64 %209, 30
  %211 = xor i64 %207, %210
  store i32 -1084733587, ptr %48, align 4, !noalias !19
  store i32 484763065, ptr %49, align 4, !noalias !19
  %212 = load i32, ptr %48, align 4, !noalias !19
  %213 = zext i32 %212 to i64
  %214 = shl i64 %213, 32
  %215 = load i32, ptr %49, align 4, !noalias !19
  %216 = zext i32 %215 to i64
  %217 = or i64 %214, %216
  %218 = mul i64 %211, %217
  store i64 %218, ptr %53, align 8, !noalias !19
  %219 = load i64, ptr %53, align 8, !noalias !19
  %220 = load i64, ptr %53, align 8, !noalias !19
  %221 = lshr i64 %220, 27
  %222 = xor i64 %219, %221
  store i32 -1798288965, ptr %50, align 4, !noalias !19
  store i32 321982955, ptr %51, align 4, !noalias !19
  %223 = load i32, ptr %50, align 4, !noalias !19
  %224 = zext i32 %223 to i64
  %225 = shl i64 %224, 32
  %226 = load i32, ptr %51, align 4, !noalias !19
  %227 = zext i32 %226 to i64
  %228 = or i64 %225, %227
  %229 = mul i64 %222, %228
  store i64 %229, ptr %53, align 8, !noalias !19
  %230 = load i64, ptr %53, align 8, !noalias !19
  %231 = load i64, ptr %53, align 8, !noalias !19
  %232 = lshr i64 %231, 31
  %233 = xor i64 %230, %232
  %234 = load i64, ptr %58, align 8
  store i64 %234, ptr %55, align 8
  %235 = sdiv i64 %233, -977
  %236 = load <3 x i32>, ptr %54, align 16
  %237 = extractelement <3 x i32> %236, i32 0
  %238 = mul i32 3, %237
  %239 = add i32 %238, 2
  store ptr @_ZL7Numbers, ptr %26, align 4
  store i32 %239, ptr %27, align 4
  %240 = load ptr, ptr %26, align 4
  %241 = load target("dx.RawBuffer", i64, 1, 0), ptr %240, align 4
  %242 = load i32, ptr %27, align 4
  %243 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t(target("dx.RawBuffer", i64, 1, 0) %241, i32 %242)
  store i64 %235, ptr %243, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t(target("dx.RawBuffer", i64, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t(target("dx.RawBuffer", i64, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{}
!5 = !{i64 8}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl16StructuredBufferImE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl16StructuredBufferImE19__createFromBindingEjjijPKc"}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_Z4nextRm: argument 0"}
!15 = distinct !{!15, !"_Z4nextRm"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_Z4nextRm: argument 0"}
!18 = distinct !{!18, !"_Z4nextRm"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_Z4nextRm: argument 0"}
!21 = distinct !{!21, !"_Z4nextRm"}
