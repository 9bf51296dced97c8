; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Blocks = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Blocks\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z6rotatejj(i32 noundef %0, i32 noundef %1) #0 {
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  store i32 %1, ptr %4, align 4
  %5 = load i32, ptr %3, align 4
  %6 = load i32, ptr %4, align 4
  %7 = and i32 %6, 31
  %8 = shl i32 %5, %7
  %9 = load i32, ptr %3, align 4
  %10 = load i32, ptr %4, align 4
  %11 = sub i32 32, %10
  %12 = and i32 %11, 31
  %13 = lshr i32 %9, %12
  %14 = or i32 %8, %13
  ret i32 %14
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z7quarterRjS_S_S_(ptr noalias noundef nonnull align 4 dereferenceable(4) %0, ptr noalias noundef nonnull align 4 dereferenceable(4) %1, ptr noalias noundef nonnull align 4 dereferenceable(4) %2, ptr noalias noundef nonnull align 4 dereferenceable(4) %3) #0 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 4
  %14 = alloca ptr, align 4
  %15 = alloca ptr, align 4
  %16 = alloca ptr, align 4
  store ptr %0, ptr %13, align 4
  store ptr %1, ptr %14, align 4
  store ptr %2, ptr %15, align 4
  store ptr %3, ptr %16, align 4
  %17 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %18 = load i32, ptr %17, align 4
  %19 = load ptr, ptr %13, align 4, !nonnull !4, !align !5
  %20 = load i32, ptr %19, align 4
  %21 = add i32 %20, %18
  store i32 %21, ptr %19, align 4
  %22 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %23 = load i32, ptr %22, align 4
  %24 = load ptr, ptr %13, align 4, !nonnull !4, !align !5
  %25 = load i32, ptr %24, align 4
  %26 = xor i32 %23, %25
  store i32 %26, ptr %5, align 4
  store i32 16, ptr %6, align 4
  %27 = load i32, ptr %5, align 4
  %28 = load i32, ptr %6, align 4
  %29 = and i32 %28, 31
  %30 = shl i32 %27, %29
  %31 = load i32, ptr %5, align 4
  %32 = load i32, ptr %6, align 4
  %33 = sub i32 32, %32
  %34 = and i32 %33, 31
  %35 = lshr i32 %31, %34
  %36 = or i32 %30, %35
  %37 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  store i32 %36, ptr %37, align 4
  %38 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %39 = load i32, ptr %38, align 4
  %40 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %41 = load i32, ptr %40, align 4
  %42 = add i32 %41, %39
  store i32 %42, ptr %40, align 4
  %43 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %44 = load i32, ptr %43, align 4
  %45 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %46 = load i32, ptr %45, align 4
  %47 = xor i32 %44, %46
  store i32 %47, ptr %7, align 4
  store i32 12, ptr %8, align 4
  %48 = load i32, ptr %7, align 4
  %49 = load i32, ptr %8, align 4
  %50 = and i32 %49, 31
  %51 = shl i32 %48, %50
  %52 = load i32, ptr %7, align 4
  %53 = load i32, ptr %8, align 4
  %54 = sub i32 32, %53
  %55 = and i32 %54, 31
  %56 = lshr i32 %52, %55
  %57 = or i32 %51, %56
  %58 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  store i32 %57, ptr %58, align 4
  %59 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %60 = load i32, ptr %59, align 4
  %61 = load ptr, ptr %13, align 4, !nonnull !4, !align !5
  %62 = load i32, ptr %61, align 4
  %63 = add i32 %62, %60
  store i32 %63, ptr %61, align 4
  %64 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %65 = load i32, ptr %64, align 4
  %66 = load ptr, ptr %13, align 4, !nonnull !4, !align !5
  %67 = load i32, ptr %66, align 4
  %68 = xor i32 %65, %67
  store i32 %68, ptr %9, align 4
  store i32 8, ptr %10, align 4
  %69 = load i32, ptr %9, align 4
  %70 = load i32, ptr %10, align 4
  %71 = and i32 %70, 31
  %72 = shl i32 %69, %71
  %73 = load i32, ptr %9, align 4
  %74 = load i32, ptr %10, align 4
  %75 = sub i32 32, %74
  %76 = and i32 %75, 31
  %77 = lshr i32 %73, %76
  %78 = or i32 %72, %77
  %79 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  store i32 %78, ptr %79, align 4
  %80 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %81 = load i32, ptr %80, align 4
  %82 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %83 = load i32, ptr %82, align 4
  %84 = add i32 %83, %81
  store i32 %84, ptr %82, align 4
  %85 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %86 = load i32, ptr %85, align 4
  %87 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %88 = load i32, ptr %87, align 4
  %89 = xor i32 %86, %88
  store i32 %89, ptr %11, align 4
  store i32 7, ptr %12, align 4
  %90 = load i32, ptr %11, align 4
  %91 = load i32, ptr %12, align 4
  %92 = and i32 %91, 31
  %93 = shl i32 %90, %92
  %94 = load i32, ptr %11, align 4
  %95 = load i32, ptr %12, align 4
  %96 = sub i32 32, %95
  %97 = and i32 %96, 31
  %98 = lshr i32 %94, %97
  %99 = or i32 %93, %98
  %100 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  store i32 %99, ptr %100, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca i32, align 4
  %11 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca ptr, align 4
  %28 = alloca <3 x i32>, align 16
  %29 = alloca [16 x i32], align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL6Blocks, ptr %4, align 4, !noalias !6
  store i32 0, ptr %5, align 4, !noalias !6
  store i32 0, ptr %6, align 4, !noalias !6
  store i32 1, ptr %7, align 4, !noalias !6
  store i32 0, ptr %8, align 4, !noalias !6
  store ptr @.str, ptr %9, align 4, !noalias !6
  store i32 0, ptr %10, align 4, !noalias !6
  store ptr %11, ptr %3, align 4
  %39 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %39, align 4
  %40 = load i32, ptr %5, align 4, !noalias !6
  %41 = load i32, ptr %6, align 4, !noalias !6
  %42 = load i32, ptr %7, align 4, !noalias !6
  %43 = load i32, ptr %8, align 4, !noalias !6
  %44 = load ptr, ptr %9, align 4, !noalias !6
  %45 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("dx.RawBuffer", i32, 1, 0) %45, ptr %11, align 4, !noalias !6
  %46 = load target("dx.RawBuffer", i32, 1, 0), ptr %11, align 4, !noalias !6
  %47 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %46, ptr %47, align 4, !noalias !6
  store ptr @_ZL6Blocks, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %48 = load ptr, ptr %1, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %50 = load target("dx.RawBuffer", i32, 1, 0), ptr %49, align 4
  store target("dx.RawBuffer", i32, 1, 0) %50, ptr %48, align 4
  %51 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  %53 = load target("dx.RawBuffer", i32, 1, 0), ptr %52, align 4
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %48, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %54, align 4
  %55 = call i32 @llvm.dx.thread.id(i32 0)
  %56 = insertelement <3 x i32> poison, i32 %55, i64 0
  %57 = call i32 @llvm.dx.thread.id(i32 1)
  %58 = insertelement <3 x i32> %56, i32 %57, i64 1
  %59 = call i32 @llvm.dx.thread.id(i32 2)
  %60 = insertelement <3 x i32> %58, i32 %59, i64 2
  store <3 x i32> %60, ptr %28, align 16
  store i32 0, ptr %30, align 4
  br label %61

