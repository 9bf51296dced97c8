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
@Rows = external hidden addrspace(3) global [2 x [16 x i32]], align 4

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
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Values, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %31 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %31, align 4
  %32 = load i32, ptr %16, align 4, !noalias !4
  %33 = load i32, ptr %17, align 4, !noalias !4
  %34 = load i32, ptr %18, align 4, !noalias !4
  %35 = load i32, ptr %19, align 4, !noalias !4
  %36 = load ptr, ptr %20, align 4, !noalias !4
  %37 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %33, i32 %32, i32 %34, i32 %35, ptr %36)
  store target("dx.RawBuffer", i32, 0, 0) %37, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Values, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %38 = load ptr, ptr %4, align 4
  %39 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %40 = load target("dx.RawBuffer", i32, 0, 0), ptr %39, align 4
  store target("dx.RawBuffer", i32, 0, 0) %40, ptr %38, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Sums, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %41 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %41, align 4
  %42 = load i32, ptr %8, align 4, !noalias !9
  %43 = load i32, ptr %9, align 4, !noalias !9
  %44 = load i32, ptr %10, align 4, !noalias !9
  %45 = load i32, ptr %11, align 4, !noalias !9
  %46 = load ptr, ptr %12, align 4, !noalias !9
  %47 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.RawBuffer", i32, 1, 0) %47, ptr %14, align 4, !noalias !9
  %48 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %48, ptr %49, align 4, !noalias !9
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %50 = load ptr, ptr %1, align 4
  %51 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %52 = load target("dx.RawBuffer", i32, 1, 0), ptr %51, align 4
  store target("dx.RawBuffer", i32, 1, 0) %52, ptr %50, align 4
  %53 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  %55 = load target("dx.RawBuffer", i32, 1, 0), ptr %54, align 4
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %50, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %55, ptr %56, align 4
  %57 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %57, ptr %26, align 4
  store i32 0, ptr %27, align 4
  %58 = load i32, ptr %26, align 4
  store ptr @_ZL6Values, ptr %24, align 4
  store i32 %58, ptr %25, align 4
  %59 = load ptr, ptr %24, align 4
  %60 = load target("dx.RawBuffer", i32, 0, 0), ptr %59, align 4
  %61 = load i32, ptr %25, align 4
  %62 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %60, i32 %61) [ "convergencectrl"(token %30) ]
  %63 = load i32, ptr %62, align 4
  %64 = load i32, ptr %27, align 4
  %65 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %64
  %66 = load i32, ptr %26, align 4
  %67 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %65, i32 0, i32 %66
  store i32 %63, ptr addrspace(3) %67, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %30) ]
  store i32 1, ptr %28, align 4
  br label %68

68:                                               ; preds = %91, %0
  %69 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %30) ]
  %70 = load i32, ptr %28, align 4
  %71 = icmp ult i32 %70, 16
  br i1 %71, label %72, label %101

72:                                               ; preds = %68
  %73 = load i32, ptr %27, align 4
  %74 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %73
  %75 = load i32, ptr %26, align 4
  %76 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %74, i32 0, i32 %75
  %77 = load i32, ptr addrspace(3) %76, align 4
  store i32 %77, ptr %29, align 4
  %78 = load i32, ptr %26, align 4
  %79 = load i32, ptr %28, align 4
  %80 = icmp uge i32 %78, %79
  br i1 %80, label %81, label %91

81:                                               ; preds = %72
  %82 = load i32, ptr %27, align 4
  %83 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %82
  %84 = load i32, ptr %26, align 4
  %85 = load i32, ptr %28, align 4
  %86 = sub i32 %84, %85
  %87 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %83, i32 0, i32 %86
  %88 = load i32, ptr addrspace(3) %87, align 4
  %89 = load i32, ptr %29, align 4
  %90 = add nsw i32 %89, %88
  store i32 %90, ptr %29, align 4
  br label %91

91:                                               ; preds = %81, %72
  %92 = load i32, ptr %27, align 4
  %93 = xor i32 %92, 1
  store i32 %93, ptr %27, align 4
  %94 = load i32, ptr %29, align 4
  %95 = load i32, ptr %27, align 4
  %96 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %95
  %97 = load i32, ptr %26, align 4
  %98 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %96, i32 0, i32 %97
  store i32 %94, ptr addrspace(3) %98, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %99 = load i32, ptr %28, align 4
  %100 = mul i32 %99, 2
  store i32 %100, ptr %28, align 4
  br label %68, !llvm.loop !12

101:                                              ; preds = %68
  %102 = load i32, ptr %27, align 4
  %103 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %102
  %104 = load i32, ptr %26, align 4
  %105 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %103, i32 0, i32 %104
  %106 = load i32, ptr addrspace(3) %105, align 4
  %107 = load i32, ptr %26, align 4
  store ptr @_ZL4Sums, ptr %22, align 4
  store i32 %107, ptr %23, align 4
  %108 = load ptr, ptr %22, align 4
  %109 = load target("dx.RawBuffer", i32, 1, 0), ptr %108, align 4
  %110 = load i32, ptr %23, align 4
  %111 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %109, i32 %110) [ "convergencectrl"(token %30) ]
  store i32 %106, ptr %111, align 4
  ret void
}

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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
