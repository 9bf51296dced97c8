; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Scene = type <{ <3 x float>, float, <{ [2 x <{ %Light, target("dx.Padding", 4) }>], %Light }> }>
%Light = type <{ <3 x float>, float, <3 x float> }>
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Surface, 0, 0) }
%struct.Surface = type { <3 x float>, <3 x float> }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@Scene.cb = internal global target("dx.CBuffer", %__cblayout_Scene) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @Scene.cb], section "llvm.metadata"
@Eye = external hidden addrspace(2) global <3 x float>, align 4
@Gloss = external hidden addrspace(2) global float, align 4
@Lights = external hidden addrspace(2) global <{ [2 x <{ %Light, target("dx.Padding", 4) }>], %Light }>, align 1
@Scene.str = private unnamed_addr constant [6 x i8] c"Scene\00", align 1
@_ZL8Surfaces = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [9 x i8] c"Surfaces\00", align 1
@_ZL6Colors = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Colors\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Scenest(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z5shade7SurfaceDv3_fRfS1_(ptr noundef align 1 dead_on_return %0, <3 x float> noundef nofpclass(nan inf) %1, ptr noalias noundef nonnull align 4 dereferenceable(4) %2, ptr noalias noundef nonnull align 4 dereferenceable(4) %3) #2 {
  %5 = call token @llvm.experimental.convergence.entry()
  %6 = alloca ptr, align 4
  %7 = alloca <3 x float>, align 4
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca <3 x float>, align 4
  %11 = alloca <3 x float>, align 4
  store ptr %0, ptr %6, align 4
  store <3 x float> %1, ptr %7, align 4
  store ptr %2, ptr %8, align 4
  store ptr %3, ptr %9, align 4
  %12 = getelementptr inbounds nuw %struct.Surface, ptr %0, i32 0, i32 1
  %13 = load <3 x float>, ptr %12, align 1
  %14 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %13)
  store <3 x float> %14, ptr %10, align 4
  %15 = load <3 x float>, ptr %7, align 4
  %16 = load <3 x float>, ptr addrspace(2) @Eye, align 4
  %17 = getelementptr inbounds nuw %struct.Surface, ptr %0, i32 0, i32 0
  %18 = load <3 x float>, ptr %17, align 1
  %19 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %16, %18
  %20 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %19)
  %21 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %15, %20
  %22 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %21)
  store <3 x float> %22, ptr %11, align 4
  %23 = load <3 x float>, ptr %10, align 4
  %24 = load <3 x float>, ptr %7, align 4
  %25 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %23, <3 x float> %24)
  %26 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %25)
  %27 = load ptr, ptr %8, align 4, !nonnull !5, !align !6
  store float %26, ptr %27, align 4
  %28 = load <3 x float>, ptr %10, align 4
  %29 = load <3 x float>, ptr %11, align 4
  %30 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %28, <3 x float> %29)
  %31 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %30, float 1.000000e-03)
  %32 = load float, ptr addrspace(2) @Gloss, align 4
  %33 = fmul reassoc nnan ninf nsz arcp afn float %32, 8.000000e+00
  %34 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %31, float %33)
  %35 = load ptr, ptr %9, align 4, !nonnull !5, !align !6
  store float %34, ptr %35, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.pow.f32(float, float) #3

