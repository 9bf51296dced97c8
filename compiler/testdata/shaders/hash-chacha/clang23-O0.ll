; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Blocks = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Blocks\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z6rotatejj(i32 noundef %0, i32 noundef %1) #1 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 %0, ptr %4, align 4
  store i32 %1, ptr %5, align 4
  %6 = load i32, ptr %4, align 4
  %7 = load i32, ptr %5, align 4
  %8 = and i32 %7, 31
  %9 = shl i32 %6, %8
  %10 = load i32, ptr %4, align 4
  %11 = load i32, ptr %5, align 4
  %12 = sub i32 32, %11
  %13 = and i32 %12, 31
  %14 = lshr i32 %10, %13
  %15 = or i32 %9, %14
  ret i32 %15
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z7quarterRjS_S_S_(ptr noalias noundef nonnull align 4 dereferenceable(4) %0, ptr noalias noundef nonnull align 4 dereferenceable(4) %1, ptr noalias noundef nonnull align 4 dereferenceable(4) %2, ptr noalias noundef nonnull align 4 dereferenceable(4) %3) #1 {
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = call token @llvm.experimental.convergence.entry()
  %14 = alloca ptr, align 4
  %15 = alloca ptr, align 4
  %16 = alloca ptr, align 4
  %17 = alloca ptr, align 4
  store ptr %0, ptr %14, align 4
  store ptr %1, ptr %15, align 4
  store ptr %2, ptr %16, align 4
  store ptr %3, ptr %17, align 4
  %18 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %19 = load i32, ptr %18, align 4
  %20 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %21 = load i32, ptr %20, align 4
  %22 = add i32 %21, %19
  store i32 %22, ptr %20, align 4
  %23 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  %24 = load i32, ptr %23, align 4
  %25 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %26 = load i32, ptr %25, align 4
  %27 = xor i32 %24, %26
  store i32 %27, ptr %5, align 4
  store i32 16, ptr %6, align 4
  %28 = load i32, ptr %5, align 4
  %29 = load i32, ptr %6, align 4
  %30 = and i32 %29, 31
  %31 = shl i32 %28, %30
  %32 = load i32, ptr %5, align 4
  %33 = load i32, ptr %6, align 4
  %34 = sub i32 32, %33
  %35 = and i32 %34, 31
  %36 = lshr i32 %32, %35
  %37 = or i32 %31, %36
  %38 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  store i32 %37, ptr %38, align 4
  %39 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  %40 = load i32, ptr %39, align 4
  %41 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %42 = load i32, ptr %41, align 4
  %43 = add i32 %42, %40
  store i32 %43, ptr %41, align 4
  %44 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %45 = load i32, ptr %44, align 4
  %46 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %47 = load i32, ptr %46, align 4
  %48 = xor i32 %45, %47
  store i32 %48, ptr %7, align 4
  store i32 12, ptr %8, align 4
  %49 = load i32, ptr %7, align 4
  %50 = load i32, ptr %8, align 4
  %51 = and i32 %50, 31
  %52 = shl i32 %49, %51
  %53 = load i32, ptr %7, align 4
  %54 = load i32, ptr %8, align 4
  %55 = sub i32 32, %54
  %56 = and i32 %55, 31
  %57 = lshr i32 %53, %56
  %58 = or i32 %52, %57
  %59 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  store i32 %58, ptr %59, align 4
  %60 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %61 = load i32, ptr %60, align 4
  %62 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %63 = load i32, ptr %62, align 4
  %64 = add i32 %63, %61
  store i32 %64, ptr %62, align 4
  %65 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  %66 = load i32, ptr %65, align 4
  %67 = load ptr, ptr %14, align 4, !nonnull !4, !align !5
  %68 = load i32, ptr %67, align 4
  %69 = xor i32 %66, %68
  store i32 %69, ptr %9, align 4
  store i32 8, ptr %10, align 4
  %70 = load i32, ptr %9, align 4
  %71 = load i32, ptr %10, align 4
  %72 = and i32 %71, 31
  %73 = shl i32 %70, %72
  %74 = load i32, ptr %9, align 4
  %75 = load i32, ptr %10, align 4
  %76 = sub i32 32, %75
  %77 = and i32 %76, 31
  %78 = lshr i32 %74, %77
  %79 = or i32 %73, %78
  %80 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  store i32 %79, ptr %80, align 4
  %81 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  %82 = load i32, ptr %81, align 4
  %83 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %84 = load i32, ptr %83, align 4
  %85 = add i32 %84, %82
  store i32 %85, ptr %83, align 4
  %86 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  %87 = load i32, ptr %86, align 4
  %88 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %89 = load i32, ptr %88, align 4
  %90 = xor i32 %87, %89
  store i32 %90, ptr %11, align 4
  store i32 7, ptr %12, align 4
  %91 = load i32, ptr %11, align 4
  %92 = load i32, ptr %12, align 4
  %93 = and i32 %92, 31
  %94 = shl i32 %91, %93
  %95 = load i32, ptr %11, align 4
  %96 = load i32, ptr %12, align 4
  %97 = sub i32 32, %96
  %98 = and i32 %97, 31
  %99 = lshr i32 %95, %98
  %100 = or i32 %94, %99
  %101 = load ptr, ptr %15, align 4, !nonnull !4, !align !5
  store i32 %100, ptr %101, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %28 = alloca <3 x i32>, align 4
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
  %39 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL6Blocks, ptr %4, align 4, !noalias !6
  store i32 0, ptr %5, align 4, !noalias !6
  store i32 0, ptr %6, align 4, !noalias !6
  store i32 1, ptr %7, align 4, !noalias !6
  store i32 0, ptr %8, align 4, !noalias !6
  store ptr @.str, ptr %9, align 4, !noalias !6
  store i32 0, ptr %10, align 4, !noalias !6
  store ptr %11, ptr %3, align 4
  %40 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %40, align 4
  %41 = load i32, ptr %5, align 4, !noalias !6
  %42 = load i32, ptr %6, align 4, !noalias !6
  %43 = load i32, ptr %7, align 4, !noalias !6
  %44 = load i32, ptr %8, align 4, !noalias !6
  %45 = load ptr, ptr %9, align 4, !noalias !6
  %46 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.RawBuffer", i32, 1, 0) %46, ptr %11, align 4, !noalias !6
  %47 = load target("dx.RawBuffer", i32, 1, 0), ptr %11, align 4, !noalias !6
  %48 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %47, ptr %48, align 4, !noalias !6
  store ptr @_ZL6Blocks, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %49 = load ptr, ptr %1, align 4
  %50 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %51 = load target("dx.RawBuffer", i32, 1, 0), ptr %50, align 4
  store target("dx.RawBuffer", i32, 1, 0) %51, ptr %49, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %52, i32 0, i32 1
  %54 = load target("dx.RawBuffer", i32, 1, 0), ptr %53, align 4
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %49, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %54, ptr %55, align 4
  %56 = call i32 @llvm.dx.thread.id(i32 0)
  %57 = insertelement <3 x i32> poison, i32 %56, i64 0
  %58 = call i32 @llvm.dx.thread.id(i32 1)
  %59 = insertelement <3 x i32> %57, i32 %58, i64 1
  %60 = call i32 @llvm.dx.thread.id(i32 2)
  %61 = insertelement <3 x i32> %59, i32 %60, i64 2
  store <3 x i32> %61, ptr %28, align 4
  store i32 0, ptr %30, align 4
  br label %62

