; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Values = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@_ZL4Sums = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Partial = external hidden addrspace(3) global [16 x i32], align 4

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
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Values, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %33 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %33, align 4
  %34 = load i32, ptr %16, align 4, !noalias !4
  %35 = load i32, ptr %17, align 4, !noalias !4
  %36 = load i32, ptr %18, align 4, !noalias !4
  %37 = load i32, ptr %19, align 4, !noalias !4
  %38 = load ptr, ptr %20, align 4, !noalias !4
  %39 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %35, i32 %34, i32 %36, i32 %37, ptr %38)
  store target("dx.RawBuffer", i32, 0, 0) %39, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Values, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %40 = load ptr, ptr %4, align 4
  %41 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %42 = load target("dx.RawBuffer", i32, 0, 0), ptr %41, align 4
  store target("dx.RawBuffer", i32, 0, 0) %42, ptr %40, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Sums, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %43 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %43, align 4
  %44 = load i32, ptr %8, align 4, !noalias !9
  %45 = load i32, ptr %9, align 4, !noalias !9
  %46 = load i32, ptr %10, align 4, !noalias !9
  %47 = load i32, ptr %11, align 4, !noalias !9
  %48 = load ptr, ptr %12, align 4, !noalias !9
  %49 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("dx.RawBuffer", i32, 1, 0) %49, ptr %14, align 4, !noalias !9
  %50 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %51 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %50, ptr %51, align 4, !noalias !9
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %52 = load ptr, ptr %1, align 4
  %53 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %54 = load target("dx.RawBuffer", i32, 1, 0), ptr %53, align 4
  store target("dx.RawBuffer", i32, 1, 0) %54, ptr %52, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  %57 = load target("dx.RawBuffer", i32, 1, 0), ptr %56, align 4
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %52, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %57, ptr %58, align 4
  %59 = call i32 @llvm.dx.group.id(i32 0)
  %60 = insertelement <3 x i32> poison, i32 %59, i64 0
  %61 = call i32 @llvm.dx.group.id(i32 1)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 1
  %63 = call i32 @llvm.dx.group.id(i32 2)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 2
  %65 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %64, ptr %28, align 4
  store i32 %65, ptr %29, align 4
  %66 = load <3 x i32>, ptr %28, align 4
  %67 = extractelement <3 x i32> %66, i32 0
  %68 = mul i32 %67, 32
  %69 = load i32, ptr %29, align 4
  %70 = add i32 %68, %69
  store i32 %70, ptr %30, align 4
  %71 = load i32, ptr %30, align 4
  store ptr @_ZL6Values, ptr %24, align 4
  store i32 %71, ptr %25, align 4
  %72 = load ptr, ptr %24, align 4
  %73 = load target("dx.RawBuffer", i32, 0, 0), ptr %72, align 4
  %74 = load i32, ptr %25, align 4
  %75 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %73, i32 %74) [ "convergencectrl"(token %32) ]
  %76 = load i32, ptr %75, align 4
  %77 = load i32, ptr %30, align 4
  %78 = add i32 %77, 16
  store ptr @_ZL6Values, ptr %26, align 4
  store i32 %78, ptr %27, align 4
  %79 = load ptr, ptr %26, align 4
  %80 = load target("dx.RawBuffer", i32, 0, 0), ptr %79, align 4
  %81 = load i32, ptr %27, align 4
  %82 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %80, i32 %81) [ "convergencectrl"(token %32) ]
  %83 = load i32, ptr %82, align 4
  %84 = add i32 %76, %83
  %85 = load i32, ptr %29, align 4
  %86 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %85
  store i32 %84, ptr addrspace(3) %86, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %32) ]
  store i32 8, ptr %31, align 4
  br label %87

87:                                               ; preds = %105, %0
  %88 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %32) ]
  %89 = load i32, ptr %31, align 4
  %90 = icmp ugt i32 %89, 0
  br i1 %90, label %91, label %108

91:                                               ; preds = %87
  %92 = load i32, ptr %29, align 4
  %93 = load i32, ptr %31, align 4
  %94 = icmp ult i32 %92, %93
  br i1 %94, label %95, label %105

95:                                               ; preds = %91
  %96 = load i32, ptr %29, align 4
  %97 = load i32, ptr %31, align 4
  %98 = add i32 %96, %97
  %99 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %98
  %100 = load i32, ptr addrspace(3) %99, align 4
  %101 = load i32, ptr %29, align 4
  %102 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %101
  %103 = load i32, ptr addrspace(3) %102, align 4
  %104 = add i32 %103, %100
  store i32 %104, ptr addrspace(3) %102, align 4
  br label %105

105:                                              ; preds = %95, %91
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %88) ]
  %106 = load i32, ptr %31, align 4
  %107 = lshr i32 %106, 1
  store i32 %107, ptr %31, align 4
  br label %87, !llvm.loop !12

108:                                              ; preds = %87
  %109 = load i32, ptr %29, align 4
  %110 = icmp eq i32 %109, 0
  br i1 %110, label %111, label %119

111:                                              ; preds = %108
  %112 = load i32, ptr addrspace(3) @Partial, align 4
  %113 = load <3 x i32>, ptr %28, align 4
  %114 = extractelement <3 x i32> %113, i32 0
  store ptr @_ZL4Sums, ptr %22, align 4
  store i32 %114, ptr %23, align 4
  %115 = load ptr, ptr %22, align 4
  %116 = load target("dx.RawBuffer", i32, 1, 0), ptr %115, align 4
  %117 = load i32, ptr %23, align 4
  %118 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %116, i32 %117) [ "convergencectrl"(token %32) ]
  store i32 %112, ptr %118, align 4
  br label %119

119:                                              ; preds = %108, %111
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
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
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
