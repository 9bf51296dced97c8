; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", float, 0, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }

@_ZL6Scores = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Scores\00", align 1
@_ZL4Best = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Best\00", align 1
@Score = external hidden addrspace(3) global [8 x float], align 4
@Place = external hidden addrspace(3) global [8 x i32], align 4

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
  %21 = alloca float, align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca ptr, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca float, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Scores, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store ptr %20, ptr %6, align 4
  %40 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %40, align 4
  %41 = load i32, ptr %15, align 4, !noalias !4
  %42 = load i32, ptr %16, align 4, !noalias !4
  %43 = load i32, ptr %17, align 4, !noalias !4
  %44 = load i32, ptr %18, align 4, !noalias !4
  %45 = load ptr, ptr %19, align 4, !noalias !4
  %46 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.TypedBuffer", float, 0, 0, 0) %46, ptr %20, align 4, !noalias !4
  store ptr @_ZL6Scores, ptr %4, align 4
  store ptr %20, ptr %5, align 4
  %47 = load ptr, ptr %4, align 4
  %48 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %49 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %48, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %49, ptr %47, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Best, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %50 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %50, align 4
  %51 = load i32, ptr %8, align 4, !noalias !9
  %52 = load i32, ptr %9, align 4, !noalias !9
  %53 = load i32, ptr %10, align 4, !noalias !9
  %54 = load i32, ptr %11, align 4, !noalias !9
  %55 = load ptr, ptr %12, align 4, !noalias !9
  %56 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %52, i32 %51, i32 %53, i32 %54, ptr %55)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %56, ptr %13, align 4, !noalias !9
  store ptr @_ZL4Best, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %57 = load ptr, ptr %1, align 4
  %58 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %59 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %58, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %59, ptr %57, align 4
  %60 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %60, ptr %32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Scores, ptr %30, align 4, !noalias !12
  store ptr %34, ptr %31, align 4, !noalias !12
  %61 = load ptr, ptr %30, align 4, !noalias !12
  %62 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %61, align 4
  %63 = call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0) %62)
  %64 = load ptr, ptr %31, align 4, !noalias !12, !nonnull !7, !align !8
  store i32 %63, ptr %64, align 4
  %65 = load i32, ptr %34, align 4
  store i32 %65, ptr %33, align 4
  store float -3.000000e+38, ptr %35, align 4
  store i32 0, ptr %36, align 4
  %66 = load i32, ptr %32, align 4
  store i32 %66, ptr %37, align 4
  br label %67

67:                                               ; preds = %89, %0
  %68 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %69 = load i32, ptr %37, align 4
  %70 = load i32, ptr %33, align 4
  %71 = icmp ult i32 %69, %70
  br i1 %71, label %72, label %92

72:                                               ; preds = %67
  %73 = load i32, ptr %37, align 4
  store ptr @_ZL6Scores, ptr %26, align 4
  store i32 %73, ptr %27, align 4
  %74 = load ptr, ptr %26, align 4
  %75 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %74, align 4
  %76 = load i32, ptr %27, align 4
  %77 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %75, i32 %76) [ "convergencectrl"(token %68) ]
  %78 = load float, ptr %77, align 4
  %79 = load float, ptr %35, align 4
  %80 = fcmp reassoc nnan ninf nsz arcp afn ogt float %78, %79
  br i1 %80, label %81, label %89

81:                                               ; preds = %72
  %82 = load i32, ptr %37, align 4
  store ptr @_ZL6Scores, ptr %28, align 4
  store i32 %82, ptr %29, align 4
  %83 = load ptr, ptr %28, align 4
  %84 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %83, align 4
  %85 = load i32, ptr %29, align 4
  %86 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %84, i32 %85) [ "convergencectrl"(token %68) ]
  %87 = load float, ptr %86, align 4
  store float %87, ptr %35, align 4
  %88 = load i32, ptr %37, align 4
  store i32 %88, ptr %36, align 4
  br label %89

89:                                               ; preds = %81, %72
  %90 = load i32, ptr %37, align 4
  %91 = add i32 %90, 8
  store i32 %91, ptr %37, align 4
  br label %67, !llvm.loop !15

92:                                               ; preds = %67
  %93 = load float, ptr %35, align 4
  %94 = load i32, ptr %32, align 4
  %95 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @Score, i32 0, i32 %94
  store float %93, ptr addrspace(3) %95, align 4
  %96 = load i32, ptr %36, align 4
  %97 = load i32, ptr %32, align 4
  %98 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @Place, i32 0, i32 %97
  store i32 %96, ptr addrspace(3) %98, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %39) ]
  %99 = load i32, ptr %32, align 4
  %100 = icmp ne i32 %99, 0
  br i1 %100, label %101, label %102

101:                                              ; preds = %92
  br label %135

102:                                              ; preds = %92
  store i32 1, ptr %38, align 4
  br label %103

103:                                              ; preds = %120, %102
  %104 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %105 = load i32, ptr %38, align 4
  %106 = icmp ult i32 %105, 8
  br i1 %106, label %107, label %123

107:                                              ; preds = %103
  %108 = load i32, ptr %38, align 4
  %109 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @Score, i32 0, i32 %108
  %110 = load float, ptr addrspace(3) %109, align 4
  %111 = load float, ptr %35, align 4
  %112 = fcmp reassoc nnan ninf nsz arcp afn ogt float %110, %111
  br i1 %112, label %113, label %120

113:                                              ; preds = %107
  %114 = load i32, ptr %38, align 4
  %115 = getelementptr inbounds nuw [8 x float], ptr addrspace(3) @Score, i32 0, i32 %114
  %116 = load float, ptr addrspace(3) %115, align 4
  store float %116, ptr %35, align 4
  %117 = load i32, ptr %38, align 4
  %118 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @Place, i32 0, i32 %117
  %119 = load i32, ptr addrspace(3) %118, align 4
  store i32 %119, ptr %36, align 4
  br label %120

120:                                              ; preds = %113, %107
  %121 = load i32, ptr %38, align 4
  %122 = add i32 %121, 1
  store i32 %122, ptr %38, align 4
  br label %103, !llvm.loop !17

123:                                              ; preds = %103
  %124 = load i32, ptr %36, align 4
  store ptr @_ZL4Best, ptr %22, align 4
  store i32 0, ptr %23, align 4
  %125 = load ptr, ptr %22, align 4
  %126 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %125, align 4
  %127 = load i32, ptr %23, align 4
  %128 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %126, i32 %127) [ "convergencectrl"(token %39) ]
  store i32 %124, ptr %128, align 4
  %129 = load float, ptr %35, align 4
  store float %129, ptr %21, align 4
  %130 = load i32, ptr %21, align 4
  store ptr @_ZL4Best, ptr %24, align 4
  store i32 1, ptr %25, align 4
  %131 = load ptr, ptr %24, align 4
  %132 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %131, align 4
  %133 = load i32, ptr %25, align 4
  %134 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %132, i32 %133) [ "convergencectrl"(token %39) ]
  store i32 %130, ptr %134, align 4
  br label %135

135:                                              ; preds = %101, %123
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_f32_0_0_0t(target("dx.TypedBuffer", float, 0, 0, 0)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl6BufferIfE13GetDimensionsERj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl6BufferIfE13GetDimensionsERj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
