; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }

@_ZL6Source = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@_ZL7Blurred = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Blurred\00", align 1
@Row = hidden addrspace(3) global [12 x <4 x float>] zeroinitializer, align 16
@_ZL7Weights = internal constant [3 x float] [float 0x3FD8D0BB60000000, float 0x3FCF549FA0000000, float 0x3FAF6A9400000000], align 4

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
  %25 = alloca <3 x i32>, align 16
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca <4 x float>, align 16
  %30 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Source, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store ptr %20, ptr %6, align 4
  %31 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %31, align 4
  %32 = load i32, ptr %15, align 4, !noalias !4
  %33 = load i32, ptr %16, align 4, !noalias !4
  %34 = load i32, ptr %17, align 4, !noalias !4
  %35 = load i32, ptr %18, align 4, !noalias !4
  %36 = load ptr, ptr %19, align 4, !noalias !4
  %37 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %33, i32 %32, i32 %34, i32 %35, ptr %36)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %37, ptr %20, align 4, !noalias !4
  store ptr @_ZL6Source, ptr %4, align 4
  store ptr %20, ptr %5, align 4
  %38 = load ptr, ptr %4, align 4
  %39 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %40 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %39, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %40, ptr %38, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Blurred, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %41 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %41, align 4
  %42 = load i32, ptr %8, align 4, !noalias !9
  %43 = load i32, ptr %9, align 4, !noalias !9
  %44 = load i32, ptr %10, align 4, !noalias !9
  %45 = load i32, ptr %11, align 4, !noalias !9
  %46 = load ptr, ptr %12, align 4, !noalias !9
  %47 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %47, ptr %13, align 4, !noalias !9
  store ptr @_ZL7Blurred, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %48 = load ptr, ptr %1, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %50 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %49, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %50, ptr %48, align 4
  %51 = call i32 @llvm.dx.group.id(i32 0)
  %52 = insertelement <3 x i32> poison, i32 %51, i64 0
  %53 = call i32 @llvm.dx.group.id(i32 1)
  %54 = insertelement <3 x i32> %52, i32 %53, i64 1
  %55 = call i32 @llvm.dx.group.id(i32 2)
  %56 = insertelement <3 x i32> %54, i32 %55, i64 2
  %57 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %56, ptr %25, align 16
  store i32 %57, ptr %26, align 4
  %58 = load <3 x i32>, ptr %25, align 16
  %59 = extractelement <3 x i32> %58, i32 0
  %60 = mul nsw i32 %59, 8
  store i32 %60, ptr %27, align 4
  %61 = load i32, ptr %26, align 4
  store i32 %61, ptr %28, align 4
  br label %62

62:                                               ; preds = %65, %0
  %63 = load i32, ptr %28, align 4
  %64 = icmp slt i32 %63, 12
  br i1 %64, label %65, label %80

65:                                               ; preds = %62
  %66 = load i32, ptr %27, align 4
  %67 = load i32, ptr %28, align 4
  %68 = add nsw i32 %66, %67
  %69 = sub nsw i32 %68, 2
  %70 = call i32 @llvm.dx.sclamp.i32(i32 %69, i32 0, i32 15)
  store ptr @_ZL6Source, ptr %23, align 4
  store i32 %70, ptr %24, align 4
  %71 = load ptr, ptr %23, align 4
  %72 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %71, align 4
  %73 = load i32, ptr %24, align 4
  %74 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %72, i32 %73)
  %75 = load <4 x float>, ptr %74, align 16
  %76 = load i32, ptr %28, align 4
  %77 = getelementptr inbounds [12 x <4 x float>], ptr addrspace(3) @Row, i32 0, i32 %76
  store <4 x float> %75, ptr addrspace(3) %77, align 16
  %78 = load i32, ptr %28, align 4
  %79 = add nsw i32 %78, 8
  store i32 %79, ptr %28, align 4
  br label %62, !llvm.loop !12

80:                                               ; preds = %62
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store <4 x float> zeroinitializer, ptr %29, align 16
  store i32 -2, ptr %30, align 4
  br label %81

81:                                               ; preds = %84, %80
  %82 = load i32, ptr %30, align 4
  %83 = icmp sle i32 %82, 2
  br i1 %83, label %84, label %101

84:                                               ; preds = %81
  %85 = load i32, ptr %26, align 4
  %86 = add nsw i32 %85, 2
  %87 = load i32, ptr %30, align 4
  %88 = add nsw i32 %86, %87
  %89 = getelementptr inbounds [12 x <4 x float>], ptr addrspace(3) @Row, i32 0, i32 %88
  %90 = load <4 x float>, ptr addrspace(3) %89, align 16
  %91 = load i32, ptr %30, align 4
  %92 = call i32 @llvm.abs.i32(i32 %91, i1 false)
  %93 = getelementptr inbounds [3 x float], ptr @_ZL7Weights, i32 0, i32 %92
  %94 = load float, ptr %93, align 4
  %95 = insertelement <4 x float> poison, float %94, i64 0
  %96 = shufflevector <4 x float> %95, <4 x float> poison, <4 x i32> zeroinitializer
  %97 = load <4 x float>, ptr %29, align 16
  %98 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %90, <4 x float> %96, <4 x float> %97)
  store <4 x float> %98, ptr %29, align 16
  %99 = load i32, ptr %30, align 4
  %100 = add nsw i32 %99, 1
  store i32 %100, ptr %30, align 4
  br label %81, !llvm.loop !14

101:                                              ; preds = %81
  %102 = load <4 x float>, ptr %29, align 16
  %103 = load i32, ptr %27, align 4
  %104 = load i32, ptr %26, align 4
  %105 = add i32 %103, %104
  store ptr @_ZL7Blurred, ptr %21, align 4
  store i32 %105, ptr %22, align 4
  %106 = load ptr, ptr %21, align 4
  %107 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %106, align 4
  %108 = load i32, ptr %22, align 4
  %109 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %107, i32 %108)
  store <4 x float> %102, ptr %109, align 16
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.abs.i32(i32, i1 immarg) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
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
