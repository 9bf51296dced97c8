; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }

@_ZL4Rows = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Rows\00", align 1
@_ZL8Inverses = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Inverses\00", align 1
@_ZL6Checks = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Checks\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <9 x float> @_Z7inverseu11matrix_typeILm3ELm3EfE(<9 x float> noundef nofpclass(nan inf) %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca [3 x <3 x float>], align 4
  %4 = alloca [3 x <3 x float>], align 4
  %5 = alloca <3 x float>, align 4
  %6 = alloca <3 x float>, align 4
  %7 = alloca <3 x float>, align 4
  %8 = alloca <3 x float>, align 4
  %9 = alloca <3 x float>, align 4
  %10 = alloca <3 x float>, align 4
  %11 = alloca <3 x float>, align 4
  %12 = alloca <3 x float>, align 4
  %13 = alloca <3 x float>, align 4
  store <9 x float> %0, ptr %3, align 4
  %14 = load <9 x float>, ptr %3, align 4
  %15 = extractelement <9 x float> %14, i32 1
  %16 = insertelement <3 x float> poison, float %15, i32 0
  %17 = extractelement <9 x float> %14, i32 4
  %18 = insertelement <3 x float> %16, float %17, i32 1
  %19 = extractelement <9 x float> %14, i32 7
  %20 = insertelement <3 x float> %18, float %19, i32 2
  %21 = load <9 x float>, ptr %3, align 4
  %22 = extractelement <9 x float> %21, i32 2
  %23 = insertelement <3 x float> poison, float %22, i32 0
  %24 = extractelement <9 x float> %21, i32 5
  %25 = insertelement <3 x float> %23, float %24, i32 1
  %26 = extractelement <9 x float> %21, i32 8
  %27 = insertelement <3 x float> %25, float %26, i32 2
  %28 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %20, <3 x float> %27)
  store <3 x float> %28, ptr %5, align 4
  %29 = load <3 x float>, ptr %5, align 4
  %30 = extractelement <3 x float> %29, i64 0
  %31 = insertelement <9 x float> poison, float %30, i32 0
  %32 = load <9 x float>, ptr %3, align 4
  %33 = extractelement <9 x float> %32, i32 1
  %34 = insertelement <3 x float> poison, float %33, i32 0
  %35 = extractelement <9 x float> %32, i32 4
  %36 = insertelement <3 x float> %34, float %35, i32 1
  %37 = extractelement <9 x float> %32, i32 7
  %38 = insertelement <3 x float> %36, float %37, i32 2
  %39 = load <9 x float>, ptr %3, align 4
  %40 = extractelement <9 x float> %39, i32 2
  %41 = insertelement <3 x float> poison, float %40, i32 0
  %42 = extractelement <9 x float> %39, i32 5
  %43 = insertelement <3 x float> %41, float %42, i32 1
  %44 = extractelement <9 x float> %39, i32 8
  %45 = insertelement <3 x float> %43, float %44, i32 2
  %46 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %38, <3 x float> %45)
  store <3 x float> %46, ptr %6, align 4
  %47 = load <3 x float>, ptr %6, align 4
  %48 = extractelement <3 x float> %47, i64 1
  %49 = insertelement <9 x float> %31, float %48, i32 3
  %50 = load <9 x float>, ptr %3, align 4
  %51 = extractelement <9 x float> %50, i32 1
  %52 = insertelement <3 x float> poison, float %51, i32 0
  %53 = extractelement <9 x float> %50, i32 4
  %54 = insertelement <3 x float> %52, float %53, i32 1
  %55 = extractelement <9 x float> %50, i32 7
  %56 = insertelement <3 x float> %54, float %55, i32 2
  %57 = load <9 x float>, ptr %3, align 4
  %58 = extractelement <9 x float> %57, i32 2
  %59 = insertelement <3 x float> poison, float %58, i32 0
  %60 = extractelement <9 x float> %57, i32 5
  %61 = insertelement <3 x float> %59, float %60, i32 1
  %62 = extractelement <9 x float> %57, i32 8
  %63 = insertelement <3 x float> %61, float %62, i32 2
  %64 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %56, <3 x float> %63)
  store <3 x float> %64, ptr %7, align 4
  %65 = load <3 x float>, ptr %7, align 4
  %66 = extractelement <3 x float> %65, i64 2
  %67 = insertelement <9 x float> %49, float %66, i32 6
  %68 = load <9 x float>, ptr %3, align 4
  %69 = extractelement <9 x float> %68, i32 2
  %70 = insertelement <3 x float> poison, float %69, i32 0
  %71 = extractelement <9 x float> %68, i32 5
  %72 = insertelement <3 x float> %70, float %71, i32 1
  %73 = extractelement <9 x float> %68, i32 8
  %74 = insertelement <3 x float> %72, float %73, i32 2
  %75 = load <9 x float>, ptr %3, align 4
  %76 = extractelement <9 x float> %75, i32 0
  %77 = insertelement <3 x float> poison, float %76, i32 0
  %78 = extractelement <9 x float> %75, i32 3
  %79 = insertelement <3 x float> %77, float %78, i32 1
  %80 = extractelement <9 x float> %75, i32 6
  %81 = insertelement <3 x float> %79, float %80, i32 2
  %82 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %74, <3 x float> %81)
  store <3 x float> %82, ptr %8, align 4
  %83 = load <3 x float>, ptr %8, align 4
  %84 = extractelement <3 x float> %83, i64 0
  %85 = insertelement <9 x float> %67, float %84, i32 1
  %86 = load <9 x float>, ptr %3, align 4
  %87 = extractelement <9 x float> %86, i32 2
  %88 = insertelement <3 x float> poison, float %87, i32 0
  %89 = extractelement <9 x float> %86, i32 5
  %90 = insertelement <3 x float> %88, float %89, i32 1
  %91 = extractelement <9 x float> %86, i32 8
  %92 = insertelement <3 x float> %90, float %91, i32 2
  %93 = load <9 x float>, ptr %3, align 4
  %94 = extractelement <9 x float> %93, i32 0
  %95 = insertelement <3 x float> poison, float %94, i32 0
  %96 = extractelement <9 x float> %93, i32 3
  %97 = insertelement <3 x float> %95, float %96, i32 1
  %98 = extractelement <9 x float> %93, i32 6
  %99 = insertelement <3 x float> %97, float %98, i32 2
  %100 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %92, <3 x float> %99)
  store <3 x float> %100, ptr %9, align 4
  %101 = load <3 x float>, ptr %9, align 4
  %102 = extractelement <3 x float> %101, i64 1
  %103 = insertelement <9 x float> %85, float %102, i32 4
  %104 = load <9 x float>, ptr %3, align 4
  %105 = extractelement <9 x float> %104, i32 2
  %106 = insertelement <3 x float> poison, float %105, i32 0
  %107 = extractelement <9 x float> %104, i32 5
  %108 = insertelement <3 x float> %106, float %107, i32 1
  %109 = extractelement <9 x float> %104, i32 8
  %110 = insertelement <3 x float> %108, float %109, i32 2
  %111 = load <9 x float>, ptr %3, align 4
  %112 = extractelement <9 x float> %111, i32 0
  %113 = insertelement <3 x float> poison, float %112, i32 0
  %114 = extractelement <9 x float> %111, i32 3
  %115 = insertelement <3 x float> %113, float %114, i32 1
  %116 = extractelement <9 x float> %111, i32 6
  %117 = insertelement <3 x float> %115, float %116, i32 2
  %118 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %110, <3 x float> %117)
  store <3 x float> %118, ptr %10, align 4
  %119 = load <3 x float>, ptr %10, align 4
  %120 = extractelement <3 x float> %119, i64 2
  %121 = insertelement <9 x float> %103, float %120, i32 7
  %122 = load <9 x float>, ptr %3, align 4
  %123 = extractelement <9 x float> %122, i32 0
  %124 = insertelement <3 x float> poison, float %123, i32 0
  %125 = extractelement <9 x float> %122, i32 3
  %126 = insertelement <3 x float> %124, float %125, i32 1
  %127 = extractelement <9 x float> %122, i32 6
  %128 = insertelement <3 x float> %126, float %127, i32 2
  %129 = load <9 x float>, ptr %3, align 4
  %130 = extractelement <9 x float> %129, i32 1
  %131 = insertelement <3 x float> poison, float %130, i32 0
  %132 = extractelement <9 x float> %129, i32 4
  %133 = insertelement <3 x float> %131, float %132, i32 1
  %134 = extractelement <9 x float> %129, i32 7
  %135 = insertelement <3 x float> %133, float %134, i32 2
  %136 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %128, <3 x float> %135)
  store <3 x float> %136, ptr %11, align 4
  %137 = load <3 x float>, ptr %11, align 4
  %138 = extractelement <3 x float> %137, i64 0
  %139 = insertelement <9 x float> %121, float %138, i32 2
  %140 = load <9 x float>, ptr %3, align 4
  %141 = extractelement <9 x float> %140, i32 0
  %142 = insertelement <3 x float> poison, float %141, i32 0
  %143 = extractelement <9 x float> %140, i32 3
  %144 = insertelement <3 x float> %142, float %143, i32 1
  %145 = extractelement <9 x float> %140, i32 6
  %146 = insertelement <3 x float> %144, float %145, i32 2
  %147 = load <9 x float>, ptr %3, align 4
  %148 = extractelement <9 x float> %147, i32 1
  %149 = insertelement <3 x float> poison, float %148, i32 0
  %150 = extractelement <9 x float> %147, i32 4
  %151 = insertelement <3 x float> %149, float %150, i32 1
  %152 = extractelement <9 x float> %147, i32 7
  %153 = insertelement <3 x float> %151, float %152, i32 2
  %154 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %146, <3 x float> %153)
  store <3 x float> %154, ptr %12, align 4
  %155 = load <3 x float>, ptr %12, align 4
  %156 = extractelement <3 x float> %155, i64 1
  %157 = insertelement <9 x float> %139, float %156, i32 5
  %158 = load <9 x float>, ptr %3, align 4
  %159 = extractelement <9 x float> %158, i32 0
  %160 = insertelement <3 x float> poison, float %159, i32 0
  %161 = extractelement <9 x float> %158, i32 3
  %162 = insertelement <3 x float> %160, float %161, i32 1
  %163 = extractelement <9 x float> %158, i32 6
  %164 = insertelement <3 x float> %162, float %163, i32 2
  %165 = load <9 x float>, ptr %3, align 4
  %166 = extractelement <9 x float> %165, i32 1
  %167 = insertelement <3 x float> poison, float %166, i32 0
  %168 = extractelement <9 x float> %165, i32 4
  %169 = insertelement <3 x float> %167, float %168, i32 1
  %170 = extractelement <9 x float> %165, i32 7
  %171 = insertelement <3 x float> %169, float %170, i32 2
  %172 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %164, <3 x float> %171)
  store <3 x float> %172, ptr %13, align 4
  %173 = load <3 x float>, ptr %13, align 4
  %174 = extractelement <3 x float> %173, i64 2
  %175 = insertelement <9 x float> %157, float %174, i32 8
  store <9 x float> %175, ptr %4, align 4
  %176 = load <9 x float>, ptr %4, align 4
  %177 = call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.transpose.v9f32(<9 x float> %176, i32 3, i32 3)
  %178 = load <9 x float>, ptr %3, align 4
  %179 = extractelement <9 x float> %178, i32 0
  %180 = insertelement <3 x float> poison, float %179, i32 0
  %181 = extractelement <9 x float> %178, i32 3
  %182 = insertelement <3 x float> %180, float %181, i32 1
  %183 = extractelement <9 x float> %178, i32 6
  %184 = insertelement <3 x float> %182, float %183, i32 2
  %185 = load <9 x float>, ptr %4, align 4
  %186 = extractelement <9 x float> %185, i32 0
  %187 = insertelement <3 x float> poison, float %186, i32 0
  %188 = extractelement <9 x float> %185, i32 3
  %189 = insertelement <3 x float> %187, float %188, i32 1
  %190 = extractelement <9 x float> %185, i32 6
  %191 = insertelement <3 x float> %189, float %190, i32 2
  %192 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %184, <3 x float> %191)
  %193 = insertelement <9 x float> poison, float %192, i64 0
  %194 = shufflevector <9 x float> %193, <9 x float> poison, <9 x i32> zeroinitializer
  %195 = fdiv reassoc nnan ninf nsz arcp afn <9 x float> %177, %194
  ret <9 x float> %195
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <9 x float> @llvm.matrix.transpose.v9f32(<9 x float>, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: convergent noinline norecurse
define void @main() #4 {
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
  %17 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca i32, align 4
  %25 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca %"class.hlsl::StructuredBuffer", align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca [3 x <3 x float>], align 4
  %44 = alloca [3 x <3 x float>], align 4
  %45 = alloca <3 x float>, align 4
  %46 = alloca <3 x float>, align 4
  %47 = alloca <3 x float>, align 4
  %48 = alloca <3 x float>, align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca <3 x float>, align 4
  %51 = alloca <3 x float>, align 4
  %52 = alloca <3 x float>, align 4
  %53 = alloca <3 x float>, align 4
  %54 = alloca <3 x i32>, align 4
  %55 = alloca [3 x <3 x float>], align 4
  %56 = alloca [3 x <3 x float>], align 4
  %57 = alloca i32, align 4
  %58 = alloca [3 x <3 x float>], align 4
  %59 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL4Rows, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 0, ptr %28, align 4, !noalias !4
  store i32 1, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store ptr @.str, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %9, align 4
  %60 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) poison, ptr %60, align 4
  %61 = load i32, ptr %27, align 4, !noalias !4
  %62 = load i32, ptr %28, align 4, !noalias !4
  %63 = load i32, ptr %29, align 4, !noalias !4
  %64 = load i32, ptr %30, align 4, !noalias !4
  %65 = load ptr, ptr %31, align 4, !noalias !4
  %66 = call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 %62, i32 %61, i32 %63, i32 %64, ptr %65)
  store target("dx.RawBuffer", <3 x float>, 0, 0) %66, ptr %32, align 4, !noalias !4
  store ptr @_ZL4Rows, ptr %7, align 4
  store ptr %32, ptr %8, align 4
  %67 = load ptr, ptr %7, align 4
  %68 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %69 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %68, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) %69, ptr %67, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL8Inverses, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store i32 0, ptr %24, align 4, !noalias !9
  store ptr %25, ptr %6, align 4
  %70 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %70, align 4
  %71 = load i32, ptr %19, align 4, !noalias !9
  %72 = load i32, ptr %20, align 4, !noalias !9
  %73 = load i32, ptr %21, align 4, !noalias !9
  %74 = load i32, ptr %22, align 4, !noalias !9
  %75 = load ptr, ptr %23, align 4, !noalias !9
  %76 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %72, i32 %71, i32 %73, i32 %74, ptr %75)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %76, ptr %25, align 4, !noalias !9
  %77 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %25, align 4, !noalias !9
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %77, ptr %78, align 4, !noalias !9
  store ptr @_ZL8Inverses, ptr %4, align 4
  store ptr %25, ptr %5, align 4
  %79 = load ptr, ptr %4, align 4
  %80 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %81 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %80, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %81, ptr %79, align 4
  %82 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %83 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %82, i32 0, i32 1
  %84 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %83, align 4
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %84, ptr %85, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Checks, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %86 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %86, align 4
  %87 = load i32, ptr %11, align 4, !noalias !12
  %88 = load i32, ptr %12, align 4, !noalias !12
  %89 = load i32, ptr %13, align 4, !noalias !12
  %90 = load i32, ptr %14, align 4, !noalias !12
  %91 = load ptr, ptr %15, align 4, !noalias !12
  %92 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %88, i32 %87, i32 %89, i32 %90, ptr %91)
  store target("dx.RawBuffer", float, 1, 0) %92, ptr %17, align 4, !noalias !12
  %93 = load target("dx.RawBuffer", float, 1, 0), ptr %17, align 4, !noalias !12
  %94 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %93, ptr %94, align 4, !noalias !12
  store ptr @_ZL6Checks, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %95 = load ptr, ptr %1, align 4
  %96 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %97 = load target("dx.RawBuffer", float, 1, 0), ptr %96, align 4
  store target("dx.RawBuffer", float, 1, 0) %97, ptr %95, align 4
  %98 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %99 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %98, i32 0, i32 1
  %100 = load target("dx.RawBuffer", float, 1, 0), ptr %99, align 4
  %101 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %95, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %100, ptr %101, align 4
  %102 = call i32 @llvm.dx.thread.id(i32 0)
  %103 = insertelement <3 x i32> poison, i32 %102, i64 0
  %104 = call i32 @llvm.dx.thread.id(i32 1)
  %105 = insertelement <3 x i32> %103, i32 %104, i64 1
  %106 = call i32 @llvm.dx.thread.id(i32 2)
  %107 = insertelement <3 x i32> %105, i32 %106, i64 2
  store <3 x i32> %107, ptr %54, align 4
  %108 = load <3 x i32>, ptr %54, align 4
  %109 = extractelement <3 x i32> %108, i32 0
  %110 = mul i32 3, %109
  store ptr @_ZL4Rows, ptr %37, align 4
  store i32 %110, ptr %38, align 4
  %111 = load ptr, ptr %37, align 4
  %112 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %111, align 4
  %113 = load i32, ptr %38, align 4
  %114 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %112, i32 %113) [ "convergencectrl"(token %59) ]
  %115 = load <3 x i32>, ptr %54, align 4
  %116 = extractelement <3 x i32> %115, i32 0
  %117 = mul i32 3, %116
  %118 = add i32 %117, 1
  store ptr @_ZL4Rows, ptr %39, align 4
  store i32 %118, ptr %40, align 4
  %119 = load ptr, ptr %39, align 4
  %120 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %119, align 4
  %121 = load i32, ptr %40, align 4
  %122 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %120, i32 %121) [ "convergencectrl"(token %59) ]
  %123 = load <3 x i32>, ptr %54, align 4
  %124 = extractelement <3 x i32> %123, i32 0
  %125 = mul i32 3, %124
  %126 = add i32 %125, 2
  store ptr @_ZL4Rows, ptr %41, align 4
  store i32 %126, ptr %42, align 4
  %127 = load ptr, ptr %41, align 4
  %128 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %127, align 4
  %129 = load i32, ptr %42, align 4
  %130 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %128, i32 %129) [ "convergencectrl"(token %59) ]
  %131 = load <3 x float>, ptr %114, align 4
  %132 = extractelement <3 x float> %131, i64 0
  %133 = insertelement <9 x float> poison, float %132, i32 0
  %134 = load <3 x float>, ptr %114, align 4
  %135 = extractelement <3 x float> %134, i64 1
  %136 = insertelement <9 x float> %133, float %135, i32 3
  %137 = load <3 x float>, ptr %114, align 4
  %138 = extractelement <3 x float> %137, i64 2
  %139 = insertelement <9 x float> %136, float %138, i32 6
  %140 = load <3 x float>, ptr %122, align 4
  %141 = extractelement <3 x float> %140, i64 0
  %142 = insertelement <9 x float> %139, float %141, i32 1
  %143 = load <3 x float>, ptr %122, align 4
  %144 = extractelement <3 x float> %143, i64 1
  %145 = insertelement <9 x float> %142, float %144, i32 4
  %146 = load <3 x float>, ptr %122, align 4
  %147 = extractelement <3 x float> %146, i64 2
  %148 = insertelement <9 x float> %145, float %147, i32 7
  %149 = load <3 x float>, ptr %130, align 4
  %150 = extractelement <3 x float> %149, i64 0
  %151 = insertelement <9 x float> %148, float %150, i32 2
  %152 = load <3 x float>, ptr %130, align 4
  %153 = extractelement <3 x float> %152, i64 1
  %154 = insertelement <9 x float> %151, float %153, i32 5
  %155 = load <3 x float>, ptr %130, align 4
  %156 = extractelement <3 x float> %155, i64 2
  %157 = insertelement <9 x float> %154, float %156, i32 8
  store <9 x float> %157, ptr %55, align 4
  %158 = load <9 x float>, ptr %55, align 4
  store <9 x float> %158, ptr %43, align 4
  %159 = load <9 x float>, ptr %43, align 4
  %160 = extractelement <9 x float> %159, i32 1
  %161 = insertelement <3 x float> poison, float %160, i32 0
  %162 = extractelement <9 x float> %159, i32 4
  %163 = insertelement <3 x float> %161, float %162, i32 1
  %164 = extractelement <9 x float> %159, i32 7
  %165 = insertelement <3 x float> %163, float %164, i32 2
  %166 = load <9 x float>, ptr %43, align 4
  %167 = extractelement <9 x float> %166, i32 2
  %168 = insertelement <3 x float> poison, float %167, i32 0
  %169 = extractelement <9 x float> %166, i32 5
  %170 = insertelement <3 x float> %168, float %169, i32 1
  %171 = extractelement <9 x float> %166, i32 8
  %172 = insertelement <3 x float> %170, float %171, i32 2
  %173 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %165, <3 x float> %172)
  store <3 x float> %173, ptr %45, align 4
  %174 = load <3 x float>, ptr %45, align 4
  %175 = extractelement <3 x float> %174, i64 0
  %176 = insertelement <9 x float> poison, float %175, i32 0
  %177 = load <9 x float>, ptr %43, align 4
  %178 = extractelement <9 x float> %177, i32 1
  %179 = insertelement <3 x float> poison, float %178, i32 0
  %180 = extractelement <9 x float> %177, i32 4
  %181 = insertelement <3 x float> %179, float %180, i32 1
  %182 = extractelement <9 x float> %177, i32 7
  %183 = insertelement <3 x float> %181, float %182, i32 2
  %184 = load <9 x float>, ptr %43, align 4
  %185 = extractelement <9 x float> %184, i32 2
  %186 = insertelement <3 x float> poison, float %185, i32 0
  %187 = extractelement <9 x float> %184, i32 5
  %188 = insertelement <3 x float> %186, float %187, i32 1
  %189 = extractelement <9 x float> %184, i32 8
  %190 = insertelement <3 x float> %188, float %189, i32 2
  %191 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %183, <3 x float> %190)
  store <3 x float> %191, ptr %46, align 4
  %192 = load <3 x float>, ptr %46, align 4
  %193 = extractelement <3 x float> %192, i64 1
  %194 = insertelement <9 x float> %176, float %193, i32 3
  %195 = load <9 x float>, ptr %43, align 4
  %196 = extractelement <9 x float> %195, i32 1
  %197 = insertelement <3 x float> poison, float %196, i32 0
  %198 = extractelement <9 x float> %195, i32 4
  %199 = insertelement <3 x float> %197, float %198, i32 1
  %200 = extractelement <9 x float> %195, i32 7
  %201 = insertelement <3 x float> %199, float %200, i32 2
  %202 = load <9 x float>, ptr %43, align 4
  %203 = extractelement <9 x float> %202, i32 2
  %204 = insertelement <3 x float> poison, float %203, i32 0
  %205 = extractelement <9 x float> %202, i32 5
  %206 = insertelement <3 x float> %204, float %205, i32 1
  %207 = extractelement <9 x float> %202, i32 8
  %208 = insertelement <3 x float> %206, float %207, i32 2
  %209 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %201, <3 x float> %208)
  store <3 x float> %209, ptr %47, align 4
  %210 = load <3 x float>, ptr %47, align 4
  %211 = extractelement <3 x float> %210, i64 2
  %212 = insertelement <9 x float> %194, float %211, i32 6
  %213 = load <9 x float>, ptr %43, align 4
  %214 = extractelement <9 x float> %213, i32 2
  %215 = insertelement <3 x float> poison, float %214, i32 0
  %216 = extractelement <9 x float> %213, i32 5
  %217 = insertelement <3 x float> %215, float %216, i32 1
  %218 = extractelement <9 x float> %213, i32 8
  %219 = insertelement <3 x float> %217, float %218, i32 2
  %220 = load <9 x float>, ptr %43, align 4
  %221 = extractelement <9 x float> %220, i32 0
  %222 = insertelement <3 x float> poison, float %221, i32 0
  %223 = extractelement <9 x float> %220, i32 3
  %224 = insertelement <3 x float> %222, float %223, i32 1
  %225 = extractelement <9 x float> %220, i32 6
  %226 = insertelement <3 x float> %224, float %225, i32 2
  %227 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %219, <3 x float> %226)
  store <3 x float> %227, ptr %48, align 4
  %228 = load <3 x float>, ptr %48, align 4
  %229 = extractelement <3 x float> %228, i64 0
  %230 = insertelement <9 x float> %212, float %229, i32 1
  %231 = load <9 x float>, ptr %43, align 4
  %232 = extractelement <9 x float> %231, i32 2
  %233 = insertelement <3 x float> poison, float %232, i32 0
  %234 = extractelement <9 x float> %231, i32 5
  %235 = insertelement <3 x float> %233, float %234, i32 1
  %236 = extractelement <9 x float> %231, i32 8
  %237 = insertelement <3 x float> %235, float %236, i32 2
  %238 = load <9 x float>, ptr %43, align 4
  %239 = extractelement <9 x float> %238, i32 0
  %240 = insertelement <3 x float> poison, float %239, i32 0
  %241 = extractelement <9 x float> %238, i32 3
  %242 = insertelement <3 x float> %240, float %241, i32 1
  %243 = extractelement <9 x float> %238, i32 6
  %244 = insertelement <3 x float> %242, float %243, i32 2
  %245 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %237, <3 x float> %244)
  store <3 x float> %245, ptr %49, align 4
  %246 = load <3 x float>, ptr %49, align 4
  %247 = extractelement <3 x float> %246, i64 1
  %248 = insertelement <9 x float> %230, float %247, i32 4
  %249 = load <9 x float>, ptr %43, align 4
  %250 = extractelement <9 x float> %249, i32 2
  %251 = insertelement <3 x float> poison, float %250, i32 0
  %252 = extractelement <9 x float> %249, i32 5
  %253 = insertelement <3 x float> %251, float %252, i32 1
  %254 = extractelement <9 x float> %249, i32 8
  %255 = insertelement <3 x float> %253, float %254, i32 2
  %256 = load <9 x float>, ptr %43, align 4
  %257 = extractelement <9 x float> %256, i32 0
  %258 = insertelement <3 x float> poison, float %257, i32 0
  %259 = extractelement <9 x float> %256, i32 3
  %260 = insertelement <3 x float> %258, float %259, i32 1
  %261 = extractelement <9 x float> %256, i32 6
  %262 = insertelement <3 x float> %260, float %261, i32 2
  %263 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %255, <3 x float> %262)
  store <3 x float> %263, ptr %50, align 4
  %264 = load <3 x float>, ptr %50, align 4
  %265 = extractelement <3 x float> %264, i64 2
  %266 = insertelement <9 x float> %248, float %265, i32 7
  %267 = load <9 x float>, ptr %43, align 4
  %268 = extractelement <9 x float> %267, i32 0
  %269 = insertelement <3 x float> poison, float %268, i32 0
  %270 = extractelement <9 x float> %267, i32 3
  %271 = insertelement <3 x float> %269, float %270, i32 1
  %272 = extractelement <9 x float> %267, i32 6
  %273 = insertelement <3 x float> %271, float %272, i32 2
  %274 = load <9 x float>, ptr %43, align 4
  %275 = extractelement <9 x float> %274, i32 1
  %276 = insertelement <3 x float> poison, float %275, i32 0
  %277 = extractelement <9 x float> %274, i32 4
  %278 = insertelement <3 x float> %276, float %277, i32 1
  %279 = extractelement <9 x float> %274, i32 7
  %280 = insertelement <3 x float> %278, float %279, i32 2
  %281 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %273, <3 x float> %280)
  store <3 x float> %281, ptr %51, align 4
  %282 = load <3 x float>, ptr %51, align 4
  %283 = extractelement <3 x float> %282, i64 0
  %284 = insertelement <9 x float> %266, float %283, i32 2
  %285 = load <9 x float>, ptr %43, align 4
  %286 = extractelement <9 x float> %285, i32 0
  %287 = insertelement <3 x float> poison, float %286, i32 0
  %288 = extractelement <9 x float> %285, i32 3
  %289 = insertelement <3 x float> %287, float %288, i32 1
  %290 = extractelement <9 x float> %285, i32 6
  %291 = insertelement <3 x float> %289, float %290, i32 2
  %292 = load <9 x float>, ptr %43, align 4
  %293 = extractelement <9 x float> %292, i32 1
  %294 = insertelement <3 x float> poison, float %293, i32 0
  %295 = extractelement <9 x float> %292, i32 4
  %296 = insertelement <3 x float> %294, float %295, i32 1
  %297 = extractelement <9 x float> %292, i32 7
  %298 = insertelement <3 x float> %296, float %297, i32 2
  %299 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %291, <3 x float> %298)
  store <3 x float> %299, ptr %52, align 4
  %300 = load <3 x float>, ptr %52, align 4
  %301 = extractelement <3 x float> %300, i64 1
  %302 = insertelement <9 x float> %284, float %301, i32 5
  %303 = load <9 x float>, ptr %43, align 4
  %304 = extractelement <9 x float> %303, i32 0
  %305 = insertelement <3 x float> poison, float %304, i32 0
  %306 = extractelement <9 x float> %303, i32 3
  %307 = insertelement <3 x float> %305, float %306, i32 1
  %308 = extractelement <9 x float> %303, i32 6
  %309 = insertelement <3 x float> %307, float %308, i32 2
  %310 = load <9 x float>, ptr %43, align 4
  %311 = extractelement <9 x float> %310, i32 1
  %312 = insertelement <3 x float> poison, float %311, i32 0
  %313 = extractelement <9 x float> %310, i32 4
  %314 = insertelement <3 x float> %312, float %313, i32 1
  %315 = extractelement <9 x float> %310, i32 7
  %316 = insertelement <3 x float> %314, float %315, i32 2
  %317 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %309, <3 x float> %316)
  store <3 x float> %317, ptr %53, align 4
  %318 = load <3 x float>, ptr %53, align 4
  %319 = extractelement <3 x float> %318, i64 2
  %320 = insertelement <9 x float> %302, float %319, i32 8
  store <9 x float> %320, ptr %44, align 4
  %321 = load <9 x float>, ptr %44, align 4
  %322 = call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.transpose.v9f32(<9 x float> %321, i32 3, i32 3)
  %323 = load <9 x float>, ptr %43, align 4
  %324 = extractelement <9 x float> %323, i32 0
  %325 = insertelement <3 x float> poison, float %324, i32 0
  %326 = extractelement <9 x float> %323, i32 3
  %327 = insertelement <3 x float> %325, float %326, i32 1
  %328 = extractelement <9 x float> %323, i32 6
  %329 = insertelement <3 x float> %327, float %328, i32 2
  %330 = load <9 x float>, ptr %44, align 4
  %331 = extractelement <9 x float> %330, i32 0
  %332 = insertelement <3 x float> poison, float %331, i32 0
  %333 = extractelement <9 x float> %330, i32 3
  %334 = insertelement <3 x float> %332, float %333, i32 1
  %335 = extractelement <9 x float> %330, i32 6
  %336 = insertelement <3 x float> %334, float %335, i32 2
  %337 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %329, <3 x float> %336)
  %338 = insertelement <9 x float> poison, float %337, i64 0
  %339 = shufflevector <9 x float> %338, <9 x float> poison, <9 x i32> zeroinitializer
  %340 = fdiv reassoc nnan ninf nsz arcp afn <9 x float> %322, %339
  store <9 x float> %340, ptr %56, align 4
  store i32 0, ptr %57, align 4
  br label %341

