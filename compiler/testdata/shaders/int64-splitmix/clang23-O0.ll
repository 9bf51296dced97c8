; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.3-unknown-shadermodel6.3-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i64, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i64, 1, 0), target("dx.RawBuffer", i64, 1, 0) }

@_ZL5Seeds = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Seeds\00", align 1
@_ZL7Numbers = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Numbers\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i64 @_Z4joinjj(i32 noundef %0, i32 noundef %1) #1 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %6 = load i32, ptr %4, align 4
  %7 = zext i32 %6 to i64
  %8 = shl i64 %7, 32
  %9 = load i32, ptr %5, align 4
  %10 = zext i32 %9 to i64
  %11 = or i64 %8, %10
  ret i64 %11
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i64 @_Z4nextRm(ptr noalias noundef nonnull align 8 dereferenceable(8) %0) #1 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = call token @llvm.experimental.convergence.entry()
  %9 = alloca ptr, align 4
  %10 = alloca i64, align 8
  store ptr %0, ptr %9, align 4
  store i32 -1640531527, ptr %2, align 4
  store i32 2135587861, ptr %3, align 4
  %11 = load i32, ptr %2, align 4
  %12 = zext i32 %11 to i64
  %13 = shl i64 %12, 32
  %14 = load i32, ptr %3, align 4
  %15 = zext i32 %14 to i64
  %16 = or i64 %13, %15
  %17 = load ptr, ptr %9, align 4, !nonnull !4, !align !5
  %18 = load i64, ptr %17, align 8
  %19 = add i64 %18, %16
  store i64 %19, ptr %17, align 8
  %20 = load ptr, ptr %9, align 4, !nonnull !4, !align !5
  %21 = load i64, ptr %20, align 8
  %22 = load ptr, ptr %9, align 4, !nonnull !4, !align !5
  %23 = load i64, ptr %22, align 8
  %24 = lshr i64 %23, 30
  %25 = xor i64 %21, %24
  store i32 -1084733587, ptr %4, align 4
  store i32 484763065, ptr %5, align 4
  %26 = load i32, ptr %4, align 4
  %27 = zext i32 %26 to i64
  %28 = shl i64 %27, 32
  %29 = load i32, ptr %5, align 4
  %30 = zext i32 %29 to i64
  %31 = or i64 %28, %30
  %32 = mul i64 %25, %31
  store i64 %32, ptr %10, align 8
  %33 = load i64, ptr %10, align 8
  %34 = load i64, ptr %10, align 8
  %35 = lshr i64 %34, 27
  %36 = xor i64 %33, %35
  store i32 -1798288965, ptr %6, align 4
  store i32 321982955, ptr %7, align 4
  %37 = load i32, ptr %6, align 4
  %38 = zext i32 %37 to i64
  %39 = shl i64 %38, 32
  %40 = load i32, ptr %7, align 4
  %41 = zext i32 %40 to i64
  %42 = or i64 %39, %41
  %43 = mul i64 %36, %42
  store i64 %43, ptr %10, align 8
  %44 = load i64, ptr %10, align 8
  %45 = load i64, ptr %10, align 8
  %46 = lshr i64 %45, 31
  %47 = xor i64 %44, %46
  ret i64 %47
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %54 = alloca <3 x i32>, align 4
  %55 = alloca i64, align 8
  %56 = alloca i64, align 8
  %57 = alloca i64, align 8
  %58 = alloca i64, align 8
  %59 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL5Seeds, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %60 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i64, 0, 0) poison, ptr %60, align 4
  %61 = load i32, ptr %16, align 4, !noalias !6
  %62 = load i32, ptr %17, align 4, !noalias !6
  %63 = load i32, ptr %18, align 4, !noalias !6
  %64 = load i32, ptr %19, align 4, !noalias !6
  %65 = load ptr, ptr %20, align 4, !noalias !6
  %66 = call target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32 %62, i32 %61, i32 %63, i32 %64, ptr %65)
  store target("dx.RawBuffer", i64, 0, 0) %66, ptr %21, align 4, !noalias !6
  store ptr @_ZL5Seeds, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %67 = load ptr, ptr %4, align 4
  %68 = load ptr, ptr %5, align 4, !nonnull !4, !align !9
  %69 = load target("dx.RawBuffer", i64, 0, 0), ptr %68, align 4
  store target("dx.RawBuffer", i64, 0, 0) %69, ptr %67, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL7Numbers, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %70 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i64, 1, 0) poison, ptr %70, align 4
  %71 = load i32, ptr %8, align 4, !noalias !10
  %72 = load i32, ptr %9, align 4, !noalias !10
  %73 = load i32, ptr %10, align 4, !noalias !10
  %74 = load i32, ptr %11, align 4, !noalias !10
  %75 = load ptr, ptr %12, align 4, !noalias !10
  %76 = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32 %72, i32 %71, i32 %73, i32 %74, ptr %75)
  store target("dx.RawBuffer", i64, 1, 0) %76, ptr %14, align 4, !noalias !10
  %77 = load target("dx.RawBuffer", i64, 1, 0), ptr %14, align 4, !noalias !10
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %77, ptr %78, align 4, !noalias !10
  store ptr @_ZL7Numbers, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %79 = load ptr, ptr %1, align 4
  %80 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %81 = load target("dx.RawBuffer", i64, 1, 0), ptr %80, align 4
  store target("dx.RawBuffer", i64, 1, 0) %81, ptr %79, align 4
  %82 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %83 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %82, i32 0, i32 1
  %84 = load target("dx.RawBuffer", i64, 1, 0), ptr %83, align 4
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %84, ptr %85, align 4
  %86 = call i32 @llvm.dx.thread.id(i32 0)
  %87 = insertelement <3 x i32> poison, i32 %86, i64 0
  %88 = call i32 @llvm.dx.thread.id(i32 1)
  %89 = insertelement <3 x i32> %87, i32 %88, i64 1
  %90 = call i32 @llvm.dx.thread.id(i32 2)
  %91 = insertelement <3 x i32> %89, i32 %90, i64 2
  store <3 x i32> %91, ptr %54, align 4
  %92 = load <3 x i32>, ptr %54, align 4
  %93 = extractelement <3 x i32> %92, i32 0
  store ptr @_ZL5Seeds, ptr %28, align 4
  store i32 %93, ptr %29, align 4
  %94 = load ptr, ptr %28, align 4
  %95 = load target("dx.RawBuffer", i64, 0, 0), ptr %94, align 4
  %96 = load i32, ptr %29, align 4
  %97 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t.i32(target("dx.RawBuffer", i64, 0, 0) %95, i32 %96) [ "convergencectrl"(token %59) ]
  %98 = load i64, ptr %97, align 8
  store i64 %98, ptr %55, align 8
  %99 = load i64, ptr %55, align 8
  store i64 %99, ptr %56, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr %56, ptr %36, align 4, !noalias !13
  store i32 -1640531527, ptr %30, align 4, !noalias !13
  store i32 2135587861, ptr %31, align 4, !noalias !13
  %100 = load i32, ptr %30, align 4, !noalias !13
  %101 = zext i32 %100 to i64
  %102 = shl i64 %101, 32
  %103 = load i32, ptr %31, align 4, !noalias !13
  %104 = zext i32 %103 to i64
  %105 = or i64 %102, %104
  %106 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %107 = load i64, ptr %106, align 8
  %108 = add i64 %107, %105
  store i64 %108, ptr %106, align 8
  %109 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %110 = load i64, ptr %109, align 8
  %111 = load ptr, ptr %36, align 4, !noalias !13, !nonnull !4, !align !5
  %112 = load i64, ptr %111, align 8
  %113 = lshr i64 %112, 30
  %114 = xor i64 %110, %113
  store i32 -1084733587, ptr %32, align 4, !noalias !13
  store i32 484763065, ptr %33, align 4, !noalias !13
  %115 = load i32, ptr %32, align 4, !noalias !13
  %116 = zext i32 %115 to i64
  %117 = shl i64 %116, 32
  %118 = load i32, ptr %33, align 4, !noalias !13
  %119 = zext i32 %118 to i64
  %120 = or i64 %117, %119
  %121 = mul i64 %114, %120
  store i64 %121, ptr %37, align 8, !noalias !13
  %122 = load i64, ptr %37, align 8, !noalias !13
  %123 = load i64, ptr %37, align 8, !noalias !13
  %124 = lshr i64 %123, 27
  %125 = xor i64 %122, %124
  store i32 -1798288965, ptr %34, align 4, !noalias !13
  store i32 321982955, ptr %35, align 4, !noalias !13
  %126 = load i32, ptr %34, align 4, !noalias !13
  %127 = zext i32 %126 to i64
  %128 = shl i64 %127, 32
  %129 = load i32, ptr %35, align 4, !noalias !13
  %130 = zext i32 %129 to i64
  %131 = or i64 %128, %130
  %132 = mul i64 %125, %131
  store i64 %132, ptr %37, align 8, !noalias !13
  %133 = load i64, ptr %37, align 8, !noalias !13
  %134 = load i64, ptr %37, align 8, !noalias !13
  %135 = lshr i64 %134, 31
  %136 = xor i64 %133, %135
  %137 = load i64, ptr %56, align 8
  store i64 %137, ptr %55, align 8
  %138 = load <3 x i32>, ptr %54, align 4
  %139 = extractelement <3 x i32> %138, i32 0
  %140 = mul i32 3, %139
  store ptr @_ZL7Numbers, ptr %22, align 4
  store i32 %140, ptr %23, align 4
  %141 = load ptr, ptr %22, align 4
  %142 = load target("dx.RawBuffer", i64, 1, 0), ptr %141, align 4
  %143 = load i32, ptr %23, align 4
  %144 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0) %142, i32 %143) [ "convergencectrl"(token %59) ]
  store i64 %136, ptr %144, align 8
  %145 = load i64, ptr %55, align 8
  store i64 %145, ptr %57, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr %57, ptr %44, align 4, !noalias !16
  store i32 -1640531527, ptr %38, align 4, !noalias !16
  store i32 2135587861, ptr %39, align 4, !noalias !16
  %146 = load i32, ptr %38, align 4, !noalias !16
  %147 = zext i32 %146 to i64
  %148 = shl i64 %147, 32
  %149 = load i32, ptr %39, align 4, !noalias !16
  %150 = zext i32 %149 to i64
  %151 = or i64 %148, %150
  %152 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %153 = load i64, ptr %152, align 8
  %154 = add i64 %153, %151
  store i64 %154, ptr %152, align 8
  %155 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %156 = load i64, ptr %155, align 8
  %157 = load ptr, ptr %44, align 4, !noalias !16, !nonnull !4, !align !5
  %158 = load i64, ptr %157, align 8
  %159 = lshr i64 %158, 30
  %160 = xor i64 %156, %159
  store i32 -1084733587, ptr %40, align 4, !noalias !16
  store i32 484763065, ptr %41, align 4, !noalias !16
  %161 = load i32, ptr %40, align 4, !noalias !16
  %162 = zext i32 %161 to i64
  %163 = shl i64 %162, 32
  %164 = load i32, ptr %41, align 4, !noalias !16
  %165 = zext i32 %164 to i64
  %166 = or i64 %163, %165
  %167 = mul i64 %160, %166
  store i64 %167, ptr %45, align 8, !noalias !16
  %168 = load i64, ptr %45, align 8, !noalias !16
  %169 = load i64, ptr %45, align 8, !noalias !16
  %170 = lshr i64 %169, 27
  %171 = xor i64 %168, %170
  store i32 -1798288965, ptr %42, align 4, !noalias !16
  store i32 321982955, ptr %43, align 4, !noalias !16
  %172 = load i32, ptr %42, align 4, !noalias !16
  %173 = zext i32 %172 to i64
  %174 = shl i64 %173, 32
  %175 = load i32, ptr %43, align 4, !noalias !16
  %176 = zext i32 %175 to i64
  %177 = or i64 %174, %176
  %178 = mul i64 %171, %177
  store i64 %178, ptr %45, align 8, !noalias !16
  %179 = load i64, ptr %45, align 8, !noalias !16
  %180 = load i64, ptr %45, align 8, !noalias !16
  %181 = lshr i64 %180, 31
  %182 = xor i64 %179, %181
  %183 = load i64, ptr %57, align 8
  store i64 %183, ptr %55, align 8
  %184 = load <3 x i32>, ptr %54, align 4
  %185 = extractelement <3 x i32> %184, i32 0
  %186 = add i32 1000003, %185
  %187 = zext i32 %186 to i64
  %188 = urem i64 %182, %187
  %189 = load <3 x i32>, ptr %54, align 4
  %190 = extractelement <3 x i32> %189, i32 0
  %191 = mul i32 3, %190
  %192 = add i32 %191, 1
  store ptr @_ZL7Numbers, ptr %24, align 4
  store i32 %192, ptr %25, align 4
  %193 = load ptr, ptr %24, align 4
  %194 = load target("dx.RawBuffer", i64, 1, 0), ptr %193, align 4
  %195 = load i32, ptr %25, align 4
  %196 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0) %194, i32 %195) [ "convergencectrl"(token %59) ]
  store i64 %188, ptr %196, align 8
  %197 = load i64, ptr %55, align 8
  store i64 %197, ptr %58, align 8
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store ptr %58, ptr %52, align 4, !noalias !19
  store i32 -1640531527, ptr %46, align 4, !noalias !19
  store i32 2135587861, ptr %47, align 4, !noalias !19
  %198 = load i32, ptr %46, align 4, !noalias !19
  %199 = zext i32 %198 to i64
  %200 = shl i64 %199, 32
  %201 = load i32, ptr %47, align 4, !noalias !19
  %202 = zext i32 %201 to i64
  %203 = or i64 %200, %202
  %204 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %205 = load i64, ptr %204, align 8
  %206 = add i64 %205, %203
  store i64 %206, ptr %204, align 8
  %207 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %208 = load i64, ptr %207, align 8
  %209 = load ptr, ptr %52, align 4, !noalias !19, !nonnull !4, !align !5
  %210 = load i64, ptr %209, align 8
  %211 = lshr i64 %210, 30
  %212 = xor i64 %208, %211
  store i32 -1084733587, ptr %48, align 4, !noalias !19
  store i32 484763065, ptr %49, align 4, !noalias !19
  %213 = load i32, ptr %48, align 4, !noalias !19
  %214 = zext i32 %213 to i64
  %215 = shl i64 %214, 32
  %216 = load i32, ptr %49, align 4, !noalias !19
  %217 = zext i32 %216 to i64
  %218 = or i64 %215, %217
  %219 = mul i64 %212, %218
  store i64 %219, ptr %53, align 8, !noalias !19
  %220 = load i64, ptr %53, align 8, !noalias !19
  %221 = load i64, ptr %53, align 8, !noalias !19
  %222 = lshr i64 %221, 27
  %223 = xor i64 %220, %222
  store i32 -1798288965, ptr %50, align 4, !noalias !19
  store i32 321982955, ptr %51, align 4, !noalias !19
  %224 = load i32, ptr %50, align 4, !noalias !19
  %225 = zext i32 %224 to i64
  %226 = shl i64 %225, 32
  %227 = load i32, ptr %51, align 4, !noalias !19
  %228 = zext i32 %227 to i64
  %229 = or i64 %226, %228
  %230 = mul i64 %223, %229
  store i64 %230, ptr %53, align 8, !noalias !19
  %231 = load i64, ptr %53, align 8, !noalias !19
  %232 = load i64, ptr %53, align 8, !noalias !19
  %233 = lshr i64 %232, 31
  %234 = xor i64 %231, %233
  %235 = load i64, ptr %58, align 8
  store i64 %235, ptr %55, align 8
  %236 = sdiv i64 %234, -977
  %237 = load <3 x i32>, ptr %54, align 4
  %238 = extractelement <3 x i32> %237, i32 0
  %239 = mul i32 3, %238
  %240 = add i32 %239, 2
  store ptr @_ZL7Numbers, ptr %26, align 4
  store i32 %240, ptr %27, align 4
  %241 = load ptr, ptr %26, align 4
  %242 = load target("dx.RawBuffer", i64, 1, 0), ptr %241, align 4
  %243 = load i32, ptr %27, align 4
  %244 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0) %242, i32 %243) [ "convergencectrl"(token %59) ]
  store i64 %236, ptr %244, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t.i32(target("dx.RawBuffer", i64, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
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
