; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Transform, 0, 0) }
%struct.Transform = type { <4 x float>, <3 x float> }
%"class.hlsl::StructuredBuffer.0" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@_ZL6Joints = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Joints\00", align 1
@_ZL7Parents = internal global %"class.hlsl::StructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Parents\00", align 1
@_ZL5World = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"World\00", align 1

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
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::StructuredBuffer.0", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::StructuredBuffer", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca <3 x float>, align 4
  %38 = alloca <4 x float>, align 4
  %39 = alloca <3 x float>, align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca <3 x i32>, align 4
  %43 = alloca <3 x float>, align 4
  %44 = alloca i32, align 4
  %45 = alloca %struct.Transform, align 1
  %46 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Joints, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store ptr %31, ptr %9, align 4
  %47 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", %struct.Transform, 0, 0) poison, ptr %47, align 4
  %48 = load i32, ptr %26, align 4, !noalias !4
  %49 = load i32, ptr %27, align 4, !noalias !4
  %50 = load i32, ptr %28, align 4, !noalias !4
  %51 = load i32, ptr %29, align 4, !noalias !4
  %52 = load ptr, ptr %30, align 4, !noalias !4
  %53 = call target("dx.RawBuffer", %struct.Transform, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Transforms_0_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("dx.RawBuffer", %struct.Transform, 0, 0) %53, ptr %31, align 4, !noalias !4
  store ptr @_ZL6Joints, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %54 = load ptr, ptr %7, align 4
  %55 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %56 = load target("dx.RawBuffer", %struct.Transform, 0, 0), ptr %55, align 4
  store target("dx.RawBuffer", %struct.Transform, 0, 0) %56, ptr %54, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Parents, ptr %18, align 4, !noalias !9
  store i32 1, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %6, align 4
  %57 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %57, align 4
  %58 = load i32, ptr %19, align 4, !noalias !9
  %59 = load i32, ptr %20, align 4, !noalias !9
  %60 = load i32, ptr %21, align 4, !noalias !9
  %61 = load i32, ptr %22, align 4, !noalias !9
  %62 = load ptr, ptr %23, align 4, !noalias !9
  %63 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("dx.RawBuffer", i32, 0, 0) %63, ptr %24, align 4, !noalias !9
  store ptr @_ZL7Parents, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %64 = load ptr, ptr %4, align 4
  %65 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %66 = load target("dx.RawBuffer", i32, 0, 0), ptr %65, align 4
  store target("dx.RawBuffer", i32, 0, 0) %66, ptr %64, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5World, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %67 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %67, align 4
  %68 = load i32, ptr %11, align 4, !noalias !12
  %69 = load i32, ptr %12, align 4, !noalias !12
  %70 = load i32, ptr %13, align 4, !noalias !12
  %71 = load i32, ptr %14, align 4, !noalias !12
  %72 = load ptr, ptr %15, align 4, !noalias !12
  %73 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %69, i32 %68, i32 %70, i32 %71, ptr %72)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %73, ptr %17, align 4, !noalias !12
  %74 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %17, align 4, !noalias !12
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %74, ptr %75, align 4, !noalias !12
  store ptr @_ZL5World, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %76 = load ptr, ptr %1, align 4
  %77 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %78 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %77, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %78, ptr %76, align 4
  %79 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  %81 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %80, align 4
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %81, ptr %82, align 4
  %83 = call i32 @llvm.dx.thread.id(i32 0)
  %84 = insertelement <3 x i32> poison, i32 %83, i64 0
  %85 = call i32 @llvm.dx.thread.id(i32 1)
  %86 = insertelement <3 x i32> %84, i32 %85, i64 1
  %87 = call i32 @llvm.dx.thread.id(i32 2)
  %88 = insertelement <3 x i32> %86, i32 %87, i64 2
  store <3 x i32> %88, ptr %42, align 4
  store <3 x float> <float 0.000000e+00, float 5.000000e-01, float 0.000000e+00>, ptr %43, align 4
  %89 = load <3 x i32>, ptr %42, align 4
  %90 = extractelement <3 x i32> %89, i32 0
  store i32 %90, ptr %44, align 4
  br label %91