62:                                               ; preds = %66, %0
  %63 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %64 = load i32, ptr %30, align 4
  %65 = icmp ult i32 %64, 16
  br i1 %65, label %66, label %81

66:                                               ; preds = %62
  %67 = load <3 x i32>, ptr %28, align 4
  %68 = extractelement <3 x i32> %67, i32 0
  %69 = mul i32 %68, 16
  %70 = load i32, ptr %30, align 4
  %71 = add i32 %69, %70
  store ptr @_ZL6Blocks, ptr %14, align 4
  store i32 %71, ptr %15, align 4
  %72 = load ptr, ptr %14, align 4
  %73 = load target("dx.RawBuffer", i32, 1, 0), ptr %72, align 4
  %74 = load i32, ptr %15, align 4
  %75 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %73, i32 %74) [ "convergencectrl"(token %63) ]
  %76 = load i32, ptr %75, align 4
  %77 = load i32, ptr %30, align 4
  %78 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %77
  store i32 %76, ptr %78, align 4
  %79 = load i32, ptr %30, align 4
  %80 = add i32 %79, 1
  store i32 %80, ptr %30, align 4
  br label %62, !llvm.loop !9

81:                                               ; preds = %62
  store i32 0, ptr %31, align 4
  br label %82

82:                                               ; preds = %210, %81
  %83 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %84 = load i32, ptr %31, align 4
  %85 = icmp ult i32 %84, 8
  br i1 %85, label %86, label %213

