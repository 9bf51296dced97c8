; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Values = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Values\00", align 1
@_ZL4Kept = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Kept\00", align 1
@_ZL5Count = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Count\00", align 1
@PerWave = external hidden addrspace(3) global [8 x i32], align 4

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
  %17 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca i32, align 4
  %25 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca %"class.hlsl::StructuredBuffer", align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Values, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 0, ptr %28, align 4, !noalias !4
  store i32 1, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store ptr @.str, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %9, align 4
  %47 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %47, align 4
  %48 = load i32, ptr %27, align 4, !noalias !4
  %49 = load i32, ptr %28, align 4, !noalias !4
  %50 = load i32, ptr %29, align 4, !noalias !4
  %51 = load i32, ptr %30, align 4, !noalias !4
  %52 = load ptr, ptr %31, align 4, !noalias !4
  %53 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("dx.RawBuffer", i32, 0, 0) %53, ptr %32, align 4, !noalias !4
  store ptr @_ZL6Values, ptr %7, align 4
  store ptr %32, ptr %8, align 4
  %54 = load ptr, ptr %7, align 4
  %55 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %56 = load target("dx.RawBuffer", i32, 0, 0), ptr %55, align 4
  store target("dx.RawBuffer", i32, 0, 0) %56, ptr %54, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Kept, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store i32 0, ptr %24, align 4, !noalias !9
  store ptr %25, ptr %6, align 4
  %57 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %57, align 4
  %58 = load i32, ptr %19, align 4, !noalias !9
  %59 = load i32, ptr %20, align 4, !noalias !9
  %60 = load i32, ptr %21, align 4, !noalias !9
  %61 = load i32, ptr %22, align 4, !noalias !9
  %62 = load ptr, ptr %23, align 4, !noalias !9
  %63 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("dx.RawBuffer", i32, 1, 0) %63, ptr %25, align 4, !noalias !9
  %64 = load target("dx.RawBuffer", i32, 1, 0), ptr %25, align 4, !noalias !9
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %64, ptr %65, align 4, !noalias !9
  store ptr @_ZL4Kept, ptr %4, align 4
  store ptr %25, ptr %5, align 4
  %66 = load ptr, ptr %4, align 4
  %67 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %68 = load target("dx.RawBuffer", i32, 1, 0), ptr %67, align 4
  store target("dx.RawBuffer", i32, 1, 0) %68, ptr %66, align 4
  %69 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %70 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %69, i32 0, i32 1
  %71 = load target("dx.RawBuffer", i32, 1, 0), ptr %70, align 4
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %66, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %71, ptr %72, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5Count, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %73 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %73, align 4
  %74 = load i32, ptr %11, align 4, !noalias !12
  %75 = load i32, ptr %12, align 4, !noalias !12
  %76 = load i32, ptr %13, align 4, !noalias !12
  %77 = load i32, ptr %14, align 4, !noalias !12
  %78 = load ptr, ptr %15, align 4, !noalias !12
  %79 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %75, i32 %74, i32 %76, i32 %77, ptr %78)
  store target("dx.RawBuffer", i32, 1, 0) %79, ptr %17, align 4, !noalias !12
  %80 = load target("dx.RawBuffer", i32, 1, 0), ptr %17, align 4, !noalias !12
  %81 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %80, ptr %81, align 4, !noalias !12
  store ptr @_ZL5Count, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %82 = load ptr, ptr %1, align 4
  %83 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %84 = load target("dx.RawBuffer", i32, 1, 0), ptr %83, align 4
  store target("dx.RawBuffer", i32, 1, 0) %84, ptr %82, align 4
  %85 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %86 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %85, i32 0, i32 1
  %87 = load target("dx.RawBuffer", i32, 1, 0), ptr %86, align 4
  %88 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %82, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %87, ptr %88, align 4
  %89 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %89, ptr %39, align 4
  %90 = load i32, ptr %39, align 4
  store ptr @_ZL6Values, ptr %37, align 4
  store i32 %90, ptr %38, align 4
  %91 = load ptr, ptr %37, align 4
  %92 = load target("dx.RawBuffer", i32, 0, 0), ptr %91, align 4
  %93 = load i32, ptr %38, align 4
  %94 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %92, i32 %93) [ "convergencectrl"(token %46) ]
  %95 = load i32, ptr %94, align 4
  store i32 %95, ptr %40, align 4
  %96 = load i32, ptr %40, align 4
  %97 = icmp sgt i32 %96, 0
  %98 = zext i1 %97 to i32
  store i32 %98, ptr %41, align 4
  %99 = load i32, ptr %39, align 4
  %100 = call i32 @llvm.dx.wave.get.lane.count() [ "convergencectrl"(token %46) ]
  %101 = udiv i32 %99, %100
  store i32 %101, ptr %42, align 4
  %102 = load i32, ptr %41, align 4
  %103 = icmp ne i32 %102, 0
  %104 = call i32 @llvm.dx.wave.prefix.bit.count(i1 %103) [ "convergencectrl"(token %46) ]
  store i32 %104, ptr %43, align 4
  %105 = load i32, ptr %41, align 4
  %106 = icmp ne i32 %105, 0
  %107 = call i32 @llvm.dx.wave.active.countbits(i1 %106) [ "convergencectrl"(token %46) ]
  store i32 %107, ptr %44, align 4
  %108 = call i1 @llvm.dx.wave.is.first.lane() [ "convergencectrl"(token %46) ]
  br i1 %108, label %109, label %113

