; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }

@_ZL6Source = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@_ZL7Blurred = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Blurred\00", align 1
@Row = external hidden addrspace(3) global [12 x <4 x float>], align 4
@_ZL7Weights = internal constant [3 x float] [float 3.877400e-01, float 2.447700e-01, float 6.136000e-02], align 4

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
  %13 = alloca %"class.hlsl::RWBuffer", align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca ptr, align 4
  %20 = alloca %"class.hlsl::Buffer", align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca i32, align 4
  %25 = alloca <3 x i32>, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca <4 x float>, align 4
  %30 = alloca i32, align 4
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Source, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store ptr %20, ptr %6, align 4
  %32 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %15, align 4, !noalias !4
  %34 = load i32, ptr %16, align 4, !noalias !4
  %35 = load i32, ptr %17, align 4, !noalias !4
  %36 = load i32, ptr %18, align 4, !noalias !4
  %37 = load ptr, ptr %19, align 4, !noalias !4
  %38 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %38, ptr %20, align 4, !noalias !4
  store ptr @_ZL6Source, ptr %4, align 4
  store ptr %20, ptr %5, align 4
  %39 = load ptr, ptr %4, align 4
  %40 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %41 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %40, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Blurred, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %42 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %8, align 4, !noalias !9
  %44 = load i32, ptr %9, align 4, !noalias !9
  %45 = load i32, ptr %10, align 4, !noalias !9
  %46 = load i32, ptr %11, align 4, !noalias !9
  %47 = load ptr, ptr %12, align 4, !noalias !9
  %48 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %48, ptr %13, align 4, !noalias !9
  store ptr @_ZL7Blurred, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %49 = load ptr, ptr %1, align 4
  %50 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %51 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %50, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %51, ptr %49, align 4
  %52 = call i32 @llvm.dx.group.id(i32 0)
  %53 = insertelement <3 x i32> poison, i32 %52, i64 0
  %54 = call i32 @llvm.dx.group.id(i32 1)
  %55 = insertelement <3 x i32> %53, i32 %54, i64 1
  %56 = call i32 @llvm.dx.group.id(i32 2)
  %57 = insertelement <3 x i32> %55, i32 %56, i64 2
  %58 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %57, ptr %25, align 4
  store i32 %58, ptr %26, align 4
  %59 = load <3 x i32>, ptr %25, align 4
  %60 = extractelement <3 x i32> %59, i32 0
  %61 = mul nsw i32 %60, 8
  store i32 %61, ptr %27, align 4
  %62 = load i32, ptr %26, align 4
  store i32 %62, ptr %28, align 4
  br label %63

63:                                               ; preds = %67, %0
  %64 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %31) ]
  %65 = load i32, ptr %28, align 4
  %66 = icmp slt i32 %65, 12
  br i1 %66, label %67, label %82

67:                                               ; preds = %63
  %68 = load i32, ptr %27, align 4
  %69 = load i32, ptr %28, align 4
  %70 = add nsw i32 %68, %69
  %71 = sub nsw i32 %70, 2
  %72 = call i32 @llvm.dx.sclamp.i32(i32 %71, i32 0, i32 15)
  store ptr @_ZL6Source, ptr %23, align 4
  store i32 %72, ptr %24, align 4
  %73 = load ptr, ptr %23, align 4
  %74 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %73, align 4
  %75 = load i32, ptr %24, align 4
  %76 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %74, i32 %75) [ "convergencectrl"(token %64) ]
  %77 = load <4 x float>, ptr %76, align 4
  %78 = load i32, ptr %28, align 4
  %79 = getelementptr inbounds [12 x <4 x float>], ptr addrspace(3) @Row, i32 0, i32 %78
  store <4 x float> %77, ptr addrspace(3) %79, align 4
  %80 = load i32, ptr %28, align 4
  %81 = add nsw i32 %80, 8
  store i32 %81, ptr %28, align 4
  br label %63, !llvm.loop !12

82:                                               ; preds = %63
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %31) ]
  store <4 x float> zeroinitializer, ptr %29, align 4
  store i32 -2, ptr %30, align 4
  br label %83

83:                                               ; preds = %87, %82
  %84 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %31) ]
  %85 = load i32, ptr %30, align 4
  %86 = icmp sle i32 %85, 2
  br i1 %86, label %87, label %104

87:                                               ; preds = %83
  %88 = load i32, ptr %26, align 4
  %89 = add nsw i32 %88, 2
  %90 = load i32, ptr %30, align 4
  %91 = add nsw i32 %89, %90
  %92 = getelementptr inbounds [12 x <4 x float>], ptr addrspace(3) @Row, i32 0, i32 %91
  %93 = load <4 x float>, ptr addrspace(3) %92, align 4
  %94 = load i32, ptr %30, align 4
  %95 = call i32 @llvm.abs.i32(i32 %94, i1 false)
  %96 = getelementptr inbounds [3 x float], ptr @_ZL7Weights, i32 0, i32 %95
  %97 = load float, ptr %96, align 4
  %98 = insertelement <4 x float> poison, float %97, i64 0
  %99 = shufflevector <4 x float> %98, <4 x float> poison, <4 x i32> zeroinitializer
  %100 = load <4 x float>, ptr %29, align 4
  %101 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %93, <4 x float> %99, <4 x float> %100)
  store <4 x float> %101, ptr %29, align 4
  %102 = load i32, ptr %30, align 4
  %103 = add nsw i32 %102, 1
  store i32 %103, ptr %30, align 4
  br label %83, !llvm.loop !14

104:                                              ; preds = %83
  %105 = load <4 x float>, ptr %29, align 4
  %106 = load i32, ptr %27, align 4
  %107 = load i32, ptr %26, align 4
  %108 = add i32 %106, %107
  store ptr @_ZL7Blurred, ptr %21, align 4
  store i32 %108, ptr %22, align 4
  %109 = load ptr, ptr %21, align 4
  %110 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %109, align 4
  %111 = load i32, ptr %22, align 4
  %112 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %110, i32 %111) [ "convergencectrl"(token %31) ]
  store <4 x float> %105, ptr %112, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
