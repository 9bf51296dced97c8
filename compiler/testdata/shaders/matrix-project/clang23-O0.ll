; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Camera = type <{ [4 x <4 x float>], [4 x <4 x float>], <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, float }>
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@Camera.cb = internal global target("dx.CBuffer", %__cblayout_Camera) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"
@View = external hidden addrspace(2) global [4 x <4 x float>], align 4
@Projection = external hidden addrspace(2) global [4 x <4 x float>], align 4
@Rotation = external hidden addrspace(2) global <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, align 4
@Scale = external hidden addrspace(2) global float, align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@_ZL6Points = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Points\00", align 1
@_ZL9Projected = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [10 x i8] c"Projected\00", align 1
@_ZL6Turned = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Turned\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Camerast(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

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
  %39 = alloca <3 x i32>, align 4
  %40 = alloca <3 x float>, align 4
  %41 = alloca <4 x float>, align 4
  %42 = alloca <3 x float>, align 4
  %43 = alloca <3 x float>, align 4
  %44 = alloca <3 x float>, align 4
  %45 = alloca [3 x <3 x float>], align 4
  %46 = call token @llvm.experimental.convergence.entry()
  %47 = call target("dx.CBuffer", %__cblayout_Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Camerast(i32 0, i32 0, i32 1, i32 0, ptr @Camera.str)
  store target("dx.CBuffer", %__cblayout_Camera) %47, ptr @Camera.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6Points, ptr %26, align 4, !noalias !5
  store i32 0, ptr %27, align 4, !noalias !5
  store i32 0, ptr %28, align 4, !noalias !5
  store i32 1, ptr %29, align 4, !noalias !5
  store i32 0, ptr %30, align 4, !noalias !5
  store ptr @.str, ptr %31, align 4, !noalias !5
  store ptr %32, ptr %9, align 4
  %48 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) poison, ptr %48, align 4
  %49 = load i32, ptr %27, align 4, !noalias !5
  %50 = load i32, ptr %28, align 4, !noalias !5
  %51 = load i32, ptr %29, align 4, !noalias !5
  %52 = load i32, ptr %30, align 4, !noalias !5
  %53 = load ptr, ptr %31, align 4, !noalias !5
  %54 = call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 %50, i32 %49, i32 %51, i32 %52, ptr %53)
  store target("dx.RawBuffer", <3 x float>, 0, 0) %54, ptr %32, align 4, !noalias !5
  store ptr @_ZL6Points, ptr %7, align 4
  store ptr %32, ptr %8, align 4
  %55 = load ptr, ptr %7, align 4
  %56 = load ptr, ptr %8, align 4, !nonnull !8, !align !9
  %57 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %56, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) %57, ptr %55, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL9Projected, ptr %18, align 4, !noalias !10
  store i32 0, ptr %19, align 4, !noalias !10
  store i32 0, ptr %20, align 4, !noalias !10
  store i32 1, ptr %21, align 4, !noalias !10
  store i32 0, ptr %22, align 4, !noalias !10
  store ptr @.str.2, ptr %23, align 4, !noalias !10
  store i32 0, ptr %24, align 4, !noalias !10
  store ptr %25, ptr %6, align 4
  %58 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %58, align 4
  %59 = load i32, ptr %19, align 4, !noalias !10
  %60 = load i32, ptr %20, align 4, !noalias !10
  %61 = load i32, ptr %21, align 4, !noalias !10
  %62 = load i32, ptr %22, align 4, !noalias !10
  %63 = load ptr, ptr %23, align 4, !noalias !10
  %64 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %60, i32 %59, i32 %61, i32 %62, ptr %63)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %64, ptr %25, align 4, !noalias !10
  %65 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %25, align 4, !noalias !10
  %66 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %65, ptr %66, align 4, !noalias !10
  store ptr @_ZL9Projected, ptr %4, align 4
  store ptr %25, ptr %5, align 4
  %67 = load ptr, ptr %4, align 4
  %68 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %69 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %68, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %69, ptr %67, align 4
  %70 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %70, i32 0, i32 1
  %72 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %71, align 4
  %73 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %67, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %72, ptr %73, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL6Turned, ptr %10, align 4, !noalias !13
  store i32 1, ptr %11, align 4, !noalias !13
  store i32 0, ptr %12, align 4, !noalias !13
  store i32 1, ptr %13, align 4, !noalias !13
  store i32 0, ptr %14, align 4, !noalias !13
  store ptr @.str.4, ptr %15, align 4, !noalias !13
  store i32 1, ptr %16, align 4, !noalias !13
  store ptr %17, ptr %3, align 4
  %74 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %74, align 4
  %75 = load i32, ptr %11, align 4, !noalias !13
  %76 = load i32, ptr %12, align 4, !noalias !13
  %77 = load i32, ptr %13, align 4, !noalias !13
  %78 = load i32, ptr %14, align 4, !noalias !13
  %79 = load ptr, ptr %15, align 4, !noalias !13
  %80 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %76, i32 %75, i32 %77, i32 %78, ptr %79)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %80, ptr %17, align 4, !noalias !13
  %81 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %17, align 4, !noalias !13
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %81, ptr %82, align 4, !noalias !13
  store ptr @_ZL6Turned, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %83 = load ptr, ptr %1, align 4
  %84 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %85 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %84, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %85, ptr %83, align 4
  %86 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %86, i32 0, i32 1
  %88 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %87, align 4
  %89 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %83, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %88, ptr %89, align 4
  %90 = call i32 @llvm.dx.thread.id(i32 0)
  %91 = insertelement <3 x i32> poison, i32 %90, i64 0
  %92 = call i32 @llvm.dx.thread.id(i32 1)
  %93 = insertelement <3 x i32> %91, i32 %92, i64 1
  %94 = call i32 @llvm.dx.thread.id(i32 2)
  %95 = insertelement <3 x i32> %93, i32 %94, i64 2
  store <3 x i32> %95, ptr %39, align 4
  %96 = load <3 x i32>, ptr %39, align 4
  %97 = extractelement <3 x i32> %96, i32 0
  store ptr @_ZL6Points, ptr %37, align 4
  store i32 %97, ptr %38, align 4
  %98 = load ptr, ptr %37, align 4
  %99 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %98, align 4
  %100 = load i32, ptr %38, align 4
  %101 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %99, i32 %100) [ "convergencectrl"(token %46) ]
  %102 = load <3 x float>, ptr %101, align 4
  %103 = load float, ptr addrspace(2) @Scale, align 4
  %104 = insertelement <3 x float> poison, float %103, i64 0
  %105 = shufflevector <3 x float> %104, <3 x float> poison, <3 x i32> zeroinitializer
  %106 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %102, %105
  store <3 x float> %106, ptr %40, align 4
  %107 = load <16 x float>, ptr addrspace(2) @Projection, align 4
  %108 = load <16 x float>, ptr addrspace(2) @View, align 4
  %109 = call reassoc nnan ninf nsz arcp afn <16 x float> @llvm.matrix.multiply.v16f32.v16f32.v16f32(<16 x float> %107, <16 x float> %108, i32 4, i32 4, i32 4)
  %110 = load <3 x float>, ptr %40, align 4
  %111 = extractelement <3 x float> %110, i64 0
  %112 = insertelement <4 x float> poison, float %111, i32 0
  %113 = load <3 x float>, ptr %40, align 4
  %114 = extractelement <3 x float> %113, i64 1
  %115 = insertelement <4 x float> %112, float %114, i32 1
  %116 = load <3 x float>, ptr %40, align 4
  %117 = extractelement <3 x float> %116, i64 2
  %118 = insertelement <4 x float> %115, float %117, i32 2
  %119 = insertelement <4 x float> %118, float 1.000000e+00, i32 3
  %120 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %109, <4 x float> %119, i32 4, i32 4, i32 1)
  store <4 x float> %120, ptr %41, align 4
  %121 = load <4 x float>, ptr %41, align 4
  %122 = shufflevector <4 x float> %121, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %123 = load <4 x float>, ptr %41, align 4
  %124 = extractelement <4 x float> %123, i32 3
  %125 = insertelement <3 x float> poison, float %124, i64 0
  %126 = shufflevector <3 x float> %125, <3 x float> poison, <3 x i32> zeroinitializer
  %127 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %122, %126
  store <3 x float> %127, ptr %42, align 4
  %128 = load <3 x float>, ptr %42, align 4
  %129 = extractelement <3 x float> %128, i64 0
  %130 = insertelement <4 x float> poison, float %129, i32 0
  %131 = load <4 x float>, ptr %41, align 4
  %132 = shufflevector <4 x float> %131, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %133 = load <4 x float>, ptr %41, align 4
  %134 = extractelement <4 x float> %133, i32 3
  %135 = insertelement <3 x float> poison, float %134, i64 0
  %136 = shufflevector <3 x float> %135, <3 x float> poison, <3 x i32> zeroinitializer
  %137 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %132, %136
  store <3 x float> %137, ptr %43, align 4
  %138 = load <3 x float>, ptr %43, align 4
  %139 = extractelement <3 x float> %138, i64 1
  %140 = insertelement <4 x float> %130, float %139, i32 1
  %141 = load <4 x float>, ptr %41, align 4
  %142 = shufflevector <4 x float> %141, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %143 = load <4 x float>, ptr %41, align 4
  %144 = extractelement <4 x float> %143, i32 3
  %145 = insertelement <3 x float> poison, float %144, i64 0
  %146 = shufflevector <3 x float> %145, <3 x float> poison, <3 x i32> zeroinitializer
  %147 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %142, %146
  store <3 x float> %147, ptr %44, align 4
  %148 = load <3 x float>, ptr %44, align 4
  %149 = extractelement <3 x float> %148, i64 2
  %150 = insertelement <4 x float> %140, float %149, i32 2
  %151 = load <4 x float>, ptr %41, align 4
  %152 = extractelement <4 x float> %151, i32 3
  %153 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %152
  %154 = insertelement <4 x float> %150, float %153, i32 3
  %155 = load <3 x i32>, ptr %39, align 4
  %156 = extractelement <3 x i32> %155, i32 0
  store ptr @_ZL9Projected, ptr %35, align 4
  store i32 %156, ptr %36, align 4
  %157 = load ptr, ptr %35, align 4
  %158 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %157, align 4
  %159 = load i32, ptr %36, align 4
  %160 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %158, i32 %159) [ "convergencectrl"(token %46) ]
  store <4 x float> %154, ptr %160, align 4
  %161 = load <3 x float>, ptr %40, align 4
  %162 = load <3 x float>, ptr addrspace(2) @Rotation, align 4
  store <3 x float> %162, ptr %45, align 4
  %163 = getelementptr inbounds [3 x <3 x float>], ptr %45, i32 0, i32 1
  %164 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Rotation, i32 16), align 4
  store <3 x float> %164, ptr %163, align 4
  %165 = getelementptr inbounds [3 x <3 x float>], ptr %45, i32 0, i32 2
  %166 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Rotation, i32 32), align 4
  store <3 x float> %166, ptr %165, align 4
  %167 = load <9 x float>, ptr %45, align 4
  %168 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v3f32.v9f32(<3 x float> %161, <9 x float> %167, i32 1, i32 3, i32 3)
  %169 = load <3 x i32>, ptr %39, align 4
  %170 = extractelement <3 x i32> %169, i32 0
  store ptr @_ZL6Turned, ptr %33, align 4
  store i32 %170, ptr %34, align 4
  %171 = load ptr, ptr %33, align 4
  %172 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %171, align 4
  %173 = load i32, ptr %34, align 4
  %174 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %172, i32 %173) [ "convergencectrl"(token %46) ]
  store <3 x float> %168, ptr %174, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <16 x float> @llvm.matrix.multiply.v16f32.v16f32.v16f32(<16 x float>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v3f32.v9f32(<3 x float>, <9 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @Camera.cb, ptr addrspace(2) @View, ptr addrspace(2) @Projection, ptr addrspace(2) @Rotation, ptr addrspace(2) @Scale}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
