; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@_ZL6Bodies = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Bodies\00", align 1
@_ZL5Pulls = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Pulls\00", align 1
@Tile = external hidden addrspace(3) global [4 x <4 x float>], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z7attractRDv3_fS_Dv4_f(ptr noalias noundef nonnull align 4 dereferenceable(12) %0, <3 x float> noundef nofpclass(nan inf) %1, <4 x float> noundef nofpclass(nan inf) %2) #1 {
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca ptr, align 4
  %6 = alloca <3 x float>, align 4
  %7 = alloca <4 x float>, align 4
  %8 = alloca <3 x float>, align 4
  %9 = alloca float, align 4
  store ptr %0, ptr %5, align 4
  store <3 x float> %1, ptr %6, align 4
  store <4 x float> %2, ptr %7, align 4
  %10 = load <4 x float>, ptr %7, align 4
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %12 = load <3 x float>, ptr %6, align 4
  %13 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %11, %12
  store <3 x float> %13, ptr %8, align 4
  %14 = load <3 x float>, ptr %8, align 4
  %15 = load <3 x float>, ptr %8, align 4
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %14, <3 x float> %15)
  %17 = fadd reassoc nnan ninf nsz arcp afn float %16, f0x3C23D70A
  %18 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %17)
  store float %18, ptr %9, align 4
  %19 = load <3 x float>, ptr %8, align 4
  %20 = load <4 x float>, ptr %7, align 4
  %21 = extractelement <4 x float> %20, i32 3
  %22 = load float, ptr %9, align 4
  %23 = fmul reassoc nnan ninf nsz arcp afn float %21, %22
  %24 = load float, ptr %9, align 4
  %25 = fmul reassoc nnan ninf nsz arcp afn float %23, %24
  %26 = load float, ptr %9, align 4
  %27 = fmul reassoc nnan ninf nsz arcp afn float %25, %26
  %28 = insertelement <3 x float> poison, float %27, i64 0
  %29 = shufflevector <3 x float> %28, <3 x float> poison, <3 x i32> zeroinitializer
  %30 = load ptr, ptr %5, align 4, !nonnull !4, !align !5
  %31 = load <3 x float>, ptr %30, align 4
  %32 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %19, <3 x float> %29, <3 x float> %31)
  store <3 x float> %32, ptr %30, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: convergent noinline norecurse
define void @main() #4 {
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
  %28 = alloca ptr, align 4
  %29 = alloca <3 x float>, align 4
  %30 = alloca <4 x float>, align 4
  %31 = alloca <3 x float>, align 4
  %32 = alloca float, align 4
  %33 = alloca <3 x i32>, align 4
  %34 = alloca i32, align 4
  %35 = alloca <3 x float>, align 4
  %36 = alloca <3 x float>, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca <3 x float>, align 4
  %40 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL6Bodies, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %41 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) poison, ptr %41, align 4
  %42 = load i32, ptr %16, align 4, !noalias !6
  %43 = load i32, ptr %17, align 4, !noalias !6
  %44 = load i32, ptr %18, align 4, !noalias !6
  %45 = load i32, ptr %19, align 4, !noalias !6
  %46 = load ptr, ptr %20, align 4, !noalias !6
  %47 = call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %47, ptr %21, align 4, !noalias !6
  store ptr @_ZL6Bodies, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %48 = load ptr, ptr %4, align 4
  %49 = load ptr, ptr %5, align 4, !nonnull !4, !align !5
  %50 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %49, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) %50, ptr %48, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Pulls, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %51 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %51, align 4
  %52 = load i32, ptr %8, align 4, !noalias !9
  %53 = load i32, ptr %9, align 4, !noalias !9
  %54 = load i32, ptr %10, align 4, !noalias !9
  %55 = load i32, ptr %11, align 4, !noalias !9
  %56 = load ptr, ptr %12, align 4, !noalias !9
  %57 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %53, i32 %52, i32 %54, i32 %55, ptr %56)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %57, ptr %14, align 4, !noalias !9
  %58 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %58, ptr %59, align 4, !noalias !9
  store ptr @_ZL5Pulls, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %60 = load ptr, ptr %1, align 4
  %61 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %62 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %61, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %62, ptr %60, align 4
  %63 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %64 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %63, i32 0, i32 1
  %65 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %64, align 4
  %66 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %60, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %65, ptr %66, align 4
  %67 = call i32 @llvm.dx.thread.id(i32 0)
  %68 = insertelement <3 x i32> poison, i32 %67, i64 0
  %69 = call i32 @llvm.dx.thread.id(i32 1)
  %70 = insertelement <3 x i32> %68, i32 %69, i64 1
  %71 = call i32 @llvm.dx.thread.id(i32 2)
  %72 = insertelement <3 x i32> %70, i32 %71, i64 2
  %73 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %72, ptr %33, align 4
  store i32 %73, ptr %34, align 4
  %74 = load <3 x i32>, ptr %33, align 4
  %75 = extractelement <3 x i32> %74, i32 0
  store ptr @_ZL6Bodies, ptr %24, align 4
  store i32 %75, ptr %25, align 4
  %76 = load ptr, ptr %24, align 4
  %77 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %76, align 4
  %78 = load i32, ptr %25, align 4
  %79 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %77, i32 %78) [ "convergencectrl"(token %40) ]
  %80 = load <4 x float>, ptr %79, align 4
  %81 = shufflevector <4 x float> %80, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %81, ptr %35, align 4
  store <3 x float> zeroinitializer, ptr %36, align 4
  store i32 0, ptr %37, align 4
  br label %82