; Function Attrs: convergent noinline norecurse
define void @main() #4 {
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
  %22 = alloca <3 x float>, align 4
  %23 = alloca float, align 4
  %24 = alloca float, align 4
  %25 = alloca float, align 4
  %26 = alloca float, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca <3 x float>, align 4
  %30 = alloca float, align 4
  %31 = alloca float, align 4
  %32 = alloca float, align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca <3 x float>, align 4
  %37 = alloca ptr, align 4
  %38 = alloca ptr, align 4
  %39 = alloca <3 x float>, align 4
  %40 = alloca <3 x float>, align 4
  %41 = alloca <3 x i32>, align 4
  %42 = alloca %struct.Surface, align 1
  %43 = alloca <3 x float>, align 4
  %44 = alloca i32, align 4
  %45 = alloca <3 x float>, align 4
  %46 = alloca float, align 4
  %47 = alloca float, align 4
  %48 = alloca float, align 4
  %49 = alloca float, align 4
  %50 = alloca %struct.Surface, align 1
  %51 = alloca float, align 4
  %52 = call token @llvm.experimental.convergence.entry()
  %53 = call target("dx.CBuffer", %__cblayout_Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Scenest(i32 0, i32 0, i32 1, i32 0, ptr @Scene.str)
  store target("dx.CBuffer", %__cblayout_Scene) %53, ptr @Scene.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL8Surfaces, ptr %15, align 4, !noalias !7
  store i32 0, ptr %16, align 4, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store i32 1, ptr %18, align 4, !noalias !7
  store i32 0, ptr %19, align 4, !noalias !7
  store ptr @.str, ptr %20, align 4, !noalias !7
  store ptr %21, ptr %6, align 4
  %54 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", %struct.Surface, 0, 0) poison, ptr %54, align 4
  %55 = load i32, ptr %16, align 4, !noalias !7
  %56 = load i32, ptr %17, align 4, !noalias !7
  %57 = load i32, ptr %18, align 4, !noalias !7
  %58 = load i32, ptr %19, align 4, !noalias !7
  %59 = load ptr, ptr %20, align 4, !noalias !7
  %60 = call target("dx.RawBuffer", %struct.Surface, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Surfaces_0_0t(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("dx.RawBuffer", %struct.Surface, 0, 0) %60, ptr %21, align 4, !noalias !7
  store ptr @_ZL8Surfaces, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %61 = load ptr, ptr %4, align 4
  %62 = load ptr, ptr %5, align 4, !nonnull !5, !align !6
  %63 = load target("dx.RawBuffer", %struct.Surface, 0, 0), ptr %62, align 4
  store target("dx.RawBuffer", %struct.Surface, 0, 0) %63, ptr %61, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL6Colors, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %64 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %64, align 4
  %65 = load i32, ptr %8, align 4, !noalias !10
  %66 = load i32, ptr %9, align 4, !noalias !10
  %67 = load i32, ptr %10, align 4, !noalias !10
  %68 = load i32, ptr %11, align 4, !noalias !10
  %69 = load ptr, ptr %12, align 4, !noalias !10
  %70 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %66, i32 %65, i32 %67, i32 %68, ptr %69)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %70, ptr %14, align 4, !noalias !10
  %71 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !10
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %71, ptr %72, align 4, !noalias !10
  store ptr @_ZL6Colors, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %73 = load ptr, ptr %1, align 4
  %74 = load ptr, ptr %2, align 4, !nonnull !5, !align !6
  %75 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %74, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %75, ptr %73, align 4
  %76 = load ptr, ptr %2, align 4, !nonnull !5, !align !6
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  %78 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %77, align 4
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %73, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %78, ptr %79, align 4
  %80 = call i32 @llvm.dx.thread.id(i32 0)
  %81 = insertelement <3 x i32> poison, i32 %80, i64 0
  %82 = call i32 @llvm.dx.thread.id(i32 1)
  %83 = insertelement <3 x i32> %81, i32 %82, i64 1
  %84 = call i32 @llvm.dx.thread.id(i32 2)
  %85 = insertelement <3 x i32> %83, i32 %84, i64 2
  store <3 x i32> %85, ptr %41, align 4
  %86 = load <3 x i32>, ptr %41, align 4
  %87 = extractelement <3 x i32> %86, i32 0
  store ptr @_ZL8Surfaces, ptr %33, align 4
  store i32 %87, ptr %34, align 4
  %88 = load ptr, ptr %33, align 4
  %89 = load target("dx.RawBuffer", %struct.Surface, 0, 0), ptr %88, align 4
  %90 = load i32, ptr %34, align 4
  %91 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Surfaces_0_0t.i32(target("dx.RawBuffer", %struct.Surface, 0, 0) %89, i32 %90) [ "convergencectrl"(token %52) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %42, ptr align 1 %91, i32 24, i1 false)
  store <3 x float> splat (float 3.000000e-02), ptr %43, align 4
  store i32 0, ptr %44, align 4
  br label %92

92:                                               ; preds = %96, %0
  %93 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %52) ]
  %94 = load i32, ptr %44, align 4
  %95 = icmp ult i32 %94, 3
  br i1 %95, label %96, label %175