86:                                               ; preds = %82
  %87 = load i32, ptr %31, align 4
  %88 = and i32 %87, 1
  store i32 %88, ptr %32, align 4
  store i32 0, ptr %33, align 4
  br label %89

89:                                               ; preds = %93, %86
  %90 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %83) ]
  %91 = load i32, ptr %33, align 4
  %92 = icmp ult i32 %91, 4
  br i1 %92, label %93, label %210

93:                                               ; preds = %89
  %94 = load i32, ptr %33, align 4
  %95 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %94
  %96 = load i32, ptr %95, align 4
  store i32 %96, ptr %34, align 4
  %97 = load i32, ptr %33, align 4
  %98 = load i32, ptr %32, align 4
  %99 = add i32 %97, %98
  %100 = urem i32 %99, 4
  %101 = add i32 4, %100
  %102 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %101
  %103 = load i32, ptr %102, align 4
  store i32 %103, ptr %35, align 4
  %104 = load i32, ptr %33, align 4
  %105 = load i32, ptr %32, align 4
  %106 = mul i32 2, %105
  %107 = add i32 %104, %106
  %108 = urem i32 %107, 4
  %109 = add i32 8, %108
  %110 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %109
  %111 = load i32, ptr %110, align 4
  store i32 %111, ptr %36, align 4
  %112 = load i32, ptr %33, align 4
  %113 = load i32, ptr %32, align 4
  %114 = mul i32 3, %113
  %115 = add i32 %112, %114
  %116 = urem i32 %115, 4
  %117 = add i32 12, %116
  %118 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %117
  %119 = load i32, ptr %118, align 4
  store i32 %119, ptr %37, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %34, ptr %24, align 4, !noalias !20
  store ptr %35, ptr %25, align 4, !noalias !20
  store ptr %36, ptr %26, align 4, !noalias !20
  store ptr %37, ptr %27, align 4, !noalias !20
  %120 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %121 = load i32, ptr %120, align 4
  %122 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %123 = load i32, ptr %122, align 4
  %124 = add i32 %123, %121
  store i32 %124, ptr %122, align 4
  %125 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %126 = load i32, ptr %125, align 4
  %127 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %128 = load i32, ptr %127, align 4
  %129 = xor i32 %126, %128
  store i32 %129, ptr %16, align 4, !noalias !20
  store i32 16, ptr %17, align 4, !noalias !20
  %130 = load i32, ptr %16, align 4, !noalias !20
  %131 = load i32, ptr %17, align 4, !noalias !20
  %132 = and i32 %131, 31
  %133 = shl i32 %130, %132
  %134 = load i32, ptr %16, align 4, !noalias !20
  %135 = load i32, ptr %17, align 4, !noalias !20
  %136 = sub i32 32, %135
  %137 = and i32 %136, 31
  %138 = lshr i32 %134, %137
  %139 = or i32 %133, %138
  %140 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %139, ptr %140, align 4
  %141 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %142 = load i32, ptr %141, align 4
  %143 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %144 = load i32, ptr %143, align 4
  %145 = add i32 %144, %142
  store i32 %145, ptr %143, align 4
  %146 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %147 = load i32, ptr %146, align 4
  %148 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %149 = load i32, ptr %148, align 4
  %150 = xor i32 %147, %149
  store i32 %150, ptr %18, align 4, !noalias !20
  store i32 12, ptr %19, align 4, !noalias !20
  %151 = load i32, ptr %18, align 4, !noalias !20
  %152 = load i32, ptr %19, align 4, !noalias !20
  %153 = and i32 %152, 31
  %154 = shl i32 %151, %153
  %155 = load i32, ptr %18, align 4, !noalias !20
  %156 = load i32, ptr %19, align 4, !noalias !20
  %157 = sub i32 32, %156
  %158 = and i32 %157, 31
  %159 = lshr i32 %155, %158
  %160 = or i32 %154, %159
  %161 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %160, ptr %161, align 4
  %162 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %163 = load i32, ptr %162, align 4
  %164 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %165 = load i32, ptr %164, align 4
  %166 = add i32 %165, %163
  store i32 %166, ptr %164, align 4
  %167 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %168 = load i32, ptr %167, align 4
  %169 = load ptr, ptr %24, align 4, !noalias !20, !nonnull !4, !align !5
  %170 = load i32, ptr %169, align 4
  %171 = xor i32 %168, %170
  store i32 %171, ptr %20, align 4, !noalias !20
  store i32 8, ptr %21, align 4, !noalias !20
  %172 = load i32, ptr %20, align 4, !noalias !20
  %173 = load i32, ptr %21, align 4, !noalias !20
  %174 = and i32 %173, 31
  %175 = shl i32 %172, %174
  %176 = load i32, ptr %20, align 4, !noalias !20
  %177 = load i32, ptr %21, align 4, !noalias !20
  %178 = sub i32 32, %177
  %179 = and i32 %178, 31
  %180 = lshr i32 %176, %179
  %181 = or i32 %175, %180
  %182 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %181, ptr %182, align 4
  %183 = load ptr, ptr %27, align 4, !noalias !20, !nonnull !4, !align !5
  %184 = load i32, ptr %183, align 4
  %185 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %186 = load i32, ptr %185, align 4
  %187 = add i32 %186, %184
  store i32 %187, ptr %185, align 4
  %188 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %189 = load i32, ptr %188, align 4
  %190 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  %191 = load i32, ptr %190, align 4
  %192 = xor i32 %189, %191
  store i32 %192, ptr %22, align 4, !noalias !20
  store i32 7, ptr %23, align 4, !noalias !20
  %193 = load i32, ptr %22, align 4, !noalias !20
  %194 = load i32, ptr %23, align 4, !noalias !20
  %195 = and i32 %194, 31
  %196 = shl i32 %193, %195
  %197 = load i32, ptr %22, align 4, !noalias !20
  %198 = load i32, ptr %23, align 4, !noalias !20
  %199 = sub i32 32, %198
  %200 = and i32 %199, 31
  %201 = lshr i32 %197, %200
  %202 = or i32 %196, %201
  %203 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %202, ptr %203, align 4
  %204 = load i32, ptr %34, align 4
  store i32 %204, ptr %95, align 4
  %205 = load i32, ptr %35, align 4
  store i32 %205, ptr %102, align 4
  %206 = load i32, ptr %36, align 4
  store i32 %206, ptr %110, align 4
  %207 = load i32, ptr %37, align 4
  store i32 %207, ptr %118, align 4
  %208 = load i32, ptr %33, align 4
  %209 = add i32 %208, 1
  store i32 %209, ptr %33, align 4
  br label %89, !llvm.loop !21

