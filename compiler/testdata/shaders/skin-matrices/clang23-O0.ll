; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Vertex, 0, 0) }
%struct.Vertex = type { <3 x float>, <3 x float>, <4 x float> }
%"class.hlsl::StructuredBuffer.0" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::StructuredBuffer.1" = type { target("dx.RawBuffer", <4 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Posed, 1, 0), target("dx.RawBuffer", %struct.Posed, 1, 0) }
%struct.Posed = type { <3 x float>, <3 x float> }

@_ZL8Vertices = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [9 x i8] c"Vertices\00", align 1
@_ZL6Joints = internal global %"class.hlsl::StructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Joints\00", align 1
@_ZL5Bones = internal global %"class.hlsl::StructuredBuffer.1" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Bones\00", align 1
@_ZL7Skinned = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [8 x i8] c"Skinned\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <12 x float> @_Z4bonej(i32 noundef %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 4
  %7 = alloca i32, align 4
  %8 = call token @llvm.experimental.convergence.entry()
  %9 = alloca i32, align 4
  store i32 %0, ptr %9, align 4
  %10 = load i32, ptr %9, align 4
  %11 = mul i32 3, %10
  store ptr @_ZL5Bones, ptr %2, align 4
  store i32 %11, ptr %3, align 4
  %12 = load ptr, ptr %2, align 4
  %13 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %12, align 4
  %14 = load i32, ptr %3, align 4
  %15 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %13, i32 %14) [ "convergencectrl"(token %8) ]
  %16 = load i32, ptr %9, align 4
  %17 = mul i32 3, %16
  %18 = add i32 %17, 1
  store ptr @_ZL5Bones, ptr %4, align 4
  store i32 %18, ptr %5, align 4
  %19 = load ptr, ptr %4, align 4
  %20 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %19, align 4
  %21 = load i32, ptr %5, align 4
  %22 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %20, i32 %21) [ "convergencectrl"(token %8) ]
  %23 = load i32, ptr %9, align 4
  %24 = mul i32 3, %23
  %25 = add i32 %24, 2
  store ptr @_ZL5Bones, ptr %6, align 4
  store i32 %25, ptr %7, align 4
  %26 = load ptr, ptr %6, align 4
  %27 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %26, align 4
  %28 = load i32, ptr %7, align 4
  %29 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %27, i32 %28) [ "convergencectrl"(token %8) ]
  %30 = load <4 x float>, ptr %15, align 4
  %31 = extractelement <4 x float> %30, i64 0
  %32 = insertelement <12 x float> poison, float %31, i32 0
  %33 = load <4 x float>, ptr %15, align 4
  %34 = extractelement <4 x float> %33, i64 1
  %35 = insertelement <12 x float> %32, float %34, i32 3
  %36 = load <4 x float>, ptr %15, align 4
  %37 = extractelement <4 x float> %36, i64 2
  %38 = insertelement <12 x float> %35, float %37, i32 6
  %39 = load <4 x float>, ptr %15, align 4
  %40 = extractelement <4 x float> %39, i64 3
  %41 = insertelement <12 x float> %38, float %40, i32 9
  %42 = load <4 x float>, ptr %22, align 4
  %43 = extractelement <4 x float> %42, i64 0
  %44 = insertelement <12 x float> %41, float %43, i32 1
  %45 = load <4 x float>, ptr %22, align 4
  %46 = extractelement <4 x float> %45, i64 1
  %47 = insertelement <12 x float> %44, float %46, i32 4
  %48 = load <4 x float>, ptr %22, align 4
  %49 = extractelement <4 x float> %48, i64 2
  %50 = insertelement <12 x float> %47, float %49, i32 7
  %51 = load <4 x float>, ptr %22, align 4
  %52 = extractelement <4 x float> %51, i64 3
  %53 = insertelement <12 x float> %50, float %52, i32 10
  %54 = load <4 x float>, ptr %29, align 4
  %55 = extractelement <4 x float> %54, i64 0
  %56 = insertelement <12 x float> %53, float %55, i32 2
  %57 = load <4 x float>, ptr %29, align 4
  %58 = extractelement <4 x float> %57, i64 1
  %59 = insertelement <12 x float> %56, float %58, i32 5
  %60 = load <4 x float>, ptr %29, align 4
  %61 = extractelement <4 x float> %60, i64 2
  %62 = insertelement <12 x float> %59, float %61, i32 8
  %63 = load <4 x float>, ptr %29, align 4
  %64 = extractelement <4 x float> %63, i64 3
  %65 = insertelement <12 x float> %62, float %64, i32 11
  ret <12 x float> %65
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
  %19 = alloca i32, align 4
  %20 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca %"class.hlsl::StructuredBuffer.1", align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca %"class.hlsl::StructuredBuffer.0", align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca %"class.hlsl::StructuredBuffer", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca ptr, align 4
  %51 = alloca i32, align 4
  %52 = alloca ptr, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca i32, align 4
  %60 = alloca ptr, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca i32, align 4
  %64 = alloca <3 x i32>, align 4
  %65 = alloca %struct.Vertex, align 1
  %66 = alloca [4 x <3 x float>], align 4
  %67 = alloca i32, align 4
  %68 = alloca %struct.Posed, align 1
  %69 = alloca %struct.Posed, align 1
  %70 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL8Vertices, ptr %35, align 4, !noalias !4
  store i32 0, ptr %36, align 4, !noalias !4
  store i32 0, ptr %37, align 4, !noalias !4
  store i32 1, ptr %38, align 4, !noalias !4
  store i32 0, ptr %39, align 4, !noalias !4
  store ptr @.str, ptr %40, align 4, !noalias !4
  store ptr %41, ptr %12, align 4
  %71 = load ptr, ptr %12, align 4
  store target("dx.RawBuffer", %struct.Vertex, 0, 0) poison, ptr %71, align 4
  %72 = load i32, ptr %36, align 4, !noalias !4
  %73 = load i32, ptr %37, align 4, !noalias !4
  %74 = load i32, ptr %38, align 4, !noalias !4
  %75 = load i32, ptr %39, align 4, !noalias !4
  %76 = load ptr, ptr %40, align 4, !noalias !4
  %77 = call target("dx.RawBuffer", %struct.Vertex, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_0_0t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.RawBuffer", %struct.Vertex, 0, 0) %77, ptr %41, align 4, !noalias !4
  store ptr @_ZL8Vertices, ptr %10, align 4
  store ptr %41, ptr %11, align 4
  %78 = load ptr, ptr %10, align 4
  %79 = load ptr, ptr %11, align 4, !nonnull !7, !align !8
  %80 = load target("dx.RawBuffer", %struct.Vertex, 0, 0), ptr %79, align 4
  store target("dx.RawBuffer", %struct.Vertex, 0, 0) %80, ptr %78, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Joints, ptr %28, align 4, !noalias !9
  store i32 1, ptr %29, align 4, !noalias !9
  store i32 0, ptr %30, align 4, !noalias !9
  store i32 1, ptr %31, align 4, !noalias !9
  store i32 0, ptr %32, align 4, !noalias !9
  store ptr @.str.2, ptr %33, align 4, !noalias !9
  store ptr %34, ptr %9, align 4
  %81 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %81, align 4
  %82 = load i32, ptr %29, align 4, !noalias !9
  %83 = load i32, ptr %30, align 4, !noalias !9
  %84 = load i32, ptr %31, align 4, !noalias !9
  %85 = load i32, ptr %32, align 4, !noalias !9
  %86 = load ptr, ptr %33, align 4, !noalias !9
  %87 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %83, i32 %82, i32 %84, i32 %85, ptr %86)
  store target("dx.RawBuffer", i32, 0, 0) %87, ptr %34, align 4, !noalias !9
  store ptr @_ZL6Joints, ptr %7, align 4
  store ptr %34, ptr %8, align 4
  %88 = load ptr, ptr %7, align 4
  %89 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %90 = load target("dx.RawBuffer", i32, 0, 0), ptr %89, align 4
  store target("dx.RawBuffer", i32, 0, 0) %90, ptr %88, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5Bones, ptr %21, align 4, !noalias !12
  store i32 2, ptr %22, align 4, !noalias !12
  store i32 0, ptr %23, align 4, !noalias !12
  store i32 1, ptr %24, align 4, !noalias !12
  store i32 0, ptr %25, align 4, !noalias !12
  store ptr @.str.4, ptr %26, align 4, !noalias !12
  store ptr %27, ptr %6, align 4
  %91 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) poison, ptr %91, align 4
  %92 = load i32, ptr %22, align 4, !noalias !12
  %93 = load i32, ptr %23, align 4, !noalias !12
  %94 = load i32, ptr %24, align 4, !noalias !12
  %95 = load i32, ptr %25, align 4, !noalias !12
  %96 = load ptr, ptr %26, align 4, !noalias !12
  %97 = call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 %93, i32 %92, i32 %94, i32 %95, ptr %96)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %97, ptr %27, align 4, !noalias !12
  store ptr @_ZL5Bones, ptr %4, align 4
  store ptr %27, ptr %5, align 4
  %98 = load ptr, ptr %4, align 4
  %99 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %100 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %99, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) %100, ptr %98, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL7Skinned, ptr %13, align 4, !noalias !15
  store i32 0, ptr %14, align 4, !noalias !15
  store i32 0, ptr %15, align 4, !noalias !15
  store i32 1, ptr %16, align 4, !noalias !15
  store i32 0, ptr %17, align 4, !noalias !15
  store ptr @.str.6, ptr %18, align 4, !noalias !15
  store i32 0, ptr %19, align 4, !noalias !15
  store ptr %20, ptr %3, align 4
  %101 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", %struct.Posed, 1, 0) poison, ptr %101, align 4
  %102 = load i32, ptr %14, align 4, !noalias !15
  %103 = load i32, ptr %15, align 4, !noalias !15
  %104 = load i32, ptr %16, align 4, !noalias !15
  %105 = load i32, ptr %17, align 4, !noalias !15
  %106 = load ptr, ptr %18, align 4, !noalias !15
  %107 = call target("dx.RawBuffer", %struct.Posed, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Poseds_1_0t(i32 %103, i32 %102, i32 %104, i32 %105, ptr %106)
  store target("dx.RawBuffer", %struct.Posed, 1, 0) %107, ptr %20, align 4, !noalias !15
  %108 = load target("dx.RawBuffer", %struct.Posed, 1, 0), ptr %20, align 4, !noalias !15
  %109 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %20, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Posed, 1, 0) %108, ptr %109, align 4, !noalias !15
  store ptr @_ZL7Skinned, ptr %1, align 4
  store ptr %20, ptr %2, align 4
  %110 = load ptr, ptr %1, align 4
  %111 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %112 = load target("dx.RawBuffer", %struct.Posed, 1, 0), ptr %111, align 4
  store target("dx.RawBuffer", %struct.Posed, 1, 0) %112, ptr %110, align 4
  %113 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %114 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %113, i32 0, i32 1
  %115 = load target("dx.RawBuffer", %struct.Posed, 1, 0), ptr %114, align 4
  %116 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %110, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Posed, 1, 0) %115, ptr %116, align 4
  %117 = call i32 @llvm.dx.thread.id(i32 0)
  %118 = insertelement <3 x i32> poison, i32 %117, i64 0
  %119 = call i32 @llvm.dx.thread.id(i32 1)
  %120 = insertelement <3 x i32> %118, i32 %119, i64 1
  %121 = call i32 @llvm.dx.thread.id(i32 2)
  %122 = insertelement <3 x i32> %120, i32 %121, i64 2
  store <3 x i32> %122, ptr %64, align 4
  %123 = load <3 x i32>, ptr %64, align 4
  %124 = extractelement <3 x i32> %123, i32 0
  store ptr @_ZL8Vertices, ptr %48, align 4
  store i32 %124, ptr %49, align 4
  %125 = load ptr, ptr %48, align 4
  %126 = load target("dx.RawBuffer", %struct.Vertex, 0, 0), ptr %125, align 4
  %127 = load i32, ptr %49, align 4
  %128 = call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_0_0t.i32(target("dx.RawBuffer", %struct.Vertex, 0, 0) %126, i32 %127) [ "convergencectrl"(token %70) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %65, ptr align 1 %128, i32 40, i1 false)
  %129 = load <3 x i32>, ptr %64, align 4
  %130 = extractelement <3 x i32> %129, i32 0
  store ptr @_ZL6Joints, ptr %44, align 4
  store i32 %130, ptr %45, align 4
  %131 = load ptr, ptr %44, align 4
  %132 = load target("dx.RawBuffer", i32, 0, 0), ptr %131, align 4
  %133 = load i32, ptr %45, align 4
  %134 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %132, i32 %133) [ "convergencectrl"(token %70) ]
  %135 = load i32, ptr %134, align 4
  %136 = and i32 %135, 3
  store i32 %136, ptr %62, align 4
  %137 = load i32, ptr %62, align 4
  %138 = mul i32 3, %137
  store ptr @_ZL5Bones, ptr %56, align 4
  store i32 %138, ptr %57, align 4
  %139 = load ptr, ptr %56, align 4
  %140 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %139, align 4
  %141 = load i32, ptr %57, align 4
  %142 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %140, i32 %141) [ "convergencectrl"(token %70) ]
  %143 = load i32, ptr %62, align 4
  %144 = mul i32 3, %143
  %145 = add i32 %144, 1
  store ptr @_ZL5Bones, ptr %58, align 4
  store i32 %145, ptr %59, align 4
  %146 = load ptr, ptr %58, align 4
  %147 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %146, align 4
  %148 = load i32, ptr %59, align 4
  %149 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %147, i32 %148) [ "convergencectrl"(token %70) ]
  %150 = load i32, ptr %62, align 4
  %151 = mul i32 3, %150
  %152 = add i32 %151, 2
  store ptr @_ZL5Bones, ptr %60, align 4
  store i32 %152, ptr %61, align 4
  %153 = load ptr, ptr %60, align 4
  %154 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %153, align 4
  %155 = load i32, ptr %61, align 4
  %156 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %154, i32 %155) [ "convergencectrl"(token %70) ]
  %157 = load <4 x float>, ptr %142, align 4
  %158 = extractelement <4 x float> %157, i64 0
  %159 = insertelement <12 x float> poison, float %158, i32 0
  %160 = load <4 x float>, ptr %142, align 4
  %161 = extractelement <4 x float> %160, i64 1
  %162 = insertelement <12 x float> %159, float %161, i32 3
  %163 = load <4 x float>, ptr %142, align 4
  %164 = extractelement <4 x float> %163, i64 2
  %165 = insertelement <12 x float> %162, float %164, i32 6
  %166 = load <4 x float>, ptr %142, align 4
  %167 = extractelement <4 x float> %166, i64 3
  %168 = insertelement <12 x float> %165, float %167, i32 9
  %169 = load <4 x float>, ptr %149, align 4
  %170 = extractelement <4 x float> %169, i64 0
  %171 = insertelement <12 x float> %168, float %170, i32 1
  %172 = load <4 x float>, ptr %149, align 4
  %173 = extractelement <4 x float> %172, i64 1
  %174 = insertelement <12 x float> %171, float %173, i32 4
  %175 = load <4 x float>, ptr %149, align 4
  %176 = extractelement <4 x float> %175, i64 2
  %177 = insertelement <12 x float> %174, float %176, i32 7
  %178 = load <4 x float>, ptr %149, align 4
  %179 = extractelement <4 x float> %178, i64 3
  %180 = insertelement <12 x float> %177, float %179, i32 10
  %181 = load <4 x float>, ptr %156, align 4
  %182 = extractelement <4 x float> %181, i64 0
  %183 = insertelement <12 x float> %180, float %182, i32 2
  %184 = load <4 x float>, ptr %156, align 4
  %185 = extractelement <4 x float> %184, i64 1
  %186 = insertelement <12 x float> %183, float %185, i32 5
  %187 = load <4 x float>, ptr %156, align 4
  %188 = extractelement <4 x float> %187, i64 2
  %189 = insertelement <12 x float> %186, float %188, i32 8
  %190 = load <4 x float>, ptr %156, align 4
  %191 = extractelement <4 x float> %190, i64 3
  %192 = insertelement <12 x float> %189, float %191, i32 11
  %193 = getelementptr inbounds nuw %struct.Vertex, ptr %65, i32 0, i32 2
  %194 = load <4 x float>, ptr %193, align 1
  %195 = extractelement <4 x float> %194, i32 0
  %196 = insertelement <12 x float> poison, float %195, i64 0
  %197 = shufflevector <12 x float> %196, <12 x float> poison, <12 x i32> zeroinitializer
  %198 = fmul reassoc nnan ninf nsz arcp afn <12 x float> %192, %197
  store <12 x float> %198, ptr %66, align 4
  store i32 1, ptr %67, align 4
  br label %199