96:                                               ; preds = %92
  %97 = load i32, ptr %44, align 4
  %98 = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @Lights, i32 %97, i32 0
  %99 = load <3 x float>, ptr addrspace(2) %98, align 4
  %100 = load <3 x float>, ptr %42, align 1
  %101 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %99, %100
  store <3 x float> %101, ptr %45, align 4
  %102 = load <3 x float>, ptr %45, align 4
  %103 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %102)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %50, ptr align 1 %42, i32 24, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr %50, ptr %35, align 4, !noalias !18
  store <3 x float> %103, ptr %36, align 4, !noalias !18
  store ptr %48, ptr %37, align 4, !noalias !18
  store ptr %49, ptr %38, align 4, !noalias !18
  %104 = getelementptr inbounds nuw %struct.Surface, ptr %50, i32 0, i32 1
  %105 = load <3 x float>, ptr %104, align 1, !noalias !18
  %106 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %105)
  store <3 x float> %106, ptr %39, align 4, !noalias !18
  %107 = load <3 x float>, ptr %36, align 4, !noalias !18
  %108 = load <3 x float>, ptr addrspace(2) @Eye, align 4, !noalias !18
  %109 = load <3 x float>, ptr %50, align 1, !noalias !18
  %110 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %108, %109
  %111 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %110)
  %112 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %107, %111
  %113 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %112)
  store <3 x float> %113, ptr %40, align 4, !noalias !18
  %114 = load <3 x float>, ptr %39, align 4, !noalias !18
  %115 = load <3 x float>, ptr %36, align 4, !noalias !18
  %116 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %114, <3 x float> %115)
  %117 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %116)
  %118 = load ptr, ptr %37, align 4, !noalias !18, !nonnull !5, !align !6
  store float %117, ptr %118, align 4
  %119 = load <3 x float>, ptr %39, align 4, !noalias !18
  %120 = load <3 x float>, ptr %40, align 4, !noalias !18
  %121 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %119, <3 x float> %120)
  %122 = call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %121, float 1.000000e-03)
  %123 = load float, ptr addrspace(2) @Gloss, align 4, !noalias !18
  %124 = fmul reassoc nnan ninf nsz arcp afn float %123, 8.000000e+00
  %125 = call reassoc nnan ninf nsz arcp afn float @llvm.pow.f32(float %122, float %124)
  %126 = load ptr, ptr %38, align 4, !noalias !18, !nonnull !5, !align !6
  store float %125, ptr %126, align 4
  %127 = load float, ptr %48, align 4
  store float %127, ptr %46, align 4
  %128 = load float, ptr %49, align 4
  store float %128, ptr %47, align 4
  %129 = load i32, ptr %44, align 4
  %130 = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @Lights, i32 %129, i32 0
  %131 = getelementptr inbounds nuw %Light, ptr addrspace(2) %130, i32 0, i32 1
  %132 = load float, ptr addrspace(2) %131, align 4
  %133 = fadd reassoc nnan ninf nsz arcp afn float %132, 4.000000e+00
  %134 = load <3 x float>, ptr %45, align 4
  store <3 x float> %134, ptr %29, align 4
  %135 = load <3 x float>, ptr %29, align 4
  store <3 x float> %135, ptr %22, align 4
  %136 = load <3 x float>, ptr %22, align 4
  %137 = load <3 x float>, ptr %22, align 4
  %138 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %136, <3 x float> %137)
  %139 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %138)
  store float 0.000000e+00, ptr %30, align 4
  store float %133, ptr %31, align 4
  store float %139, ptr %32, align 4
  %140 = load float, ptr %30, align 4
  %141 = load float, ptr %31, align 4
  %142 = load float, ptr %32, align 4
  store float %140, ptr %23, align 4
  store float %141, ptr %24, align 4
  store float %142, ptr %25, align 4
  %143 = load float, ptr %25, align 4
  %144 = load float, ptr %23, align 4
  %145 = fsub reassoc nnan ninf nsz arcp afn float %143, %144
  %146 = load float, ptr %24, align 4
  %147 = load float, ptr %23, align 4
  %148 = fsub reassoc nnan ninf nsz arcp afn float %146, %147
  %149 = fdiv reassoc nnan ninf nsz arcp afn float %145, %148
  %150 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %149)
  store float %150, ptr %26, align 4
  %151 = load float, ptr %26, align 4
  %152 = load float, ptr %26, align 4
  %153 = fmul reassoc nnan ninf nsz arcp afn float %151, %152
  %154 = load float, ptr %26, align 4
  %155 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float -2.000000e+00, float %154, float 3.000000e+00)
  %156 = fmul reassoc nnan ninf nsz arcp afn float %153, %155
  %157 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %156
  store float %157, ptr %51, align 4
  %158 = load i32, ptr %44, align 4
  %159 = getelementptr <{ %Light, target("dx.Padding", 4) }>, ptr addrspace(2) @Lights, i32 %158, i32 0
  %160 = getelementptr inbounds nuw %Light, ptr addrspace(2) %159, i32 0, i32 2
  %161 = load <3 x float>, ptr addrspace(2) %160, align 4
  %162 = load float, ptr %46, align 4
  %163 = load float, ptr %47, align 4
  %164 = fadd reassoc nnan ninf nsz arcp afn float %162, %163
  %165 = insertelement <3 x float> poison, float %164, i64 0
  %166 = shufflevector <3 x float> %165, <3 x float> poison, <3 x i32> zeroinitializer
  %167 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %161, %166
  %168 = load float, ptr %51, align 4
  %169 = insertelement <3 x float> poison, float %168, i64 0
  %170 = shufflevector <3 x float> %169, <3 x float> poison, <3 x i32> zeroinitializer
  %171 = load <3 x float>, ptr %43, align 4
  %172 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %167, <3 x float> %170, <3 x float> %171)
  store <3 x float> %172, ptr %43, align 4
  %173 = load i32, ptr %44, align 4
  %174 = add i32 %173, 1
  store i32 %174, ptr %44, align 4
  br label %92, !llvm.loop !19

