; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Values = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@_ZL4Sums = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Partial = hidden addrspace(3) global [16 x i32] zeroinitializer, align 4

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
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
  %28 = alloca <3 x i32>, align 16
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Values, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %32 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %16, align 4, !noalias !4
  %34 = load i32, ptr %17, align 4, !noalias !4
  %35 = load i32, ptr %18, align 4, !noalias !4
  %36 = load i32, ptr %19, align 4, !noalias !4
  %37 = load ptr, ptr %20, align 4, !noalias !4
  %38 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", i32, 0, 0) %38, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Values, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %39 = load ptr, ptr %4, align 4
  %40 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %41 = load target("dx.RawBuffer", i32, 0, 0), ptr %40, align 4
  store target("dx.RawBuffer", i32, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Sums, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %42 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %8, align 4, !noalias !9
  %44 = load i32, ptr %9, align 4, !noalias !9
  %45 = load i32, ptr %10, align 4, !noalias !9
  %46 = load i32, ptr %11, align 4, !noalias !9
  %47 = load ptr, ptr %12, align 4, !noalias !9
  %48 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.RawBuffer", i32, 1, 0) %48, ptr %14, align 4, !noalias !9
  %49 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %49, ptr %50, align 4, !noalias !9
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %51 = load ptr, ptr %1, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %53 = load target("dx.RawBuffer", i32, 1, 0), ptr %52, align 4
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %51, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  %56 = load target("dx.RawBuffer", i32, 1, 0), ptr %55, align 4
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %56, ptr %57, align 4
  %58 = call i32 @llvm.dx.group.id(i32 0)
  %59 = insertelement <3 x i32> poison, i32 %58, i64 0
  %60 = call i32 @llvm.dx.group.id(i32 1)
  %61 = insertelement <3 x i32> %59, i32 %60, i64 1
  %62 = call i32 @llvm.dx.group.id(i32 2)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 2
  %64 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %63, ptr %28, align 16
  store i32 %64, ptr %29, align 4
  %65 = load <3 x i32>, ptr %28, align 16
  %66 = extractelement <3 x i32> %65, i32 0
  %67 = mul i32 %66, 32
  %68 = load i32, ptr %29, align 4
  %69 = add i32 %67, %68
  store i32 %69, ptr %30, align 4
  %70 = load i32, ptr %30, align 4
  store ptr @_ZL6Values, ptr %24, align 4
  store i32 %70, ptr %25, align 4
  %71 = load ptr, ptr %24, align 4
  %72 = load target("dx.RawBuffer", i32, 0, 0), ptr %71, align 4
  %73 = load i32, ptr %25, align 4
  %74 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %72, i32 %73)
  %75 = load i32, ptr %74, align 4
  %76 = load i32, ptr %30, align 4
  %77 = add i32 %76, 16
  store ptr @_ZL6Values, ptr %26, align 4
  store i32 %77, ptr %27, align 4
  %78 = load ptr, ptr %26, align 4
  %79 = load target("dx.RawBuffer", i32, 0, 0), ptr %78, align 4
  %80 = load i32, ptr %27, align 4
  %81 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %79, i32 %80)
  %82 = load i32, ptr %81, align 4
  %83 = add i32 %75, %82
  %84 = load i32, ptr %29, align 4
  %85 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %84
  store i32 %83, ptr addrspace(3) %85, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 8, ptr %31, align 4
  br label %86

86:                                               ; preds = %103, %0
  %87 = load i32, ptr %31, align 4
  %88 = icmp ugt i32 %87, 0
  br i1 %88, label %89, label %106

89:                                               ; preds = %86
  %90 = load i32, ptr %29, align 4
  %91 = load i32, ptr %31, align 4
  %92 = icmp ult i32 %90, %91
  br i1 %92, label %93, label %103

93:                                               ; preds = %89
  %94 = load i32, ptr %29, align 4
  %95 = load i32, ptr %31, align 4
  %96 = add i32 %94, %95
  %97 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %96
  %98 = load i32, ptr addrspace(3) %97, align 4
  %99 = load i32, ptr %29, align 4
  %100 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Partial, i32 0, i32 %99
  %101 = load i32, ptr addrspace(3) %100, align 4
  %102 = add i32 %101, %98
  store i32 %102, ptr addrspace(3) %100, align 4
  br label %103

103:                                              ; preds = %93, %89
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %104 = load i32, ptr %31, align 4
  %105 = lshr i32 %104, 1
  store i32 %105, ptr %31, align 4
  br label %86, !llvm.loop !12

106:                                              ; preds = %86
  %107 = load i32, ptr %29, align 4
  %108 = icmp eq i32 %107, 0
  br i1 %108, label %109, label %117

109:                                              ; preds = %106
  %110 = load i32, ptr addrspace(3) @Partial, align 4
  %111 = load <3 x i32>, ptr %28, align 16
  %112 = extractelement <3 x i32> %111, i32 0
  store ptr @_ZL4Sums, ptr %22, align 4
  store i32 %112, ptr %23, align 4
  %113 = load ptr, ptr %22, align 4
  %114 = load target("dx.RawBuffer", i32, 1, 0), ptr %113, align 4
  %115 = load i32, ptr %23, align 4
  %116 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %114, i32 %115)
  store i32 %110, ptr %116, align 4
  br label %117

117:                                              ; preds = %106, %109
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
