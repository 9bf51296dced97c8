; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", i32, 0, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@_ZL7Encoded = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Encoded\00", align 1
@_ZL7Normals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Normals\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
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
  %21 = alloca %"class.hlsl::Buffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca <3 x i32>, align 4
  %28 = alloca i32, align 4
  %29 = alloca <2 x float>, align 4
  %30 = alloca <3 x float>, align 4
  %31 = alloca <2 x float>, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL7Encoded, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %33 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) poison, ptr %33, align 4
  %34 = load i32, ptr %16, align 4, !noalias !4
  %35 = load i32, ptr %17, align 4, !noalias !4
  %36 = load i32, ptr %18, align 4, !noalias !4
  %37 = load i32, ptr %19, align 4, !noalias !4
  %38 = load ptr, ptr %20, align 4, !noalias !4
  %39 = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 %35, i32 %34, i32 %36, i32 %37, ptr %38)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %39, ptr %21, align 4, !noalias !4
  store ptr @_ZL7Encoded, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %40 = load ptr, ptr %4, align 4
  %41 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %42 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %41, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) %42, ptr %40, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Normals, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %43 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %43, align 4
  %44 = load i32, ptr %8, align 4, !noalias !9
  %45 = load i32, ptr %9, align 4, !noalias !9
  %46 = load i32, ptr %10, align 4, !noalias !9
  %47 = load i32, ptr %11, align 4, !noalias !9
  %48 = load ptr, ptr %12, align 4, !noalias !9
  %49 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %49, ptr %14, align 4, !noalias !9
  %50 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %51 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %50, ptr %51, align 4, !noalias !9
  store ptr @_ZL7Normals, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %52 = load ptr, ptr %1, align 4
  %53 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %54 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %53, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %54, ptr %52, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  %57 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %56, align 4
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %52, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %57, ptr %58, align 4
  %59 = call i32 @llvm.dx.thread.id(i32 0)
  %60 = insertelement <3 x i32> poison, i32 %59, i64 0
  %61 = call i32 @llvm.dx.thread.id(i32 1)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 1
  %63 = call i32 @llvm.dx.thread.id(i32 2)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 2
  store <3 x i32> %64, ptr %27, align 4
  %65 = load <3 x i32>, ptr %27, align 4
  %66 = extractelement <3 x i32> %65, i32 0
  store ptr @_ZL7Encoded, ptr %24, align 4
  store i32 %66, ptr %25, align 4
  %67 = load ptr, ptr %24, align 4
  %68 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %67, align 4
  %69 = load i32, ptr %25, align 4
  %70 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0) %68, i32 %69) [ "convergencectrl"(token %32) ]
  %71 = load i32, ptr %70, align 4
  store i32 %71, ptr %26, align 4
  %72 = load i32, ptr %26, align 4
  store i32 %72, ptr %28, align 4
  %73 = load i32, ptr %28, align 4
  %74 = shl i32 %73, 16
  %75 = insertelement <2 x i32> poison, i32 %74, i32 0
  %76 = load i32, ptr %28, align 4
  %77 = insertelement <2 x i32> %75, i32 %76, i32 1
  %78 = ashr <2 x i32> %77, splat (i32 16)
  %79 = sitofp reassoc nnan ninf nsz arcp afn <2 x i32> %78 to <2 x float>
  %80 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %79, splat (float 3.276700e+04)
  %81 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %80, <2 x float> splat (float -1.000000e+00))
  store <2 x float> %81, ptr %29, align 4
  %82 = load <2 x float>, ptr %29, align 4
  %83 = extractelement <2 x float> %82, i64 0
  %84 = insertelement <3 x float> poison, float %83, i32 0
  %85 = load <2 x float>, ptr %29, align 4
  %86 = extractelement <2 x float> %85, i64 1
  %87 = insertelement <3 x float> %84, float %86, i32 1
  %88 = load <2 x float>, ptr %29, align 4
  %89 = extractelement <2 x float> %88, i32 0
  %90 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %89)
  %91 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %90
  %92 = load <2 x float>, ptr %29, align 4
  %93 = extractelement <2 x float> %92, i32 1
  %94 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %93)
  %95 = fsub reassoc nnan ninf nsz arcp afn float %91, %94
  %96 = insertelement <3 x float> %87, float %95, i32 2
  store <3 x float> %96, ptr %30, align 4
  %97 = load <3 x float>, ptr %30, align 4
  %98 = extractelement <3 x float> %97, i32 2
  %99 = fneg reassoc nnan ninf nsz arcp afn float %98
  %100 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %99)
  %101 = insertelement <2 x float> poison, float %100, i64 0
  %102 = shufflevector <2 x float> %101, <2 x float> poison, <2 x i32> zeroinitializer
  store <2 x float> %102, ptr %31, align 4
  %103 = load <3 x float>, ptr %30, align 4
  %104 = shufflevector <3 x float> %103, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %105 = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %104, zeroinitializer
  %106 = sext <2 x i1> %105 to <2 x i32>
  %107 = extractelement <2 x i1> %105, i32 0
  %108 = load <2 x float>, ptr %31, align 4
  %109 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %108
  %110 = load <2 x float>, ptr %31, align 4
  %111 = select reassoc nnan ninf nsz arcp afn i1 %107, <2 x float> %109, <2 x float> %110
  %112 = load <3 x float>, ptr %30, align 4
  %113 = shufflevector <3 x float> %112, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %114 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %113, %111
  %115 = extractelement <2 x float> %114, i32 0
  store float %115, ptr %30, align 4
  %116 = extractelement <2 x float> %114, i32 1
  %117 = getelementptr <3 x float>, ptr %30, i32 0, i32 1
  store float %116, ptr %117, align 4
  %118 = load <3 x float>, ptr %30, align 4
  %119 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %118)
  %120 = load <3 x i32>, ptr %27, align 4
  %121 = extractelement <3 x i32> %120, i32 0
  store ptr @_ZL7Normals, ptr %22, align 4
  store i32 %121, ptr %23, align 4
  %122 = load ptr, ptr %22, align 4
  %123 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %122, align 4
  %124 = load i32, ptr %23, align 4
  %125 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %123, i32 %124) [ "convergencectrl"(token %32) ]
  store <3 x float> %119, ptr %125, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