91:                                               ; preds = %91, %0
  %92 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %46) ]
  %93 = load i32, ptr %44, align 4
  store ptr @_ZL6Joints, ptr %40, align 4
  store i32 %93, ptr %41, align 4
  %94 = load ptr, ptr %40, align 4
  %95 = load target("dx.RawBuffer", %struct.Transform, 0, 0), ptr %94, align 4
  %96 = load i32, ptr %41, align 4
  %97 = call noundef nonnull align 1 dereferenceable(28) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Transforms_0_0t.i32(target("dx.RawBuffer", %struct.Transform, 0, 0) %95, i32 %96) [ "convergencectrl"(token %92) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %45, ptr align 1 %97, i32 28, i1 false)
  %98 = load <3 x float>, ptr %43, align 4
  store ptr %45, ptr %36, align 4
  store <3 x float> %98, ptr %37, align 4
  %99 = load ptr, ptr %36, align 4
  %100 = load <4 x float>, ptr %99, align 1
  %101 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.normalize.v4f32(<4 x float> %100)
  store <4 x float> %101, ptr %38, align 4
  %102 = load <4 x float>, ptr %38, align 4
  %103 = shufflevector <4 x float> %102, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %104 = load <3 x float>, ptr %37, align 4
  %105 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %103, <3 x float> %104)
  %106 = fmul reassoc nnan ninf nsz arcp afn <3 x float> splat (float 2.000000e+00), %105
  store <3 x float> %106, ptr %39, align 4
  %107 = load <3 x float>, ptr %37, align 4
  %108 = load <4 x float>, ptr %38, align 4
  %109 = extractelement <4 x float> %108, i32 3
  %110 = insertelement <3 x float> poison, float %109, i64 0
  %111 = shufflevector <3 x float> %110, <3 x float> poison, <3 x i32> zeroinitializer
  %112 = load <3 x float>, ptr %39, align 4
  %113 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %111, <3 x float> %112, <3 x float> %107)
  %114 = load <4 x float>, ptr %38, align 4
  %115 = shufflevector <4 x float> %114, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %116 = load <3 x float>, ptr %39, align 4
  %117 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %115, <3 x float> %116)
  %118 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %113, %117
  %119 = getelementptr inbounds nuw %struct.Transform, ptr %99, i32 0, i32 1
  %120 = load <3 x float>, ptr %119, align 1
  %121 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %118, %120
  store <3 x float> %121, ptr %43, align 4
  %122 = load i32, ptr %44, align 4
  store ptr @_ZL7Parents, ptr %34, align 4
  store i32 %122, ptr %35, align 4
  %123 = load ptr, ptr %34, align 4
  %124 = load target("dx.RawBuffer", i32, 0, 0), ptr %123, align 4
  %125 = load i32, ptr %35, align 4
  %126 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %124, i32 %125) [ "convergencectrl"(token %92) ]
  %127 = load i32, ptr %126, align 4
  store i32 %127, ptr %44, align 4
  %128 = load i32, ptr %44, align 4
  %129 = icmp sge i32 %128, 0
  br i1 %129, label %91, label %130, !llvm.loop !15

130:                                              ; preds = %91
  %131 = load <3 x float>, ptr %43, align 4
  %132 = load <3 x i32>, ptr %42, align 4
  %133 = extractelement <3 x i32> %132, i32 0
  store ptr @_ZL5World, ptr %32, align 4
  store i32 %133, ptr %33, align 4
  %134 = load ptr, ptr %32, align 4
  %135 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %134, align 4
  %136 = load i32, ptr %33, align 4
  %137 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %135, i32 %136) [ "convergencectrl"(token %46) ]
  store <3 x float> %131, ptr %137, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Transform, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Transforms_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.normalize.v4f32(<4 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Transforms_0_0t.i32(target("dx.RawBuffer", %struct.Transform, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="5,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI9TransformE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI9TransformE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
