; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i64, 1, 0), target("dx.RawBuffer", i64, 1, 0) }

@_ZL5Sizes = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Sizes\00", align 1
@_ZL6Totals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Totals\00", align 1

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
  %26 = alloca <3 x i32>, align 4
  %27 = alloca i32, align 4
  %28 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Sizes, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %29 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %29, align 4
  %30 = load i32, ptr %16, align 4, !noalias !4
  %31 = load i32, ptr %17, align 4, !noalias !4
  %32 = load i32, ptr %18, align 4, !noalias !4
  %33 = load i32, ptr %19, align 4, !noalias !4
  %34 = load ptr, ptr %20, align 4, !noalias !4
  %35 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %31, i32 %30, i32 %32, i32 %33, ptr %34)
  store target("dx.RawBuffer", i32, 0, 0) %35, ptr %21, align 4, !noalias !4
  store ptr @_ZL5Sizes, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %36 = load ptr, ptr %4, align 4
  %37 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %38 = load target("dx.RawBuffer", i32, 0, 0), ptr %37, align 4
  store target("dx.RawBuffer", i32, 0, 0) %38, ptr %36, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Totals, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %39 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i64, 1, 0) poison, ptr %39, align 4
  %40 = load i32, ptr %8, align 4, !noalias !9
  %41 = load i32, ptr %9, align 4, !noalias !9
  %42 = load i32, ptr %10, align 4, !noalias !9
  %43 = load i32, ptr %11, align 4, !noalias !9
  %44 = load ptr, ptr %12, align 4, !noalias !9
  %45 = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("dx.RawBuffer", i64, 1, 0) %45, ptr %14, align 4, !noalias !9
  %46 = load target("dx.RawBuffer", i64, 1, 0), ptr %14, align 4, !noalias !9
  %47 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %46, ptr %47, align 4, !noalias !9
  store ptr @_ZL6Totals, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %48 = load ptr, ptr %1, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %50 = load target("dx.RawBuffer", i64, 1, 0), ptr %49, align 4
  store target("dx.RawBuffer", i64, 1, 0) %50, ptr %48, align 4
  %51 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  %53 = load target("dx.RawBuffer", i64, 1, 0), ptr %52, align 4
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %48, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %53, ptr %54, align 4
  %55 = call i32 @llvm.dx.thread.id(i32 0)
  %56 = insertelement <3 x i32> poison, i32 %55, i64 0
  %57 = call i32 @llvm.dx.thread.id(i32 1)
  %58 = insertelement <3 x i32> %56, i32 %57, i64 1
  %59 = call i32 @llvm.dx.thread.id(i32 2)
  %60 = insertelement <3 x i32> %58, i32 %59, i64 2
  store <3 x i32> %60, ptr %26, align 4
  %61 = load <3 x i32>, ptr %26, align 4
  %62 = extractelement <3 x i32> %61, i32 0
  store ptr @_ZL5Sizes, ptr %24, align 4
  store i32 %62, ptr %25, align 4
  %63 = load ptr, ptr %24, align 4
  %64 = load target("dx.RawBuffer", i32, 0, 0), ptr %63, align 4
  %65 = load i32, ptr %25, align 4
  %66 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %64, i32 %65) [ "convergencectrl"(token %28) ]
  %67 = load i32, ptr %66, align 4
  store i32 %67, ptr %27, align 4
  %68 = load i32, ptr %27, align 4
  %69 = and i32 %68, 1
  store ptr @_ZL6Totals, ptr %22, align 4
  store i32 %69, ptr %23, align 4
  %70 = load ptr, ptr %22, align 4
  %71 = load target("dx.RawBuffer", i64, 1, 0), ptr %70, align 4
  %72 = load i32, ptr %23, align 4
  %73 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0) %71, i32 %72) [ "convergencectrl"(token %28) ]
  %74 = load i32, ptr %27, align 4
  %75 = zext i32 %74 to i64
  %76 = mul i64 %75, 4096
  %77 = call i64 @llvm.dx.interlocked.add.i64.p0(ptr %73, i64 %76)
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.dx.interlocked.add.i64.p0(ptr, i64) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj"}