199:                                              ; preds = %203, %0
  %200 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %70) ]
  %201 = load i32, ptr %67, align 4
  %202 = icmp ult i32 %201, 4
  br i1 %202, label %203, label %282

203:                                              ; preds = %199
  %204 = load <3 x i32>, ptr %64, align 4
  %205 = extractelement <3 x i32> %204, i32 0
  store ptr @_ZL6Joints, ptr %46, align 4
  store i32 %205, ptr %47, align 4
  %206 = load ptr, ptr %46, align 4
  %207 = load target("dx.RawBuffer", i32, 0, 0), ptr %206, align 4
  %208 = load i32, ptr %47, align 4
  %209 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %207, i32 %208) [ "convergencectrl"(token %200) ]
  %210 = load i32, ptr %209, align 4
  %211 = load i32, ptr %67, align 4
  %212 = mul i32 8, %211
  %213 = and i32 %212, 31
  %214 = lshr i32 %210, %213
  %215 = and i32 %214, 3
  store i32 %215, ptr %63, align 4
  %216 = load i32, ptr %63, align 4
  %217 = mul i32 3, %216
  store ptr @_ZL5Bones, ptr %50, align 4
  store i32 %217, ptr %51, align 4
  %218 = load ptr, ptr %50, align 4
  %219 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %218, align 4
  %220 = load i32, ptr %51, align 4
  %221 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %219, i32 %220) [ "convergencectrl"(token %200) ]
  %222 = load i32, ptr %63, align 4
  %223 = mul i32 3, %222
  %224 = add i32 %223, 1
  store ptr @_ZL5Bones, ptr %52, align 4
  store i32 %224, ptr %53, align 4
  %225 = load ptr, ptr %52, align 4
  %226 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %225, align 4
  %227 = load i32, ptr %53, align 4
  %228 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %226, i32 %227) [ "convergencectrl"(token %200) ]
  %229 = load i32, ptr %63, align 4
  %230 = mul i32 3, %229
  %231 = add i32 %230, 2
  store ptr @_ZL5Bones, ptr %54, align 4
  store i32 %231, ptr %55, align 4
  %232 = load ptr, ptr %54, align 4
  %233 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %232, align 4
  %234 = load i32, ptr %55, align 4
  %235 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %233, i32 %234) [ "convergencectrl"(token %200) ]
  %236 = load <4 x float>, ptr %221, align 4
  %237 = extractelement <4 x float> %236, i64 0
  %238 = insertelement <12 x float> poison, float %237, i32 0
  %239 = load <4 x float>, ptr %221, align 4
  %240 = extractelement <4 x float> %239, i64 1
  %241 = insertelement <12 x float> %238, float %240, i32 3
  %242 = load <4 x float>, ptr %221, align 4
  %243 = extractelement <4 x float> %242, i64 2
  %244 = insertelement <12 x float> %241, float %243, i32 6
  %245 = load <4 x float>, ptr %221, align 4
  %246 = extractelement <4 x float> %245, i64 3
  %247 = insertelement <12 x float> %244, float %246, i32 9
  %248 = load <4 x float>, ptr %228, align 4
  %249 = extractelement <4 x float> %248, i64 0
  %250 = insertelement <12 x float> %247, float %249, i32 1
  %251 = load <4 x float>, ptr %228, align 4
  %252 = extractelement <4 x float> %251, i64 1
  %253 = insertelement <12 x float> %250, float %252, i32 4
  %254 = load <4 x float>, ptr %228, align 4
  %255 = extractelement <4 x float> %254, i64 2
  %256 = insertelement <12 x float> %253, float %255, i32 7
  %257 = load <4 x float>, ptr %228, align 4
  %258 = extractelement <4 x float> %257, i64 3
  %259 = insertelement <12 x float> %256, float %258, i32 10
  %260 = load <4 x float>, ptr %235, align 4
  %261 = extractelement <4 x float> %260, i64 0
  %262 = insertelement <12 x float> %259, float %261, i32 2
  %263 = load <4 x float>, ptr %235, align 4
  %264 = extractelement <4 x float> %263, i64 1
  %265 = insertelement <12 x float> %262, float %264, i32 5
  %266 = load <4 x float>, ptr %235, align 4
  %267 = extractelement <4 x float> %266, i64 2
  %268 = insertelement <12 x float> %265, float %267, i32 8
  %269 = load <4 x float>, ptr %235, align 4
  %270 = extractelement <4 x float> %269, i64 3
  %271 = insertelement <12 x float> %268, float %270, i32 11
  %272 = getelementptr inbounds nuw %struct.Vertex, ptr %65, i32 0, i32 2
  %273 = load <4 x float>, ptr %272, align 1
  %274 = load i32, ptr %67, align 4
  %275 = extractelement <4 x float> %273, i32 %274
  %276 = insertelement <12 x float> poison, float %275, i64 0
  %277 = shufflevector <12 x float> %276, <12 x float> poison, <12 x i32> zeroinitializer
  %278 = load <12 x float>, ptr %66, align 4
  %279 = call reassoc nnan ninf nsz arcp afn <12 x float> @llvm.fmuladd.v12f32(<12 x float> %271, <12 x float> %277, <12 x float> %278)
  store <12 x float> %279, ptr %66, align 4
  %280 = load i32, ptr %67, align 4
  %281 = add i32 %280, 1
  store i32 %281, ptr %67, align 4
  br label %199, !llvm.loop !18

