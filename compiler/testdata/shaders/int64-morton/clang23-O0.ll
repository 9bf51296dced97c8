; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <3 x i32>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }

@_ZL5Cells = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Cells\00", align 1
@_ZL5Codes = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Codes\00", align 1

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
  %27 = alloca <3 x i64>, align 8
  %28 = alloca <3 x i64>, align 8
  %29 = alloca i32, align 4
  %30 = alloca i64, align 8
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Cells, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %32 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <3 x i32>, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %16, align 4, !noalias !4
  %34 = load i32, ptr %17, align 4, !noalias !4
  %35 = load i32, ptr %18, align 4, !noalias !4
  %36 = load i32, ptr %19, align 4, !noalias !4
  %37 = load ptr, ptr %20, align 4, !noalias !4
  %38 = call target("dx.RawBuffer", <3 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", <3 x i32>, 0, 0) %38, ptr %21, align 4, !noalias !4
  store ptr @_ZL5Cells, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %39 = load ptr, ptr %4, align 4
  %40 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %41 = load target("dx.RawBuffer", <3 x i32>, 0, 0), ptr %40, align 4
  store target("dx.RawBuffer", <3 x i32>, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Codes, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %42 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %8, align 4, !noalias !9
  %44 = load i32, ptr %9, align 4, !noalias !9
  %45 = load i32, ptr %10, align 4, !noalias !9
  %46 = load i32, ptr %11, align 4, !noalias !9
  %47 = load ptr, ptr %12, align 4, !noalias !9
  %48 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %48, ptr %14, align 4, !noalias !9
  %49 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %14, align 4, !noalias !9
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %49, ptr %50, align 4, !noalias !9
  store ptr @_ZL5Codes, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %51 = load ptr, ptr %1, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %53 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %52, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %53, ptr %51, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  %56 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %55, align 4
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %56, ptr %57, align 4
  %58 = call i32 @llvm.dx.thread.id(i32 0)
  %59 = insertelement <3 x i32> poison, i32 %58, i64 0
  %60 = call i32 @llvm.dx.thread.id(i32 1)
  %61 = insertelement <3 x i32> %59, i32 %60, i64 1
  %62 = call i32 @llvm.dx.thread.id(i32 2)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 2
  store <3 x i32> %63, ptr %26, align 4
  %64 = load <3 x i32>, ptr %26, align 4
  %65 = extractelement <3 x i32> %64, i32 0
  store ptr @_ZL5Cells, ptr %24, align 4
  store i32 %65, ptr %25, align 4
  %66 = load ptr, ptr %24, align 4
  %67 = load target("dx.RawBuffer", <3 x i32>, 0, 0), ptr %66, align 4
  %68 = load i32, ptr %25, align 4
  %69 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_0_0t.i32(target("dx.RawBuffer", <3 x i32>, 0, 0) %67, i32 %68) [ "convergencectrl"(token %31) ]
  %70 = load <3 x i32>, ptr %69, align 4
  %71 = zext <3 x i32> %70 to <3 x i64>
  store <3 x i64> %71, ptr %27, align 8
  store <3 x i64> zeroinitializer, ptr %28, align 8
  store i32 0, ptr %29, align 4
  br label %72

72:                                               ; preds = %76, %0
  %73 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %31) ]
  %74 = load i32, ptr %29, align 4
  %75 = icmp ult i32 %74, 21
  br i1 %75, label %76, label %96

76:                                               ; preds = %72
  %77 = load <3 x i64>, ptr %27, align 8
  %78 = load i32, ptr %29, align 4
  %79 = insertelement <3 x i32> poison, i32 %78, i64 0
  %80 = shufflevector <3 x i32> %79, <3 x i32> poison, <3 x i32> zeroinitializer
  %81 = zext <3 x i32> %80 to <3 x i64>
  %82 = and <3 x i64> %81, splat (i64 63)
  %83 = lshr <3 x i64> %77, %82
  %84 = and <3 x i64> %83, splat (i64 1)
  %85 = load i32, ptr %29, align 4
  %86 = mul i32 3, %85
  %87 = insertelement <3 x i32> poison, i32 %86, i64 0
  %88 = shufflevector <3 x i32> %87, <3 x i32> poison, <3 x i32> zeroinitializer
  %89 = zext <3 x i32> %88 to <3 x i64>
  %90 = and <3 x i64> %89, splat (i64 63)
  %91 = shl <3 x i64> %84, %90
  %92 = load <3 x i64>, ptr %28, align 8
  %93 = or <3 x i64> %92, %91
  store <3 x i64> %93, ptr %28, align 8
  %94 = load i32, ptr %29, align 4
  %95 = add i32 %94, 1
  store i32 %95, ptr %29, align 4
  br label %72, !llvm.loop !12

96:                                               ; preds = %72
  %97 = load <3 x i64>, ptr %28, align 8
  %98 = extractelement <3 x i64> %97, i32 0
  %99 = load <3 x i64>, ptr %28, align 8
  %100 = extractelement <3 x i64> %99, i32 1
  %101 = shl i64 %100, 1
  %102 = or i64 %98, %101
  %103 = load <3 x i64>, ptr %28, align 8
  %104 = extractelement <3 x i64> %103, i32 2
  %105 = shl i64 %104, 2
  %106 = or i64 %102, %105
  store i64 %106, ptr %30, align 8
  %107 = load i64, ptr %30, align 8
  %108 = trunc i64 %107 to i32
  %109 = insertelement <2 x i32> poison, i32 %108, i32 0
  %110 = load i64, ptr %30, align 8
  %111 = lshr i64 %110, 32
  %112 = trunc i64 %111 to i32
  %113 = insertelement <2 x i32> %109, i32 %112, i32 1
  %114 = load <3 x i32>, ptr %26, align 4
  %115 = extractelement <3 x i32> %114, i32 0
  store ptr @_ZL5Codes, ptr %22, align 4
  store i32 %115, ptr %23, align 4
  %116 = load ptr, ptr %22, align 4
  %117 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %116, align 4
  %118 = load i32, ptr %23, align 4
  %119 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %117, i32 %118) [ "convergencectrl"(token %31) ]
  store <2 x i32> %113, ptr %119, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3i32_0_0t.i32(target("dx.RawBuffer", <3 x i32>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIDv3_jE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIDv3_jE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
