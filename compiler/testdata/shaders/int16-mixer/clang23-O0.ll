; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <2 x i16>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i16>, 1, 0), target("dx.RawBuffer", <2 x i16>, 1, 0) }

@_ZL6Voices = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Voices\00", align 1
@_ZL5Mixed = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Mixed\00", align 1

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
  %21 = alloca %"class.hlsl::StructuredBuffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca <3 x i32>, align 4
  %29 = alloca <2 x i16>, align 2
  %30 = alloca <2 x i16>, align 2
  %31 = alloca <2 x i32>, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6Voices, ptr %15, align 4, !noalias !5
  store i32 0, ptr %16, align 4, !noalias !5
  store i32 0, ptr %17, align 4, !noalias !5
  store i32 1, ptr %18, align 4, !noalias !5
  store i32 0, ptr %19, align 4, !noalias !5
  store ptr @.str, ptr %20, align 4, !noalias !5
  store ptr %21, ptr %6, align 4
  %33 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <2 x i16>, 0, 0) poison, ptr %33, align 4
  %34 = load i32, ptr %16, align 4, !noalias !5
  %35 = load i32, ptr %17, align 4, !noalias !5
  %36 = load i32, ptr %18, align 4, !noalias !5
  %37 = load i32, ptr %19, align 4, !noalias !5
  %38 = load ptr, ptr %20, align 4, !noalias !5
  %39 = call target("dx.RawBuffer", <2 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_0_0t(i32 %35, i32 %34, i32 %36, i32 %37, ptr %38)
  store target("dx.RawBuffer", <2 x i16>, 0, 0) %39, ptr %21, align 4, !noalias !5
  store ptr @_ZL6Voices, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %40 = load ptr, ptr %4, align 4
  %41 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %42 = load target("dx.RawBuffer", <2 x i16>, 0, 0), ptr %41, align 4
  store target("dx.RawBuffer", <2 x i16>, 0, 0) %42, ptr %40, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL5Mixed, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %43 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i16>, 1, 0) poison, ptr %43, align 4
  %44 = load i32, ptr %8, align 4, !noalias !10
  %45 = load i32, ptr %9, align 4, !noalias !10
  %46 = load i32, ptr %10, align 4, !noalias !10
  %47 = load i32, ptr %11, align 4, !noalias !10
  %48 = load ptr, ptr %12, align 4, !noalias !10
  %49 = call target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("dx.RawBuffer", <2 x i16>, 1, 0) %49, ptr %14, align 4, !noalias !10
  %50 = load target("dx.RawBuffer", <2 x i16>, 1, 0), ptr %14, align 4, !noalias !10
  %51 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i16>, 1, 0) %50, ptr %51, align 4, !noalias !10
  store ptr @_ZL5Mixed, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %52 = load ptr, ptr %1, align 4
  %53 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %54 = load target("dx.RawBuffer", <2 x i16>, 1, 0), ptr %53, align 4
  store target("dx.RawBuffer", <2 x i16>, 1, 0) %54, ptr %52, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  %57 = load target("dx.RawBuffer", <2 x i16>, 1, 0), ptr %56, align 4
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %52, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i16>, 1, 0) %57, ptr %58, align 4
  %59 = call i32 @llvm.dx.thread.id(i32 0)
  %60 = insertelement <3 x i32> poison, i32 %59, i64 0
  %61 = call i32 @llvm.dx.thread.id(i32 1)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 1
  %63 = call i32 @llvm.dx.thread.id(i32 2)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 2
  store <3 x i32> %64, ptr %28, align 4
  %65 = load <3 x i32>, ptr %28, align 4
  %66 = extractelement <3 x i32> %65, i32 0
  store ptr @_ZL6Voices, ptr %24, align 4
  store i32 %66, ptr %25, align 4
  %67 = load ptr, ptr %24, align 4
  %68 = load target("dx.RawBuffer", <2 x i16>, 0, 0), ptr %67, align 4
  %69 = load i32, ptr %25, align 4
  %70 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0) %68, i32 %69) [ "convergencectrl"(token %32) ]
  %71 = load <2 x i16>, ptr %70, align 2
  store <2 x i16> %71, ptr %29, align 2
  %72 = load <3 x i32>, ptr %28, align 4
  %73 = extractelement <3 x i32> %72, i32 0
  %74 = add i32 8, %73
  store ptr @_ZL6Voices, ptr %26, align 4
  store i32 %74, ptr %27, align 4
  %75 = load ptr, ptr %26, align 4
  %76 = load target("dx.RawBuffer", <2 x i16>, 0, 0), ptr %75, align 4
  %77 = load i32, ptr %27, align 4
  %78 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0) %76, i32 %77) [ "convergencectrl"(token %32) ]
  %79 = load <2 x i16>, ptr %78, align 2
  %80 = shufflevector <2 x i16> %79, <2 x i16> poison, <2 x i32> <i32 1, i32 0>
  store <2 x i16> %80, ptr %30, align 2
  %81 = load <2 x i16>, ptr %30, align 2
  %82 = ashr <2 x i16> %81, splat (i16 2)
  %83 = load <2 x i16>, ptr %30, align 2
  %84 = sub <2 x i16> %83, %82
  store <2 x i16> %84, ptr %30, align 2
  %85 = load <2 x i16>, ptr %29, align 2
  %86 = sext <2 x i16> %85 to <2 x i32>
  %87 = load <2 x i16>, ptr %30, align 2
  %88 = sext <2 x i16> %87 to <2 x i32>
  %89 = add <2 x i32> %86, %88
  store <2 x i32> %89, ptr %31, align 4
  %90 = load <2 x i32>, ptr %31, align 4
  %91 = call <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %90, <2 x i32> splat (i32 -32768), <2 x i32> splat (i32 32767))
  %92 = trunc <2 x i32> %91 to <2 x i16>
  %93 = load <3 x i32>, ptr %28, align 4
  %94 = extractelement <3 x i32> %93, i32 0
  store ptr @_ZL5Mixed, ptr %22, align 4
  store i32 %94, ptr %23, align 4
  %95 = load ptr, ptr %22, align 4
  %96 = load target("dx.RawBuffer", <2 x i16>, 1, 0), ptr %95, align 4
  %97 = load i32, ptr %23, align 4
  %98 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t.i32(target("dx.RawBuffer", <2 x i16>, 1, 0) %96, i32 %97) [ "convergencectrl"(token %32) ]
  store <2 x i16> %92, ptr %98, align 2
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_0_0t.i32(target("dx.RawBuffer", <2 x i16>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t.i32(target("dx.RawBuffer", <2 x i16>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIDv2_sE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIDv2_sE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv2_sE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv2_sE38__createFromBindingWithImplicitCounterEjjijPKcj"}