175:                                              ; preds = %92
  %176 = load <3 x float>, ptr %43, align 4
  %177 = load <3 x i32>, ptr %41, align 4
  %178 = extractelement <3 x i32> %177, i32 0
  store ptr @_ZL6Colors, ptr %27, align 4
  store i32 %178, ptr %28, align 4
  %179 = load ptr, ptr %27, align 4
  %180 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %179, align 4
  %181 = load i32, ptr %28, align 4
  %182 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %180, i32 %181) [ "convergencectrl"(token %52) ]
  store <3 x float> %176, ptr %182, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Surface, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Surfaces_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Surfaces_0_0t.i32(target("dx.RawBuffer", %struct.Surface, 0, 0), i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @Scene.cb, ptr addrspace(2) @Eye, ptr addrspace(2) @Gloss, ptr addrspace(2) @Lights}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{}
!6 = !{i64 4}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl16StructuredBufferI7SurfaceE19__createFromBindingEjjijPKc: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl16StructuredBufferI7SurfaceE19__createFromBindingEjjijPKc"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_Z5shade7SurfaceDv3_fRfS1_: argument 0"}
!15 = distinct !{!15, !"_Z5shade7SurfaceDv3_fRfS1_"}
!16 = !{!17}
!17 = distinct !{!17, !15, !"_Z5shade7SurfaceDv3_fRfS1_: argument 1"}
!18 = !{!14, !17}
!19 = distinct !{!19, !20, !21}
!20 = !{!"llvm.loop.mustprogress"}
!21 = !{!"llvm.loop.unroll.disable"}