61:                                               ; preds = %64, %0
  %62 = load i32, ptr %30, align 4
  %63 = icmp ult i32 %62, 16
  br i1 %63, label %64, label %79

64:                                               ; preds = %61
  %65 = load <3 x i32>, ptr %28, align 16
  %66 = extractelement <3 x i32> %65, i32 0
  %67 = mul i32 %66, 16
  %68 = load i32, ptr %30, align 4
  %69 = add i32 %67, %68
  store ptr @_ZL6Blocks, ptr %14, align 4
  store i32 %69, ptr %15, align 4
  %70 = load ptr, ptr %14, align 4
  %71 = load target("dx.RawBuffer", i32, 1, 0), ptr %70, align 4
  %72 = load i32, ptr %15, align 4
  %73 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %71, i32 %72)
  %74 = load i32, ptr %73, align 4
  %75 = load i32, ptr %30, align 4
  %76 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %75
  store i32 %74, ptr %76, align 4
  %77 = load i32, ptr %30, align 4
  %78 = add i32 %77, 1
  store i32 %78, ptr %30, align 4
  br label %61, !llvm.loop !9

79:                                               ; preds = %61
  store i32 0, ptr %31, align 4
  br label %80

80:                                               ; preds = %206, %79
  %81 = load i32, ptr %31, align 4
  %82 = icmp ult i32 %81, 8
  br i1 %82, label %83, label %209

