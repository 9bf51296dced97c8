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
  %32 = alloca <2 x i32>, align 4
  %33 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL7Encoded, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %34 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) poison, ptr %34, align 4
  %35 = load i32, ptr %16, align 4, !noalias !4
  %36 = load i32, ptr %17, align 4, !noalias !4
  %37 = load i32, ptr %18, align 4, !noalias !4
  %38 = load i32, ptr %19, align 4, !noalias !4
  %39 = load ptr, ptr %20, align 4, !noalias !4
  %40 = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %40, ptr %21, align 4, !noalias !4
  store ptr @_ZL7Encoded, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %41 = load ptr, ptr %4, align 4
  %42 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %43 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %42, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) %43, ptr %41, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Normals, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %44 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %44, align 4
  %45 = load i32, ptr %8, align 4, !noalias !9
  %46 = load i32, ptr %9, align 4, !noalias !9
  %47 = load i32, ptr %10, align 4, !noalias !9
  %48 = load i32, ptr %11, align 4, !noalias !9
  %49 = load ptr, ptr %12, align 4, !noalias !9
  %50 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %50, ptr %14, align 4, !noalias !9
  %51 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %51, ptr %52, align 4, !noalias !9
  store ptr @_ZL7Normals, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %53 = load ptr, ptr %1, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %54, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %55, ptr %53, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  %58 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %57, align 4
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %58, ptr %59, align 4
  %60 = call i32 @llvm.dx.thread.id(i32 0)
  %61 = insertelement <3 x i32> poison, i32 %60, i64 0
  %62 = call i32 @llvm.dx.thread.id(i32 1)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 1
  %64 = call i32 @llvm.dx.thread.id(i32 2)
  %65 = insertelement <3 x i32> %63, i32 %64, i64 2
  store <3 x i32> %65, ptr %27, align 4
  %66 = load <3 x i32>, ptr %27, align 4
  %67 = extractelement <3 x i32> %66, i32 0
  store ptr @_ZL7Encoded, ptr %24, align 4
  store i32 %67, ptr %25, align 4
  %68 = load ptr, ptr %24, align 4
  %69 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %68, align 4
  %70 = load i32, ptr %25, align 4
  %71 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0) %69, i32 %70) [ "convergencectrl"(token %33) ]
  %72 = load i32, ptr %71, align 4
  store i32 %72, ptr %26, align 4
  %73 = load i32, ptr %26, align 4
  store i32 %73, ptr %28, align 4
  %74 = load i32, ptr %28, align 4
  %75 = shl i32 %74, 16
  %76 = insertelement <2 x i32> poison, i32 %75, i32 0
  %77 = load i32, ptr %28, align 4
  %78 = insertelement <2 x i32> %76, i32 %77, i32 1
  %79 = ashr <2 x i32> %78, splat (i32 16)
  %80 = sitofp reassoc nnan ninf nsz arcp afn <2 x i32> %79 to <2 x float>
  %81 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %80, splat (float 3.276700e+04)
  %82 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %81, <2 x float> splat (float -1.000000e+00))
  store <2 x float> %82, ptr %29, align 4
  %83 = load <2 x float>, ptr %29, align 4
  %84 = extractelement <2 x float> %83, i64 0
  %85 = insertelement <3 x float> poison, float %84, i32 0
  %86 = load <2 x float>, ptr %29, align 4
  %87 = extractelement <2 x float> %86, i64 1
  %88 = insertelement <3 x float> %85, float %87, i32 1
  %89 = load <2 x float>, ptr %29, align 4
  %90 = extractelement <2 x float> %89, i32 0
  %91 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %90)
  %92 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %91
  %93 = load <2 x float>, ptr %29, align 4
  %94 = extractelement <2 x float> %93, i32 1
  %95 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %94)
  %96 = fsub reassoc nnan ninf nsz arcp afn float %92, %95
  %97 = insertelement <3 x float> %88, float %96, i32 2
  store <3 x float> %97, ptr %30, align 4
  %98 = load <3 x float>, ptr %30, align 4
  %99 = extractelement <3 x float> %98, i32 2
  %100 = fneg reassoc nnan ninf nsz arcp afn float %99
  %101 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %100)
  %102 = insertelement <2 x float> poison, float %101, i64 0
  %103 = shufflevector <2 x float> %102, <2 x float> poison, <2 x i32> zeroinitializer
  store <2 x float> %103, ptr %31, align 4
  %104 = load <3 x float>, ptr %30, align 4
  %105 = shufflevector <3 x float> %104, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %106 = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %105, zeroinitializer
  %107 = sext <2 x i1> %106 to <2 x i32>
  %108 = zext <2 x i1> %106 to <2 x i32>
  store <2 x i32> %108, ptr %32, align 4
  %109 = load <2 x i32>, ptr %32, align 4
  %110 = icmp ne <2 x i32> %109, zeroinitializer
  %111 = load <2 x float>, ptr %31, align 4
  %112 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %111
  %113 = load <2 x float>, ptr %31, align 4
  %114 = select reassoc nnan ninf nsz arcp afn <2 x i1> %110, <2 x float> %112, <2 x float> %113
  %115 = load <3 x float>, ptr %30, align 4
  %116 = shufflevector <3 x float> %115, <3 x float> poison, <2 x i32> <i32 0, i32 1>
  %117 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %116, %114
  %118 = extractelement <2 x float> %117, i32 0
  store float %118, ptr %30, align 4
  %119 = extractelement <2 x float> %117, i32 1
  %120 = getelementptr <3 x float>, ptr %30, i32 0, i32 1
  store float %119, ptr %120, align 4
  %121 = load <3 x float>, ptr %30, align 4
  %122 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %121)
  %123 = load <3 x i32>, ptr %27, align 4
  %124 = extractelement <3 x i32> %123, i32 0
  store ptr @_ZL7Normals, ptr %22, align 4
  store i32 %124, ptr %23, align 4
  %125 = load ptr, ptr %22, align 4
  %126 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %125, align 4
  %127 = load i32, ptr %23, align 4
  %128 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %126, i32 %127) [ "convergencectrl"(token %33) ]
  store <3 x float> %122, ptr %128, align 4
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