341:                                              ; preds = %345, %0
  %342 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %59) ]
  %343 = load i32, ptr %57, align 4
  %344 = icmp ult i32 %343, 3
  br i1 %344, label %345, label %367

345:                                              ; preds = %341
  %346 = load i32, ptr %57, align 4
  %347 = load <9 x float>, ptr %56, align 4
  %348 = extractelement <9 x float> %347, i32 %346
  %349 = insertelement <3 x float> poison, float %348, i32 0
  %350 = add i32 3, %346
  %351 = extractelement <9 x float> %347, i32 %350
  %352 = insertelement <3 x float> %349, float %351, i32 1
  %353 = add i32 6, %346
  %354 = extractelement <9 x float> %347, i32 %353
  %355 = insertelement <3 x float> %352, float %354, i32 2
  %356 = load <3 x i32>, ptr %54, align 4
  %357 = extractelement <3 x i32> %356, i32 0
  %358 = mul i32 3, %357
  %359 = load i32, ptr %57, align 4
  %360 = add i32 %358, %359
  store ptr @_ZL8Inverses, ptr %35, align 4
  store i32 %360, ptr %36, align 4
  %361 = load ptr, ptr %35, align 4
  %362 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %361, align 4
  %363 = load i32, ptr %36, align 4
  %364 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %362, i32 %363) [ "convergencectrl"(token %342) ]
  store <3 x float> %355, ptr %364, align 4
  %365 = load i32, ptr %57, align 4
  %366 = add i32 %365, 1
  store i32 %366, ptr %57, align 4
  br label %341, !llvm.loop !15

