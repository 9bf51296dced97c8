; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x i32>, 1, 0), target("dx.RawBuffer", <3 x i32>, 1, 0) }

@_ZL6Hashes = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Hashes\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef <3 x i32> @_Z3mixDv3_j(<3 x i32> noundef %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca <3 x i32>, align 4
  store <3 x i32> %0, ptr %3, align 4
  %4 = load <3 x i32>, ptr %3, align 4
  %5 = mul <3 x i32> %4, splat (i32 1664525)
  %6 = add <3 x i32> %5, splat (i32 1013904223)
  store <3 x i32> %6, ptr %3, align 4
  %7 = load <3 x i32>, ptr %3, align 4
  %8 = extractelement <3 x i32> %7, i32 1
  %9 = load <3 x i32>, ptr %3, align 4
  %10 = extractelement <3 x i32> %9, i32 2
  %11 = mul i32 %8, %10
  %12 = load <3 x i32>, ptr %3, align 4
  %13 = extractelement <3 x i32> %12, i32 0
  %14 = add i32 %13, %11
  store i32 %14, ptr %3, align 4
  %15 = load <3 x i32>, ptr %3, align 4
  %16 = extractelement <3 x i32> %15, i32 2
  %17 = load <3 x i32>, ptr %3, align 4
  %18 = extractelement <3 x i32> %17, i32 0
  %19 = mul i32 %16, %18
  %20 = load <3 x i32>, ptr %3, align 4
  %21 = extractelement <3 x i32> %20, i32 1
  %22 = add i32 %21, %19
  %23 = getelementptr <3 x i32>, ptr %3, i32 0, i32 1
  store i32 %22, ptr %23, align 4
  %24 = load <3 x i32>, ptr %3, align 4
  %25 = extractelement <3 x i32> %24, i32 0
  %26 = load <3 x i32>, ptr %3, align 4
  %27 = extractelement <3 x i32> %26, i32 1
  %28 = mul i32 %25, %27
  %29 = load <3 x i32>, ptr %3, align 4
  %30 = extractelement <3 x i32> %29, i32 2
  %31 = add i32 %30, %28
  %32 = getelementptr <3 x i32>, ptr %3, i32 0, i32 2
  store i32 %31, ptr %32, align 4
  %33 = load <3 x i32>, ptr %3, align 4
  %34 = lshr <3 x i32> %33, splat (i32 16)
  %35 = load <3 x i32>, ptr %3, align 4
  %36 = xor <3 x i32> %35, %34
  store <3 x i32> %36, ptr %3, align 4
  %37 = load <3 x i32>, ptr %3, align 4
  %38 = shufflevector <3 x i32> %37, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %39 = load <3 x i32>, ptr %3, align 4
  %40 = shufflevector <3 x i32> %39, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %41 = mul <2 x i32> %38, %40
  %42 = load <3 x i32>, ptr %3, align 4
  %43 = shufflevector <3 x i32> %42, <3 x i32> poison, <2 x i32> <i32 2, i32 0>
  %44 = add <2 x i32> %43, %41
  %45 = extractelement <2 x i32> %44, i32 0
  %46 = getelementptr <3 x i32>, ptr %3, i32 0, i32 2
  store i32 %45, ptr %46, align 4
  %47 = extractelement <2 x i32> %44, i32 1
  store i32 %47, ptr %3, align 4
  %48 = load <3 x i32>, ptr %3, align 4
  ret <3 x i32> %48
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
  %14 = alloca <3 x i32>, align 4
  %15 = alloca <3 x i32>, align 4
  %16 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Hashes, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %17 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x i32>, 1, 0) poison, ptr %17, align 4
  %18 = load i32, ptr %5, align 4, !noalias !4
  %19 = load i32, ptr %6, align 4, !noalias !4
  %20 = load i32, ptr %7, align 4, !noalias !4
  %21 = load i32, ptr %8, align 4, !noalias !4
  %22 = load ptr, ptr %9, align 4, !noalias !4
  %23 = call target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32 %19, i32 %18, i32 %20, i32 %21, ptr %22)
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %23, ptr %11, align 4, !noalias !4
  %24 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %11, align 4, !noalias !4
  %25 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %24, ptr %25, align 4, !noalias !4
  store ptr @_ZL6Hashes, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %26 = load ptr, ptr %1, align 4
  %27 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %28 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %27, align 4
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %28, ptr %26, align 4
  %29 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %30 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %29, i32 0, i32 1
  %31 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %30, align 4
  %32 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %26, i32 0, i32 1
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %31, ptr %32, align 4
  %33 = call i32 @llvm.dx.thread.id(i32 0)
  %34 = insertelement <3 x i32> poison, i32 %33, i64 0
  %35 = call i32 @llvm.dx.thread.id(i32 1)
  %36 = insertelement <3 x i32> %34, i32 %35, i64 1
  %37 = call i32 @llvm.dx.thread.id(i32 2)
  %38 = insertelement <3 x i32> %36, i32 %37, i64 2
  store <3 x i32> %38, ptr %15, align 4
  %39 = load <3 x i32>, ptr %15, align 4
  store <3 x i32> %39, ptr %14, align 4
  %40 = load <3 x i32>, ptr %14, align 4
  %41 = mul <3 x i32> %40, splat (i32 1664525)
  %42 = add <3 x i32> %41, splat (i32 1013904223)
  store <3 x i32> %42, ptr %14, align 4
  %43 = load <3 x i32>, ptr %14, align 4
  %44 = extractelement <3 x i32> %43, i32 1
  %45 = load <3 x i32>, ptr %14, align 4
  %46 = extractelement <3 x i32> %45, i32 2
  %47 = mul i32 %44, %46
  %48 = load <3 x i32>, ptr %14, align 4
  %49 = extractelement <3 x i32> %48, i32 0
  %50 = add i32 %49, %47
  store i32 %50, ptr %14, align 4
  %51 = load <3 x i32>, ptr %14, align 4
  %52 = extractelement <3 x i32> %51, i32 2
  %53 = load <3 x i32>, ptr %14, align 4
  %54 = extractelement <3 x i32> %53, i32 0
  %55 = mul i32 %52, %54
  %56 = load <3 x i32>, ptr %14, align 4
  %57 = extractelement <3 x i32> %56, i32 1
  %58 = add i32 %57, %55
  %59 = getelementptr <3 x i32>, ptr %14, i32 0, i32 1
  store i32 %58, ptr %59, align 4
  %60 = load <3 x i32>, ptr %14, align 4
  %61 = extractelement <3 x i32> %60, i32 0
  %62 = load <3 x i32>, ptr %14, align 4
  %63 = extractelement <3 x i32> %62, i32 1
  %64 = mul i32 %61, %63
  %65 = load <3 x i32>, ptr %14, align 4
  %66 = extractelement <3 x i32> %65, i32 2
  %67 = add i32 %66, %64
  %68 = getelementptr <3 x i32>, ptr %14, i32 0, i32 2
  store i32 %67, ptr %68, align 4
  %69 = load <3 x i32>, ptr %14, align 4
  %70 = lshr <3 x i32> %69, splat (i32 16)
  %71 = load <3 x i32>, ptr %14, align 4
  %72 = xor <3 x i32> %71, %70
  store <3 x i32> %72, ptr %14, align 4
  %73 = load <3 x i32>, ptr %14, align 4
  %74 = shufflevector <3 x i32> %73, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %75 = load <3 x i32>, ptr %14, align 4
  %76 = shufflevector <3 x i32> %75, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %77 = mul <2 x i32> %74, %76
  %78 = load <3 x i32>, ptr %14, align 4
  %79 = shufflevector <3 x i32> %78, <3 x i32> poison, <2 x i32> <i32 2, i32 0>
  %80 = add <2 x i32> %79, %77
  %81 = extractelement <2 x i32> %80, i32 0
  %82 = getelementptr <3 x i32>, ptr %14, i32 0, i32 2
  store i32 %81, ptr %82, align 4
  %83 = extractelement <2 x i32> %80, i32 1
  store i32 %83, ptr %14, align 4
  %84 = load <3 x i32>, ptr %14, align 4
  %85 = load <3 x i32>, ptr %15, align 4
  %86 = extractelement <3 x i32> %85, i32 2
  %87 = mul i32 %86, 8
  %88 = load <3 x i32>, ptr %15, align 4
  %89 = extractelement <3 x i32> %88, i32 1
  %90 = mul i32 %89, 4
  %91 = add i32 %87, %90
  %92 = load <3 x i32>, ptr %15, align 4
  %93 = extractelement <3 x i32> %92, i32 0
  %94 = add i32 %91, %93
  store ptr @_ZL6Hashes, ptr %12, align 4
  store i32 %94, ptr %13, align 4
  %95 = load ptr, ptr %12, align 4
  %96 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %95, align 4
  %97 = load i32, ptr %13, align 4
  %98 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t.i32(target("dx.RawBuffer", <3 x i32>, 1, 0) %96, i32 %97) [ "convergencectrl"(token %16) ]
  store <3 x i32> %84, ptr %98, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t.i32(target("dx.RawBuffer", <3 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv3_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv3_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