109:                                              ; preds = %0
  %110 = load i32, ptr %44, align 4
  %111 = load i32, ptr %42, align 4
  %112 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @PerWave, i32 0, i32 %111
  store i32 %110, ptr addrspace(3) %112, align 4
  br label %113

113:                                              ; preds = %109, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %46) ]
  store i32 0, ptr %45, align 4
  br label %114

114:                                              ; preds = %119, %113
  %115 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %46) ]
  %116 = load i32, ptr %45, align 4
  %117 = load i32, ptr %42, align 4
  %118 = icmp ult i32 %116, %117
  br i1 %118, label %119, label %127

119:                                              ; preds = %114
  %120 = load i32, ptr %45, align 4
  %121 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @PerWave, i32 0, i32 %120
  %122 = load i32, ptr addrspace(3) %121, align 4
  %123 = load i32, ptr %43, align 4
  %124 = add i32 %123, %122
  store i32 %124, ptr %43, align 4
  %125 = load i32, ptr %45, align 4
  %126 = add i32 %125, 1
  store i32 %126, ptr %45, align 4
  br label %114, !llvm.loop !15

127:                                              ; preds = %114
  %128 = load i32, ptr %41, align 4
  %129 = icmp ne i32 %128, 0
  br i1 %129, label %130, label %137

130:                                              ; preds = %127
  %131 = load i32, ptr %40, align 4
  %132 = load i32, ptr %43, align 4
  store ptr @_ZL4Kept, ptr %35, align 4
  store i32 %132, ptr %36, align 4
  %133 = load ptr, ptr %35, align 4
  %134 = load target("dx.RawBuffer", i32, 1, 0), ptr %133, align 4
  %135 = load i32, ptr %36, align 4
  %136 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %134, i32 %135) [ "convergencectrl"(token %46) ]
  store i32 %131, ptr %136, align 4
  br label %137

137:                                              ; preds = %130, %127
  %138 = load i32, ptr %39, align 4
  %139 = icmp eq i32 %138, 31
  br i1 %139, label %140, label %151

140:                                              ; preds = %137
  %141 = load i32, ptr %43, align 4
  %142 = load i32, ptr %41, align 4
  %143 = icmp ne i32 %142, 0
  %144 = zext i1 %143 to i64
  %145 = select i1 %143, i32 1, i32 0
  %146 = add i32 %141, %145
  store ptr @_ZL5Count, ptr %33, align 4
  store i32 0, ptr %34, align 4
  %147 = load ptr, ptr %33, align 4
  %148 = load target("dx.RawBuffer", i32, 1, 0), ptr %147, align 4
  %149 = load i32, ptr %34, align 4
  %150 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %148, i32 %149) [ "convergencectrl"(token %46) ]
  store i32 %146, ptr %150, align 4
  br label %151

151:                                              ; preds = %137, %140
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare i32 @llvm.dx.wave.get.lane.count() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.bit.count(i1) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.active.countbits(i1) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare i1 @llvm.dx.wave.is.first.lane() #3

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
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