82:                                               ; preds = %133, %0
  %83 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %40) ]
  %84 = load i32, ptr %37, align 4
  %85 = icmp ult i32 %84, 8
  br i1 %85, label %86, label %136

86:                                               ; preds = %82
  %87 = load i32, ptr %37, align 4
  %88 = load i32, ptr %34, align 4
  %89 = add i32 %87, %88
  store ptr @_ZL6Bodies, ptr %26, align 4
  store i32 %89, ptr %27, align 4
  %90 = load ptr, ptr %26, align 4
  %91 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %90, align 4
  %92 = load i32, ptr %27, align 4
  %93 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %91, i32 %92) [ "convergencectrl"(token %83) ]
  %94 = load <4 x float>, ptr %93, align 4
  %95 = load i32, ptr %34, align 4
  %96 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) @Tile, i32 0, i32 %95
  store <4 x float> %94, ptr addrspace(3) %96, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %83) ]
  store i32 0, ptr %38, align 4
  br label %97

97:                                               ; preds = %101, %86
  %98 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %83) ]
  %99 = load i32, ptr %38, align 4
  %100 = icmp ult i32 %99, 4
  br i1 %100, label %101, label %133

101:                                              ; preds = %97
  %102 = load <3 x float>, ptr %36, align 4
  store <3 x float> %102, ptr %39, align 4
  %103 = load <3 x float>, ptr %35, align 4
  %104 = load i32, ptr %38, align 4
  %105 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) @Tile, i32 0, i32 %104
  %106 = load <4 x float>, ptr addrspace(3) %105, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %39, ptr %28, align 4, !noalias !12
  store <3 x float> %103, ptr %29, align 4, !noalias !12
  store <4 x float> %106, ptr %30, align 4, !noalias !12
  %107 = load <4 x float>, ptr %30, align 4, !noalias !12
  %108 = shufflevector <4 x float> %107, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %109 = load <3 x float>, ptr %29, align 4, !noalias !12
  %110 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %108, %109
  store <3 x float> %110, ptr %31, align 4, !noalias !12
  %111 = load <3 x float>, ptr %31, align 4, !noalias !12
  %112 = load <3 x float>, ptr %31, align 4, !noalias !12
  %113 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %111, <3 x float> %112)
  %114 = fadd reassoc nnan ninf nsz arcp afn float %113, f0x3C23D70A
  %115 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %114)
  store float %115, ptr %32, align 4, !noalias !12
  %116 = load <3 x float>, ptr %31, align 4, !noalias !12
  %117 = load <4 x float>, ptr %30, align 4, !noalias !12
  %118 = extractelement <4 x float> %117, i32 3
  %119 = load float, ptr %32, align 4, !noalias !12
  %120 = fmul reassoc nnan ninf nsz arcp afn float %118, %119
  %121 = load float, ptr %32, align 4, !noalias !12
  %122 = fmul reassoc nnan ninf nsz arcp afn float %120, %121
  %123 = load float, ptr %32, align 4, !noalias !12
  %124 = fmul reassoc nnan ninf nsz arcp afn float %122, %123
  %125 = insertelement <3 x float> poison, float %124, i64 0
  %126 = shufflevector <3 x float> %125, <3 x float> poison, <3 x i32> zeroinitializer
  %127 = load ptr, ptr %28, align 4, !noalias !12, !nonnull !4, !align !5
  %128 = load <3 x float>, ptr %127, align 4
  %129 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %116, <3 x float> %126, <3 x float> %128)
  store <3 x float> %129, ptr %127, align 4
  %130 = load <3 x float>, ptr %39, align 4
  store <3 x float> %130, ptr %36, align 4
  %131 = load i32, ptr %38, align 4
  %132 = add i32 %131, 1
  store i32 %132, ptr %38, align 4
  br label %97, !llvm.loop !15

133:                                              ; preds = %97
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %83) ]
  %134 = load i32, ptr %37, align 4
  %135 = add i32 %134, 4
  store i32 %135, ptr %37, align 4
  br label %82, !llvm.loop !18

136:                                              ; preds = %82
  %137 = load <3 x float>, ptr %36, align 4
  %138 = load <3 x i32>, ptr %33, align 4
  %139 = extractelement <3 x i32> %138, i32 0
  store ptr @_ZL5Pulls, ptr %22, align 4
  store i32 %139, ptr %23, align 4
  %140 = load ptr, ptr %22, align 4
  %141 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %140, align 4
  %142 = load i32, ptr %23, align 4
  %143 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %141, i32 %142) [ "convergencectrl"(token %40) ]
  store <3 x float> %137, ptr %143, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{}
!5 = !{i64 4}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc"}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_Z7attractRDv3_fS_Dv4_f: argument 0"}
!14 = distinct !{!14, !"_Z7attractRDv3_fS_Dv4_f"}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.enable"}
!18 = distinct !{!18, !16, !19}
!19 = !{!"llvm.loop.unroll.disable"}