210:                                              ; preds = %89
  %211 = load i32, ptr %31, align 4
  %212 = add i32 %211, 1
  store i32 %212, ptr %31, align 4
  br label %82, !llvm.loop !23

213:                                              ; preds = %82
  store i32 0, ptr %38, align 4
  br label %214

214:                                              ; preds = %218, %213
  %215 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %216 = load i32, ptr %38, align 4
  %217 = icmp ult i32 %216, 16
  br i1 %217, label %218, label %235

218:                                              ; preds = %214
  %219 = load i32, ptr %38, align 4
  %220 = getelementptr inbounds nuw [16 x i32], ptr %29, i32 0, i32 %219
  %221 = load i32, ptr %220, align 4
  %222 = load <3 x i32>, ptr %28, align 4
  %223 = extractelement <3 x i32> %222, i32 0
  %224 = mul i32 %223, 16
  %225 = load i32, ptr %38, align 4
  %226 = add i32 %224, %225
  store ptr @_ZL6Blocks, ptr %12, align 4
  store i32 %226, ptr %13, align 4
  %227 = load ptr, ptr %12, align 4
  %228 = load target("dx.RawBuffer", i32, 1, 0), ptr %227, align 4
  %229 = load i32, ptr %13, align 4
  %230 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %228, i32 %229) [ "convergencectrl"(token %215) ]
  %231 = load i32, ptr %230, align 4
  %232 = add i32 %231, %221
  store i32 %232, ptr %230, align 4
  %233 = load i32, ptr %38, align 4
  %234 = add i32 %233, 1
  store i32 %234, ptr %38, align 4
  br label %214, !llvm.loop !24

235:                                              ; preds = %214
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
