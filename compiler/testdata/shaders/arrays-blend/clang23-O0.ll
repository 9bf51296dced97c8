; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }

@_ZL5Order = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Order\00", align 1
@_ZL7Blended = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Blended\00", align 1
@Layers.str = private unnamed_addr constant [7 x i8] c"Layers\00", align 1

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
  %20 = alloca %"class.hlsl::StructuredBuffer", align 4
  %21 = alloca ptr, align 4
  %22 = alloca ptr, align 4
  %23 = alloca ptr, align 4
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca %"class.hlsl::Buffer", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca %"class.hlsl::Buffer", align 4
  %49 = alloca <3 x i32>, align 4
  %50 = alloca <4 x float>, align 4
  %51 = alloca %"class.hlsl::Buffer", align 4
  %52 = alloca i32, align 4
  %53 = alloca <4 x float>, align 4
  %54 = alloca %"class.hlsl::Buffer", align 4
  %55 = alloca <3 x float>, align 4
  %56 = alloca <3 x float>, align 4
  %57 = alloca <3 x float>, align 4
  %58 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Order, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store ptr %20, ptr %6, align 4
  %59 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %59, align 4
  %60 = load i32, ptr %15, align 4, !noalias !4
  %61 = load i32, ptr %16, align 4, !noalias !4
  %62 = load i32, ptr %17, align 4, !noalias !4
  %63 = load i32, ptr %18, align 4, !noalias !4
  %64 = load ptr, ptr %19, align 4, !noalias !4
  %65 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %61, i32 %60, i32 %62, i32 %63, ptr %64)
  store target("dx.RawBuffer", i32, 0, 0) %65, ptr %20, align 4, !noalias !4
  store ptr @_ZL5Order, ptr %4, align 4
  store ptr %20, ptr %5, align 4
  %66 = load ptr, ptr %4, align 4
  %67 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %68 = load target("dx.RawBuffer", i32, 0, 0), ptr %67, align 4
  store target("dx.RawBuffer", i32, 0, 0) %68, ptr %66, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Blended, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %69 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %69, align 4
  %70 = load i32, ptr %8, align 4, !noalias !9
  %71 = load i32, ptr %9, align 4, !noalias !9
  %72 = load i32, ptr %10, align 4, !noalias !9
  %73 = load i32, ptr %11, align 4, !noalias !9
  %74 = load ptr, ptr %12, align 4, !noalias !9
  %75 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %71, i32 %70, i32 %72, i32 %73, ptr %74)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %75, ptr %13, align 4, !noalias !9
  store ptr @_ZL7Blended, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %76 = load ptr, ptr %1, align 4
  %77 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %78 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %77, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %78, ptr %76, align 4
  %79 = call i32 @llvm.dx.thread.id(i32 0)
  %80 = insertelement <3 x i32> poison, i32 %79, i64 0
  %81 = call i32 @llvm.dx.thread.id(i32 1)
  %82 = insertelement <3 x i32> %80, i32 %81, i64 1
  %83 = call i32 @llvm.dx.thread.id(i32 2)
  %84 = insertelement <3 x i32> %82, i32 %83, i64 2
  store <3 x i32> %84, ptr %49, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %51, ptr %35, align 4, !noalias !12
  store i32 1, ptr %36, align 4, !noalias !12
  store i32 0, ptr %37, align 4, !noalias !12
  store i32 3, ptr %38, align 4, !noalias !12
  store i32 0, ptr %39, align 4, !noalias !12
  store ptr @Layers.str, ptr %40, align 4, !noalias !12
  store ptr %41, ptr %26, align 4
  %85 = load ptr, ptr %26, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %85, align 4
  %86 = load i32, ptr %36, align 4, !noalias !12
  %87 = load i32, ptr %37, align 4, !noalias !12
  %88 = load i32, ptr %38, align 4, !noalias !12
  %89 = load i32, ptr %39, align 4, !noalias !12
  %90 = load ptr, ptr %40, align 4, !noalias !12
  %91 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %87, i32 %86, i32 %88, i32 %89, ptr %90)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %91, ptr %41, align 4, !noalias !12
  store ptr %51, ptr %23, align 4
  store ptr %41, ptr %24, align 4
  %92 = load ptr, ptr %23, align 4
  %93 = load ptr, ptr %24, align 4, !nonnull !7, !align !8
  %94 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %93, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %94, ptr %92, align 4
  %95 = load <3 x i32>, ptr %49, align 4
  %96 = extractelement <3 x i32> %95, i32 0
  %97 = sub i32 3, %96
  store ptr %51, ptr %31, align 4
  store i32 %97, ptr %32, align 4
  %98 = load ptr, ptr %31, align 4
  %99 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %98, align 4
  %100 = load i32, ptr %32, align 4
  %101 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %99, i32 %100) [ "convergencectrl"(token %58) ]
  %102 = load <4 x float>, ptr %101, align 4
  store <4 x float> %102, ptr %50, align 4
  store i32 0, ptr %52, align 4
  br label %103

103:                                              ; preds = %107, %0
  %104 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %58) ]
  %105 = load i32, ptr %52, align 4
  %106 = icmp ult i32 %105, 2
  br i1 %106, label %107, label %178