83:                                               ; preds = %80
  %84 = load i32, ptr %31, align 4
  %85 = and i32 %84, 1
  store i32 %85, ptr %32, align 4
  store i32 0, ptr %33, align 4
  br label %86

86:                                               ; preds = %89, %83
  %87 = load i32, ptr %33, align 4
  %88 = icmp ult i32 %87, 4
  br i1 %88, label %89, label %206

89:                                               ; preds = %86
  %90 = load i32, ptr %33, align 4
  %91 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %90
  %92 = load i32, ptr %91, align 4
  store i32 %92, ptr %34, align 4
  %93 = load i32, ptr %33, align 4
  %94 = load i32, ptr %32, align 4
  %95 = add i32 %93, %94
  %96 = urem i32 %95, 4
  %97 = add i32 4, %96
  %98 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %97
  %99 = load i32, ptr %98, align 4
  store i32 %99, ptr %35, align 4
  %100 = load i32, ptr %33, align 4
  %101 = load i32, ptr %32, align 4
  %102 = mul i32 2, %101
  %103 = add i32 %100, %102
  %104 = urem i32 %103, 4
  %105 = add i32 8, %104
  %106 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %105
  %107 = load i32, ptr %106, align 4
  store i32 %107, ptr %36, align 4
  %108 = load i32, ptr %33, align 4
  %109 = load i32, ptr %32, align 4
  %110 = mul i32 3, %109
  %111 = add i32 %108, %110
  %112 = urem i32 %111, 4
  %113 = add i32 12, %112
  %114 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %113
  %115 = load i32, ptr %114, align 4
  store i32 %115, ptr %37, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %34, ptr %24, align 4, !noalias !20
  store ptr %35, ptr %25, align 4, !noalias !20
  store ptr %36, ptr %26, align 4, !noalias !20
  store ptr %37, ptr %27, align 4, !noalias !20
  %116 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %117 = load i32, ptr %116, align 4
  %118 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %119 = load i32, ptr %118, align 4
  %120 = add i32 %119, %117
  store i32 %120, ptr %118, align 4
  %121 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %122 = load i32, ptr %121, align 4
  %123 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %124 = load i32, ptr %123, align 4
  %125 = xor i32 %122, %124
  store i32 %125, ptr %16, align 4, !noalias !20
  store i32 16, ptr %17, align 4, !noalias !20
  %126 = load i32, ptr %16, align 4, !noalias !20
  %127 = load i32, ptr %17, align 4, !noalias !20
  %128 = and i32 %127, 31
  %129 = shl i32 %126, %128
  %130 = load i32, ptr %16, align 4, !noalias !20
  %131 = load i32, ptr %17, align 4, !noalias !20
  %132 = sub i32 32, %131
  %133 = and i32 %132, 31
  %134 = lshr i32 %130, %133
  %135 = or i32 %129, %134
  %136 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %135, ptr %136, align 4
  %137 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %138 = load i32, ptr %137, align 4
  %139 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %140 = load i32, ptr %139, align 4
  %141 = add i32 %140, %138
  store i32 %141, ptr %139, align 4
  %142 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %143 = load i32, ptr %142, align 4
  %144 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %145 = load i32, ptr %144, align 4
  %146 = xor i32 %143, %145
  store i32 %146, ptr %18, align 4, !noalias !20
  store i32 12, ptr %19, align 4, !noalias !20
  %147 = load i32, ptr %18, align 4, !noalias !20
  %148 = load i32, ptr %19, align 4, !noalias !20
  %149 = and i32 %148, 31
  %150 = shl i32 %147, %149
  %151 = load i32, ptr %18, align 4, !noalias !20
  %152 = load i32, ptr %19, align 4, !noalias !20
  %153 = sub i32 32, %152
  %154 = and i32 %153, 31
  %155 = lshr i32 %151, %154
  %156 = or i32 %150, %155
  %157 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %156, ptr %157, align 4
  %158 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %159 = load i32, ptr %158, align 4
  %160 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %161 = load i32, ptr %160, align 4
  %162 = add i32 %161, %159
  store i32 %162, ptr %160, align 4
  %163 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %164 = load i32, ptr %163, align 4
  %165 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %166 = load i32, ptr %165, align 4
  %167 = xor i32 %164, %166
  store i32 %167, ptr %20, align 4, !noalias !20
  store i32 8, ptr %21, align 4, !noalias !20
  %168 = load i32, ptr %20, align 4, !noalias !20
  %169 = load i32, ptr %21, align 4, !noalias !20
  %170 = and i32 %169, 31
  %171 = shl i32 %168, %170
  %172 = load i32, ptr %20, align 4, !noalias !20
  %173 = load i32, ptr %21, align 4, !noalias !20
  %174 = sub i32 32, %173
  %175 = and i32 %174, 31
  %176 = lshr i32 %172, %175
  %177 = or i32 %171, %176
  %178 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %177, ptr %178, align 4
  %179 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %180 = load i32, ptr %179, align 4
  %181 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %182 = load i32, ptr %181, align 4
  %183 = add i32 %182, %180
  store i32 %183, ptr %181, align 4
  %184 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %185 = load i32, ptr %184, align 4
  %186 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %187 = load i32, ptr %186, align 4
  %188 = xor i32 %185, %187
  store i32 %188, ptr %22, align 4, !noalias !20
  store i32 7, ptr %23, align 4, !noalias !20
  %189 = load i32, ptr %22, align 4, !noalias !20
  %190 = load i32, ptr %23, align 4, !noalias !20
  %191 = and i32 %190, 31
  %192 = shl i32 %189, %191
  %193 = load i32, ptr %22, align 4, !noalias !20
  %194 = load i32, ptr %23, align 4, !noalias !20
  %195 = sub i32 32, %194
  %196 = and i32 %195, 31
  %197 = lshr i32 %193, %196
  %198 = or i32 %192, %197
  %199 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %198, ptr %199, align 4
  %200 = load i32, ptr %34, align 4
  store i32 %200, ptr %91, align 4
  %201 = load i32, ptr %35, align 4
  store i32 %201, ptr %98, align 4
  %202 = load i32, ptr %36, align 4
  store i32 %202, ptr %106, align 4
  %203 = load i32, ptr %37, align 4
  store i32 %203, ptr %114, align 4
  %204 = load i32, ptr %33, align 4
  %205 = add i32 %204, 1
  store i32 %205, ptr %33, align 4
  br label %86, !llvm.loop !21

