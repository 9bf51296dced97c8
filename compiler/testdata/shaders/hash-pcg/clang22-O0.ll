; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x i32>, 1, 0), target("dx.RawBuffer", <3 x i32>, 1, 0) }

@_ZL6Hashes = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Hashes\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef <3 x i32> @_Z3mixDv3_j(<3 x i32> noundef %0) #0 {
  %2 = alloca <3 x i32>, align 16
  store <3 x i32> %0, ptr %2, align 16
  %3 = load <3 x i32>, ptr %2, align 16
  %4 = mul <3 x i32> %3, splat (i32 1664525)
  %5 = add <3 x i32> %4, splat (i32 1013904223)
  store <3 x i32> %5, ptr %2, align 16
  %6 = load <3 x i32>, ptr %2, align 16
  %7 = extractelement <3 x i32> %6, i32 1
  %8 = load <3 x i32>, ptr %2, align 16
  %9 = extractelement <3 x i32> %8, i32 2
  %10 = mul i32 %7, %9
  %11 = load <3 x i32>, ptr %2, align 16
  %12 = extractelement <3 x i32> %11, i32 0
  %13 = add i32 %12, %10
  store i32 %13, ptr %2, align 4
  %14 = load <3 x i32>, ptr %2, align 16
  %15 = extractelement <3 x i32> %14, i32 2
  %16 = load <3 x i32>, ptr %2, align 16
  %17 = extractelement <3 x i32> %16, i32 0
  %18 = mul i32 %15, %17
  %19 = load <3 x i32>, ptr %2, align 16
  %20 = extractelement <3 x i32> %19, i32 1
  %21 = add i32 %20, %18
  %22 = getelementptr <3 x i32>, ptr %2, i32 0, i32 1
  store i32 %21, ptr %22, align 4
  %23 = load <3 x i32>, ptr %2, align 16
  %24 = extractelement <3 x i32> %23, i32 0
  %25 = load <3 x i32>, ptr %2, align 16
  %26 = extractelement <3 x i32> %25, i32 1
  %27 = mul i32 %24, %26
  %28 = load <3 x i32>, ptr %2, align 16
  %29 = extractelement <3 x i32> %28, i32 2
  %30 = add i32 %29, %27
  %31 = getelementptr <3 x i32>, ptr %2, i32 0, i32 2
  store i32 %30, ptr %31, align 4
  %32 = load <3 x i32>, ptr %2, align 16
  %33 = lshr <3 x i32> %32, splat (i32 16)
  %34 = load <3 x i32>, ptr %2, align 16
  %35 = xor <3 x i32> %34, %33
  store <3 x i32> %35, ptr %2, align 16
  %36 = load <3 x i32>, ptr %2, align 16
  %37 = shufflevector <3 x i32> %36, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %38 = load <3 x i32>, ptr %2, align 16
  %39 = shufflevector <3 x i32> %38, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %40 = mul <2 x i32> %37, %39
  %41 = load <3 x i32>, ptr %2, align 16
  %42 = shufflevector <3 x i32> %41, <3 x i32> poison, <2 x i32> <i32 2, i32 0>
  %43 = add <2 x i32> %42, %40
  %44 = extractelement <2 x i32> %43, i32 0
  %45 = getelementptr <3 x i32>, ptr %2, i32 0, i32 2
  store i32 %44, ptr %45, align 4
  %46 = extractelement <2 x i32> %43, i32 1
  store i32 %46, ptr %2, align 4
  %47 = load <3 x i32>, ptr %2, align 16
  ret <3 x i32> %47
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
  %14 = alloca <3 x i32>, align 16
  %15 = alloca <3 x i32>, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Hashes, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %16 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x i32>, 1, 0) poison, ptr %16, align 4
  %17 = load i32, ptr %5, align 4, !noalias !4
  %18 = load i32, ptr %6, align 4, !noalias !4
  %19 = load i32, ptr %7, align 4, !noalias !4
  %20 = load i32, ptr %8, align 4, !noalias !4
  %21 = load ptr, ptr %9, align 4, !noalias !4
  %22 = call target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32 %18, i32 %17, i32 %19, i32 %20, ptr %21)
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %22, ptr %11, align 4, !noalias !4
  %23 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %11, align 4, !noalias !4
  %24 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %23, ptr %24, align 4, !noalias !4
  store ptr @_ZL6Hashes, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %25 = load ptr, ptr %1, align 4
  %26 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %27 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %26, align 4
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %27, ptr %25, align 4
  %28 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %29 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %28, i32 0, i32 1
  %30 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %29, align 4
  %31 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("dx.RawBuffer", <3 x i32>, 1, 0) %30, ptr %31, align 4
  %32 = call i32 @llvm.dx.thread.id(i32 0)
  %33 = insertelement <3 x i32> poison, i32 %32, i64 0
  %34 = call i32 @llvm.dx.thread.id(i32 1)
  %35 = insertelement <3 x i32> %33, i32 %34, i64 1
  %36 = call i32 @llvm.dx.thread.id(i32 2)
  %37 = insertelement <3 x i32> %35, i32 %36, i64 2
  store <3 x i32> %37, ptr %15, align 16
  %38 = load <3 x i32>, ptr %15, align 16
  store <3 x i32> %38, ptr %14, align 16
  %39 = load <3 x i32>, ptr %14, align 16
  %40 = mul <3 x i32> %39, splat (i32 1664525)
  %41 = add <3 x i32> %40, splat (i32 1013904223)
  store <3 x i32> %41, ptr %14, align 16
  %42 = load <3 x i32>, ptr %14, align 16
  %43 = extractelement <3 x i32> %42, i32 1
  %44 = load <3 x i32>, ptr %14, align 16
  %45 = extractelement <3 x i32> %44, i32 2
  %46 = mul i32 %43, %45
  %47 = load <3 x i32>, ptr %14, align 16
  %48 = extractelement <3 x i32> %47, i32 0
  %49 = add i32 %48, %46
  store i32 %49, ptr %14, align 4
  %50 = load <3 x i32>, ptr %14, align 16
  %51 = extractelement <3 x i32> %50, i32 2
  %52 = load <3 x i32>, ptr %14, align 16
  %53 = extractelement <3 x i32> %52, i32 0
  %54 = mul i32 %51, %53
  %55 = load <3 x i32>, ptr %14, align 16
  %56 = extractelement <3 x i32> %55, i32 1
  %57 = add i32 %56, %54
  %58 = getelementptr <3 x i32>, ptr %14, i32 0, i32 1
  store i32 %57, ptr %58, align 4
  %59 = load <3 x i32>, ptr %14, align 16
  %60 = extractelement <3 x i32> %59, i32 0
  %61 = load <3 x i32>, ptr %14, align 16
  %62 = extractelement <3 x i32> %61, i32 1
  %63 = mul i32 %60, %62
  %64 = load <3 x i32>, ptr %14, align 16
  %65 = extractelement <3 x i32> %64, i32 2
  %66 = add i32 %65, %63
  %67 = getelementptr <3 x i32>, ptr %14, i32 0, i32 2
  store i32 %66, ptr %67, align 4
  %68 = load <3 x i32>, ptr %14, align 16
  %69 = lshr <3 x i32> %68, splat (i32 16)
  %70 = load <3 x i32>, ptr %14, align 16
  %71 = xor <3 x i32> %70, %69
  store <3 x i32> %71, ptr %14, align 16
  %72 = load <3 x i32>, ptr %14, align 16
  %73 = shufflevector <3 x i32> %72, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %74 = load <3 x i32>, ptr %14, align 16
  %75 = shufflevector <3 x i32> %74, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %76 = mul <2 x i32> %73, %75
  %77 = load <3 x i32>, ptr %14, align 16
  %78 = shufflevector <3 x i32> %77, <3 x i32> poison, <2 x i32> <i32 2, i32 0>
  %79 = add <2 x i32> %78, %76
  %80 = extractelement <2 x i32> %79, i32 0
  %81 = getelementptr <3 x i32>, ptr %14, i32 0, i32 2
  store i32 %80, ptr %81, align 4
  %82 = extractelement <2 x i32> %79, i32 1
  store i32 %82, ptr %14, align 4
  %83 = load <3 x i32>, ptr %14, align 16
  %84 = load <3 x i32>, ptr %15, align 16
  %85 = extractelement <3 x i32> %84, i32 2
  %86 = mul i32 %85, 8
  %87 = load <3 x i32>, ptr %15, align 16
  %88 = extractelement <3 x i32> %87, i32 1
  %89 = mul i32 %88, 4
  %90 = add i32 %86, %89
  %91 = load <3 x i32>, ptr %15, align 16
  %92 = extractelement <3 x i32> %91, i32 0
  %93 = add i32 %90, %92
  store ptr @_ZL6Hashes, ptr %12, align 4
  store i32 %93, ptr %13, align 4
  %94 = load ptr, ptr %12, align 4
  %95 = load target("dx.RawBuffer", <3 x i32>, 1, 0), ptr %94, align 4
  %96 = load i32, ptr %13, align 4
  %97 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t(target("dx.RawBuffer", <3 x i32>, 1, 0) %95, i32 %96)
  store <3 x i32> %83, ptr %97, align 16
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_1_0t(target("dx.RawBuffer", <3 x i32>, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv3_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv3_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