107:                                              ; preds = %103
  %108 = load <3 x i32>, ptr %49, align 4
  %109 = extractelement <3 x i32> %108, i32 0
  %110 = mul i32 2, %109
  %111 = load i32, ptr %52, align 4
  %112 = add i32 %110, %111
  store ptr @_ZL5Order, ptr %29, align 4
  store i32 %112, ptr %30, align 4
  %113 = load ptr, ptr %29, align 4
  %114 = load target("dx.RawBuffer", i32, 0, 0), ptr %113, align 4
  %115 = load i32, ptr %30, align 4
  %116 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %114, i32 %115) [ "convergencectrl"(token %104) ]
  %117 = load i32, ptr %116, align 4
  %118 = call i32 @llvm.dx.resource.nonuniformindex(i32 %117)
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr %54, ptr %42, align 4, !noalias !15
  store i32 1, ptr %43, align 4, !noalias !15
  store i32 0, ptr %44, align 4, !noalias !15
  store i32 3, ptr %45, align 4, !noalias !15
  store i32 %118, ptr %46, align 4, !noalias !15
  store ptr @Layers.str, ptr %47, align 4, !noalias !15
  store ptr %48, ptr %25, align 4
  %119 = load ptr, ptr %25, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %119, align 4
  %120 = load i32, ptr %43, align 4, !noalias !15
  %121 = load i32, ptr %44, align 4, !noalias !15
  %122 = load i32, ptr %45, align 4, !noalias !15
  %123 = load i32, ptr %46, align 4, !noalias !15
  %124 = load ptr, ptr %47, align 4, !noalias !15
  %125 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %121, i32 %120, i32 %122, i32 %123, ptr %124)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %125, ptr %48, align 4, !noalias !15
  store ptr %54, ptr %21, align 4
  store ptr %48, ptr %22, align 4
  %126 = load ptr, ptr %21, align 4
  %127 = load ptr, ptr %22, align 4, !nonnull !7, !align !8
  %128 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %127, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %128, ptr %126, align 4
  %129 = load <3 x i32>, ptr %49, align 4
  %130 = extractelement <3 x i32> %129, i32 0
  store ptr %54, ptr %33, align 4
  store i32 %130, ptr %34, align 4
  %131 = load ptr, ptr %33, align 4
  %132 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %131, align 4
  %133 = load i32, ptr %34, align 4
  %134 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %132, i32 %133) [ "convergencectrl"(token %104) ]
  %135 = load <4 x float>, ptr %134, align 4
  store <4 x float> %135, ptr %53, align 4
  %136 = load <4 x float>, ptr %53, align 4
  %137 = shufflevector <4 x float> %136, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %138 = load <4 x float>, ptr %53, align 4
  %139 = extractelement <4 x float> %138, i32 3
  %140 = insertelement <3 x float> poison, float %139, i64 0
  %141 = shufflevector <3 x float> %140, <3 x float> poison, <3 x i32> zeroinitializer
  %142 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %137, %141
  store <3 x float> %142, ptr %55, align 4
  %143 = load <3 x float>, ptr %55, align 4
  %144 = extractelement <3 x float> %143, i64 0
  %145 = insertelement <4 x float> poison, float %144, i32 0
  %146 = load <4 x float>, ptr %53, align 4
  %147 = shufflevector <4 x float> %146, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %148 = load <4 x float>, ptr %53, align 4
  %149 = extractelement <4 x float> %148, i32 3
  %150 = insertelement <3 x float> poison, float %149, i64 0
  %151 = shufflevector <3 x float> %150, <3 x float> poison, <3 x i32> zeroinitializer
  %152 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %147, %151
  store <3 x float> %152, ptr %56, align 4
  %153 = load <3 x float>, ptr %56, align 4
  %154 = extractelement <3 x float> %153, i64 1
  %155 = insertelement <4 x float> %145, float %154, i32 1
  %156 = load <4 x float>, ptr %53, align 4
  %157 = shufflevector <4 x float> %156, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %158 = load <4 x float>, ptr %53, align 4
  %159 = extractelement <4 x float> %158, i32 3
  %160 = insertelement <3 x float> poison, float %159, i64 0
  %161 = shufflevector <3 x float> %160, <3 x float> poison, <3 x i32> zeroinitializer
  %162 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %157, %161
  store <3 x float> %162, ptr %57, align 4
  %163 = load <3 x float>, ptr %57, align 4
  %164 = extractelement <3 x float> %163, i64 2
  %165 = insertelement <4 x float> %155, float %164, i32 2
  %166 = load <4 x float>, ptr %53, align 4
  %167 = extractelement <4 x float> %166, i32 3
  %168 = insertelement <4 x float> %165, float %167, i32 3
  %169 = load <4 x float>, ptr %50, align 4
  %170 = load <4 x float>, ptr %53, align 4
  %171 = extractelement <4 x float> %170, i32 3
  %172 = fsub reassoc nnan ninf nsz arcp afn float 1.000000e+00, %171
  %173 = insertelement <4 x float> poison, float %172, i64 0
  %174 = shufflevector <4 x float> %173, <4 x float> poison, <4 x i32> zeroinitializer
  %175 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %169, <4 x float> %174, <4 x float> %168)
  store <4 x float> %175, ptr %50, align 4
  %176 = load i32, ptr %52, align 4
  %177 = add i32 %176, 1
  store i32 %177, ptr %52, align 4
  br label %103, !llvm.loop !18

178:                                              ; preds = %103
  %179 = load <4 x float>, ptr %50, align 4
  %180 = load <3 x i32>, ptr %49, align 4
  %181 = extractelement <3 x i32> %180, i32 0
  store ptr @_ZL7Blended, ptr %27, align 4
  store i32 %181, ptr %28, align 4
  %182 = load ptr, ptr %27, align 4
  %183 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %182, align 4
  %184 = load i32, ptr %28, align 4
  %185 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %183, i32 %184) [ "convergencectrl"(token %58) ]
  store <4 x float> %179, ptr %185, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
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
!10 = distinct !{!10, !11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc"}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
