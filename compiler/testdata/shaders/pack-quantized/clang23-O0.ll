; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.4-unknown-shadermodel6.4-compute"

%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }

@_ZL11Activations = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str = private unnamed_addr constant [12 x i8] c"Activations\00", align 1
@_ZL7Weights = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Weights\00", align 1
@_ZL7Outputs = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"Outputs\00", align 1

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
  %8 = alloca ptr, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 4
  %14 = alloca i32, align 4
  %15 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca <3 x i32>, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 0, ptr %22, align 4, !noalias !4
  store i32 0, ptr %23, align 4, !noalias !4
  store i32 1, ptr %24, align 4, !noalias !4
  store i32 0, ptr %25, align 4, !noalias !4
  store ptr @.str, ptr %26, align 4, !noalias !4
  %41 = load i32, ptr %22, align 4, !noalias !4
  %42 = load i32, ptr %23, align 4, !noalias !4
  %43 = load i32, ptr %24, align 4, !noalias !4
  %44 = load i32, ptr %25, align 4, !noalias !4
  %45 = load ptr, ptr %26, align 4, !noalias !4
  %46 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.RawBuffer", i8, 0, 0) %46, ptr %27, align 4, !noalias !4
  store ptr @_ZL11Activations, ptr %4, align 4
  store ptr %27, ptr %5, align 4
  %47 = load ptr, ptr %4, align 4
  %48 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %49 = load target("dx.RawBuffer", i8, 0, 0), ptr %48, align 4
  store target("dx.RawBuffer", i8, 0, 0) %49, ptr %47, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 1, ptr %16, align 4, !noalias !9
  store i32 0, ptr %17, align 4, !noalias !9
  store i32 1, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store ptr @.str.2, ptr %20, align 4, !noalias !9
  %50 = load i32, ptr %16, align 4, !noalias !9
  %51 = load i32, ptr %17, align 4, !noalias !9
  %52 = load i32, ptr %18, align 4, !noalias !9
  %53 = load i32, ptr %19, align 4, !noalias !9
  %54 = load ptr, ptr %20, align 4, !noalias !9
  %55 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %51, i32 %50, i32 %52, i32 %53, ptr %54)
  store target("dx.RawBuffer", i8, 0, 0) %55, ptr %21, align 4, !noalias !9
  store ptr @_ZL7Weights, ptr %6, align 4
  store ptr %21, ptr %7, align 4
  %56 = load ptr, ptr %6, align 4
  %57 = load ptr, ptr %7, align 4, !nonnull !7, !align !8
  %58 = load target("dx.RawBuffer", i8, 0, 0), ptr %57, align 4
  store target("dx.RawBuffer", i8, 0, 0) %58, ptr %56, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL7Outputs, ptr %8, align 4, !noalias !12
  store i32 0, ptr %9, align 4, !noalias !12
  store i32 0, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store ptr @.str.4, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr %15, ptr %3, align 4
  %59 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %59, align 4
  %60 = load i32, ptr %9, align 4, !noalias !12
  %61 = load i32, ptr %10, align 4, !noalias !12
  %62 = load i32, ptr %11, align 4, !noalias !12
  %63 = load i32, ptr %12, align 4, !noalias !12
  %64 = load ptr, ptr %13, align 4, !noalias !12
  %65 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %61, i32 %60, i32 %62, i32 %63, ptr %64)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %65, ptr %15, align 4, !noalias !12
  %66 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %15, align 4, !noalias !12
  %67 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %15, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %66, ptr %67, align 4, !noalias !12
  store ptr @_ZL7Outputs, ptr %1, align 4
  store ptr %15, ptr %2, align 4
  %68 = load ptr, ptr %1, align 4
  %69 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %70 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %69, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %70, ptr %68, align 4
  %71 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %71, i32 0, i32 1
  %73 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %72, align 4
  %74 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %68, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %73, ptr %74, align 4
  %75 = call i32 @llvm.dx.thread.id(i32 0)
  %76 = insertelement <3 x i32> poison, i32 %75, i64 0
  %77 = call i32 @llvm.dx.thread.id(i32 1)
  %78 = insertelement <3 x i32> %76, i32 %77, i64 1
  %79 = call i32 @llvm.dx.thread.id(i32 2)
  %80 = insertelement <3 x i32> %78, i32 %79, i64 2
  store <3 x i32> %80, ptr %34, align 4
  store i32 -100, ptr %35, align 4
  store i32 7, ptr %36, align 4
  store i32 0, ptr %37, align 4
  br label %81

81:                                               ; preds = %85, %0
  %82 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %40) ]
  %83 = load i32, ptr %37, align 4
  %84 = icmp ult i32 %83, 16
  br i1 %84, label %85, label %112

85:                                               ; preds = %81
  %86 = load i32, ptr %37, align 4
  store ptr @_ZL11Activations, ptr %30, align 4
  store i32 %86, ptr %31, align 4
  %87 = load ptr, ptr %30, align 4
  %88 = load target("dx.RawBuffer", i8, 0, 0), ptr %87, align 4
  %89 = load i32, ptr %31, align 4
  %90 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %88, i32 %89) [ "convergencectrl"(token %82) ]
  %91 = load i32, ptr %90, align 4
  store i32 %91, ptr %38, align 4
  %92 = load <3 x i32>, ptr %34, align 4
  %93 = extractelement <3 x i32> %92, i32 0
  %94 = mul i32 %93, 16
  %95 = load i32, ptr %37, align 4
  %96 = add i32 %94, %95
  store ptr @_ZL7Weights, ptr %32, align 4
  store i32 %96, ptr %33, align 4
  %97 = load ptr, ptr %32, align 4
  %98 = load target("dx.RawBuffer", i8, 0, 0), ptr %97, align 4
  %99 = load i32, ptr %33, align 4
  %100 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %98, i32 %99) [ "convergencectrl"(token %82) ]
  %101 = load i32, ptr %100, align 4
  store i32 %101, ptr %39, align 4
  %102 = load i32, ptr %38, align 4
  %103 = load i32, ptr %39, align 4
  %104 = load i32, ptr %35, align 4
  %105 = call i32 @llvm.dx.dot4add.i8packed(i32 %104, i32 %102, i32 %103)
  store i32 %105, ptr %35, align 4
  %106 = load i32, ptr %39, align 4
  %107 = load i32, ptr %39, align 4
  %108 = load i32, ptr %36, align 4
  %109 = call i32 @llvm.dx.dot4add.u8packed(i32 %108, i32 %106, i32 %107)
  store i32 %109, ptr %36, align 4
  %110 = load i32, ptr %37, align 4
  %111 = add i32 %110, 4
  store i32 %111, ptr %37, align 4
  br label %81, !llvm.loop !15

112:                                              ; preds = %81
  %113 = load i32, ptr %35, align 4
  %114 = sdiv i32 %113, 128
  %115 = insertelement <2 x i32> poison, i32 %114, i32 0
  %116 = load i32, ptr %36, align 4
  %117 = insertelement <2 x i32> %115, i32 %116, i32 1
  %118 = load <3 x i32>, ptr %34, align 4
  %119 = extractelement <3 x i32> %118, i32 0
  store ptr @_ZL7Outputs, ptr %28, align 4
  store i32 %119, ptr %29, align 4
  %120 = load ptr, ptr %28, align 4
  %121 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %120, align 4
  %122 = load i32, ptr %29, align 4
  %123 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %121, i32 %122) [ "convergencectrl"(token %40) ]
  store <2 x i32> %117, ptr %123, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.dot4add.i8packed(i32, i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.dot4add.u8packed(i32, i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv2_iE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv2_iE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