367:                                              ; preds = %341
  %368 = load <9 x float>, ptr %55, align 4
  %369 = load <9 x float>, ptr %56, align 4
  %370 = call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.multiply.v9f32.v9f32.v9f32(<9 x float> %368, <9 x float> %369, i32 3, i32 3, i32 3)
  store <9 x float> %370, ptr %58, align 4
  %371 = load <9 x float>, ptr %58, align 4
  %372 = extractelement <9 x float> %371, i32 0
  %373 = load <9 x float>, ptr %58, align 4
  %374 = extractelement <9 x float> %373, i32 4
  %375 = fadd reassoc nnan ninf nsz arcp afn float %372, %374
  %376 = load <9 x float>, ptr %58, align 4
  %377 = extractelement <9 x float> %376, i32 8
  %378 = fadd reassoc nnan ninf nsz arcp afn float %375, %377
  %379 = load <3 x i32>, ptr %54, align 4
  %380 = extractelement <3 x i32> %379, i32 0
  store ptr @_ZL6Checks, ptr %33, align 4
  store i32 %380, ptr %34, align 4
  %381 = load ptr, ptr %33, align 4
  %382 = load target("dx.RawBuffer", float, 1, 0), ptr %381, align 4
  %383 = load i32, ptr %34, align 4
  %384 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0) %382, i32 %383) [ "convergencectrl"(token %59) ]
  store float %378, ptr %384, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <9 x float> @llvm.matrix.multiply.v9f32.v9f32.v9f32(<9 x float>, <9 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