206:                                              ; preds = %86
  %207 = load i32, ptr %31, align 4
  %208 = add i32 %207, 1
  store i32 %208, ptr %31, align 4
  br label %80, !llvm.loop !23

209:                                              ; preds = %80
  store i32 0, ptr %38, align 4
  br label %210

210:                                              ; preds = %213, %209
  %211 = load i32, ptr %38, align 4
  %212 = icmp ult i32 %211, 16
  br i1 %212, label %213, label %230

213:                                              ; preds = %210
  %214 = load i32, ptr %38, align 4
  %215 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %214
  %216 = load i32, ptr %215, align 4
  %217 = load <3 x i32>, ptr %28, align 16
  %218 = extractelement <3 x i32> %217, i32 0
  %219 = mul i32 %218, 16
  %220 = load i32, ptr %38, align 4
  %221 = add i32 %219, %220
  store ptr @_ZL6Blocks, ptr %12, align 4
  store i32 %221, ptr %13, align 4
  %222 = load ptr, ptr %12, align 4
  %223 = load target("dx.RawBuffer", i32, 1, 0), ptr %222, align 4
  %224 = load i32, ptr %13, align 4
  %225 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %223, i32 %224)
  %226 = load i32, ptr %225, align 4
  %227 = add i32 %226, %216
  store i32 %227, ptr %225, align 4
  %228 = load i32, ptr %38, align 4
  %229 = add i32 %228, 1
  store i32 %229, ptr %38, align 4
  br label %210, !llvm.loop !24

230:                                              ; preds = %210
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = !{i64 4}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_Z7quarterRjS_S_S_: argument 0"}
!13 = distinct !{!13, !"_Z7quarterRjS_S_S_"}
!14 = !{!15}
!15 = distinct !{!15, !13, !"_Z7quarterRjS_S_S_: argument 1"}
!16 = !{!17}
!17 = distinct !{!17, !13, !"_Z7quarterRjS_S_S_: argument 2"}
!18 = !{!19}
!19 = distinct !{!19, !13, !"_Z7quarterRjS_S_S_: argument 3"}
!20 = !{!12, !15, !17, !19}
!21 = distinct !{!21, !10, !22}
!22 = !{!"llvm.loop.unroll.disable"}
!23 = distinct !{!23, !10, !22}
!24 = distinct !{!24, !10}
