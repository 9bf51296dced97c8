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
@Rows = hidden addrspace(3) global [2 x [16 x i32]] zeroinitializer, align 4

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
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Values, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %30 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %30, align 4
  %31 = load i32, ptr %16, align 4, !noalias !4
  %32 = load i32, ptr %17, align 4, !noalias !4
  %33 = load i32, ptr %18, align 4, !noalias !4
  %34 = load i32, ptr %19, align 4, !noalias !4
  %35 = load ptr, ptr %20, align 4, !noalias !4
  %36 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %32, i32 %31, i32 %33, i32 %34, ptr %35)
  store target("dx.RawBuffer", i32, 0, 0) %36, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Values, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %37 = load ptr, ptr %4, align 4
  %38 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %39 = load target("dx.RawBuffer", i32, 0, 0), ptr %38, align 4
  store target("dx.RawBuffer", i32, 0, 0) %39, ptr %37, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Sums, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %40 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %40, align 4
  %41 = load i32, ptr %8, align 4, !noalias !9
  %42 = load i32, ptr %9, align 4, !noalias !9
  %43 = load i32, ptr %10, align 4, !noalias !9
  %44 = load i32, ptr %11, align 4, !noalias !9
  %45 = load ptr, ptr %12, align 4, !noalias !9
  %46 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.RawBuffer", i32, 1, 0) %46, ptr %14, align 4, !noalias !9
  %47 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %48 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %47, ptr %48, align 4, !noalias !9
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %49 = load ptr, ptr %1, align 4
  %50 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %51 = load target("dx.RawBuffer", i32, 1, 0), ptr %50, align 4
  store target("dx.RawBuffer", i32, 1, 0) %51, ptr %49, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %52, i32 0, i32 1
  %54 = load target("dx.RawBuffer", i32, 1, 0), ptr %53, align 4
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %49, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %54, ptr %55, align 4
  %56 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %56, ptr %26, align 4
  store i32 0, ptr %27, align 4
  %57 = load i32, ptr %26, align 4
  store ptr @_ZL6Values, ptr %24, align 4
  store i32 %57, ptr %25, align 4
  %58 = load ptr, ptr %24, align 4
  %59 = load target("dx.RawBuffer", i32, 0, 0), ptr %58, align 4
  %60 = load i32, ptr %25, align 4
  %61 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %59, i32 %60)
  %62 = load i32, ptr %61, align 4
  %63 = load i32, ptr %27, align 4
  %64 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %63
  %65 = load i32, ptr %26, align 4
  %66 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %64, i32 0, i32 %65
  store i32 %62, ptr addrspace(3) %66, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 1, ptr %28, align 4
  br label %67

67:                                               ; preds = %89, %0
  %68 = load i32, ptr %28, align 4
  %69 = icmp ult i32 %68, 16
  br i1 %69, label %70, label %99

70:                                               ; preds = %67
  %71 = load i32, ptr %27, align 4
  %72 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %71
  %73 = load i32, ptr %26, align 4
  %74 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %72, i32 0, i32 %73
  %75 = load i32, ptr addrspace(3) %74, align 4
  store i32 %75, ptr %29, align 4
  %76 = load i32, ptr %26, align 4
  %77 = load i32, ptr %28, align 4
  %78 = icmp uge i32 %76, %77
  br i1 %78, label %79, label %89

79:                                               ; preds = %70
  %80 = load i32, ptr %27, align 4
  %81 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %80
  %82 = load i32, ptr %26, align 4
  %83 = load i32, ptr %28, align 4
  %84 = sub i32 %82, %83
  %85 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %81, i32 0, i32 %84
  %86 = load i32, ptr addrspace(3) %85, align 4
  %87 = load i32, ptr %29, align 4
  %88 = add nsw i32 %87, %86
  store i32 %88, ptr %29, align 4
  br label %89

89:                                               ; preds = %79, %70
  %90 = load i32, ptr %27, align 4
  %91 = xor i32 %90, 1
  store i32 %91, ptr %27, align 4
  %92 = load i32, ptr %29, align 4
  %93 = load i32, ptr %27, align 4
  %94 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %93
  %95 = load i32, ptr %26, align 4
  %96 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %94, i32 0, i32 %95
  store i32 %92, ptr addrspace(3) %96, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %97 = load i32, ptr %28, align 4
  %98 = mul i32 %97, 2
  store i32 %98, ptr %28, align 4
  br label %67, !llvm.loop !12

99:                                               ; preds = %67
  %100 = load i32, ptr %27, align 4
  %101 = getelementptr inbounds nuw [2 x [16 x i32]], ptr addrspace(3) @Rows, i32 0, i32 %100
  %102 = load i32, ptr %26, align 4
  %103 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) %101, i32 0, i32 %102
  %104 = load i32, ptr addrspace(3) %103, align 4
  %105 = load i32, ptr %26, align 4
  store ptr @_ZL4Sums, ptr %22, align 4
  store i32 %105, ptr %23, align 4
  %106 = load ptr, ptr %22, align 4
  %107 = load target("dx.RawBuffer", i32, 1, 0), ptr %106, align 4
  %108 = load i32, ptr %23, align 4
  %109 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %107, i32 %108)
  store i32 %104, ptr %109, align 4
  ret void
}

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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