282:                                              ; preds = %199
  %283 = load <12 x float>, ptr %66, align 4
  %284 = load <3 x float>, ptr %65, align 1
  %285 = extractelement <3 x float> %284, i64 0
  %286 = insertelement <4 x float> poison, float %285, i32 0
  %287 = load <3 x float>, ptr %65, align 1
  %288 = extractelement <3 x float> %287, i64 1
  %289 = insertelement <4 x float> %286, float %288, i32 1
  %290 = load <3 x float>, ptr %65, align 1
  %291 = extractelement <3 x float> %290, i64 2
  %292 = insertelement <4 x float> %289, float %291, i32 2
  %293 = insertelement <4 x float> %292, float 1.000000e+00, i32 3
  %294 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %283, <4 x float> %293, i32 3, i32 4, i32 1)
  store <3 x float> %294, ptr %68, align 1
  %295 = load <12 x float>, ptr %66, align 4
  %296 = getelementptr inbounds nuw %struct.Vertex, ptr %65, i32 0, i32 1
  %297 = load <3 x float>, ptr %296, align 1
  %298 = extractelement <3 x float> %297, i64 0
  %299 = insertelement <4 x float> poison, float %298, i32 0
  %300 = getelementptr inbounds nuw %struct.Vertex, ptr %65, i32 0, i32 1
  %301 = load <3 x float>, ptr %300, align 1
  %302 = extractelement <3 x float> %301, i64 1
  %303 = insertelement <4 x float> %299, float %302, i32 1
  %304 = getelementptr inbounds nuw %struct.Vertex, ptr %65, i32 0, i32 1
  %305 = load <3 x float>, ptr %304, align 1
  %306 = extractelement <3 x float> %305, i64 2
  %307 = insertelement <4 x float> %303, float %306, i32 2
  %308 = insertelement <4 x float> %307, float 0.000000e+00, i32 3
  %309 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %295, <4 x float> %308, i32 3, i32 4, i32 1)
  %310 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %309)
  %311 = getelementptr inbounds nuw %struct.Posed, ptr %68, i32 0, i32 1
  store <3 x float> %310, ptr %311, align 1
  %312 = load <3 x i32>, ptr %64, align 4
  %313 = extractelement <3 x i32> %312, i32 0
  store ptr @_ZL7Skinned, ptr %42, align 4
  store i32 %313, ptr %43, align 4
  %314 = load ptr, ptr %42, align 4
  %315 = load target("dx.RawBuffer", %struct.Posed, 1, 0), ptr %314, align 4
  %316 = load i32, ptr %43, align 4
  %317 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Poseds_1_0t.i32(target("dx.RawBuffer", %struct.Posed, 1, 0) %315, i32 %316) [ "convergencectrl"(token %70) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %317, ptr align 1 %68, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %69, ptr align 1 %317, i32 24, i1 false)
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <12 x float> @llvm.fmuladd.v12f32(<12 x float>, <12 x float>, <12 x float>) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Vertex, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_0_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Posed, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Poseds_1_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_0_0t.i32(target("dx.RawBuffer", %struct.Vertex, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Poseds_1_0t.i32(target("dx.RawBuffer", %struct.Posed, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI6VertexE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI6VertexE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferI5PosedE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferI5PosedE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
