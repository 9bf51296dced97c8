; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL1A = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@_ZL1B = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [2 x i8] c"B\00", align 1
@_ZL7Product = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"Product\00", align 1
@TileA = external hidden addrspace(3) global [2 x [2 x i32]], align 4
@TileB = external hidden addrspace(3) global [2 x [2 x i32]], align 4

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
  %24 = alloca %"class.hlsl::StructuredBuffer", align 4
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
  %37 = alloca i32, align 4
  %38 = alloca <3 x i32>, align 4
  %39 = alloca <3 x i32>, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL1A, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store ptr %31, ptr %8, align 4
  %44 = load ptr, ptr %8, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %44, align 4
  %45 = load i32, ptr %26, align 4, !noalias !4
  %46 = load i32, ptr %27, align 4, !noalias !4
  %47 = load i32, ptr %28, align 4, !noalias !4
  %48 = load i32, ptr %29, align 4, !noalias !4
  %49 = load ptr, ptr %30, align 4, !noalias !4
  %50 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.RawBuffer", i32, 0, 0) %50, ptr %31, align 4, !noalias !4
  store ptr @_ZL1A, ptr %4, align 4
  store ptr %31, ptr %5, align 4
  %51 = load ptr, ptr %4, align 4
  %52 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %53 = load target("dx.RawBuffer", i32, 0, 0), ptr %52, align 4
  store target("dx.RawBuffer", i32, 0, 0) %53, ptr %51, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL1B, ptr %18, align 4, !noalias !9
  store i32 1, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %9, align 4
  %54 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %54, align 4
  %55 = load i32, ptr %19, align 4, !noalias !9
  %56 = load i32, ptr %20, align 4, !noalias !9
  %57 = load i32, ptr %21, align 4, !noalias !9
  %58 = load i32, ptr %22, align 4, !noalias !9
  %59 = load ptr, ptr %23, align 4, !noalias !9
  %60 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("dx.RawBuffer", i32, 0, 0) %60, ptr %24, align 4, !noalias !9
  store ptr @_ZL1B, ptr %6, align 4
  store ptr %24, ptr %7, align 4
  %61 = load ptr, ptr %6, align 4
  %62 = load ptr, ptr %7, align 4, !nonnull !7, !align !8
  %63 = load target("dx.RawBuffer", i32, 0, 0), ptr %62, align 4
  store target("dx.RawBuffer", i32, 0, 0) %63, ptr %61, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL7Product, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %64 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %64, align 4
  %65 = load i32, ptr %11, align 4, !noalias !12
  %66 = load i32, ptr %12, align 4, !noalias !12
  %67 = load i32, ptr %13, align 4, !noalias !12
  %68 = load i32, ptr %14, align 4, !noalias !12
  %69 = load ptr, ptr %15, align 4, !noalias !12
  %70 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %66, i32 %65, i32 %67, i32 %68, ptr %69)
  store target("dx.RawBuffer", i32, 1, 0) %70, ptr %17, align 4, !noalias !12
  %71 = load target("dx.RawBuffer", i32, 1, 0), ptr %17, align 4, !noalias !12
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %71, ptr %72, align 4, !noalias !12
  store ptr @_ZL7Product, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %73 = load ptr, ptr %1, align 4
  %74 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %75 = load target("dx.RawBuffer", i32, 1, 0), ptr %74, align 4
  store target("dx.RawBuffer", i32, 1, 0) %75, ptr %73, align 4
  %76 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  %78 = load target("dx.RawBuffer", i32, 1, 0), ptr %77, align 4
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %73, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %78, ptr %79, align 4
  %80 = call i32 @llvm.dx.thread.id(i32 0)
  %81 = insertelement <3 x i32> poison, i32 %80, i64 0
  %82 = call i32 @llvm.dx.thread.id(i32 1)
  %83 = insertelement <3 x i32> %81, i32 %82, i64 1
  %84 = call i32 @llvm.dx.thread.id(i32 2)
  %85 = insertelement <3 x i32> %83, i32 %84, i64 2
  %86 = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %87 = insertelement <3 x i32> poison, i32 %86, i64 0
  %88 = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %89 = insertelement <3 x i32> %87, i32 %88, i64 1
  %90 = call i32 @llvm.dx.thread.id.in.group(i32 2)
  %91 = insertelement <3 x i32> %89, i32 %90, i64 2
  store <3 x i32> %85, ptr %38, align 4
  store <3 x i32> %91, ptr %39, align 4
  store i32 0, ptr %40, align 4
  store i32 0, ptr %41, align 4
  br label %92

92:                                               ; preds = %156, %0
  %93 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %43) ]
  %94 = load i32, ptr %41, align 4
  %95 = icmp ult i32 %94, 6
  br i1 %95, label %96, label %159

96:                                               ; preds = %92
  %97 = load <3 x i32>, ptr %38, align 4
  %98 = extractelement <3 x i32> %97, i32 1
  %99 = mul i32 %98, 6
  %100 = load i32, ptr %41, align 4
  %101 = add i32 %99, %100
  %102 = load <3 x i32>, ptr %39, align 4
  %103 = extractelement <3 x i32> %102, i32 0
  %104 = add i32 %101, %103
  store ptr @_ZL1A, ptr %34, align 4
  store i32 %104, ptr %35, align 4
  %105 = load ptr, ptr %34, align 4
  %106 = load target("dx.RawBuffer", i32, 0, 0), ptr %105, align 4
  %107 = load i32, ptr %35, align 4
  %108 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %106, i32 %107) [ "convergencectrl"(token %93) ]
  %109 = load i32, ptr %108, align 4
  %110 = load <3 x i32>, ptr %39, align 4
  %111 = extractelement <3 x i32> %110, i32 1
  %112 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileA, i32 0, i32 %111
  %113 = load <3 x i32>, ptr %39, align 4
  %114 = extractelement <3 x i32> %113, i32 0
  %115 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %112, i32 0, i32 %114
  store i32 %109, ptr addrspace(3) %115, align 4
  %116 = load i32, ptr %41, align 4
  %117 = load <3 x i32>, ptr %39, align 4
  %118 = extractelement <3 x i32> %117, i32 1
  %119 = add i32 %116, %118
  %120 = mul i32 %119, 4
  %121 = load <3 x i32>, ptr %38, align 4
  %122 = extractelement <3 x i32> %121, i32 0
  %123 = add i32 %120, %122
  store ptr @_ZL1B, ptr %36, align 4
  store i32 %123, ptr %37, align 4
  %124 = load ptr, ptr %36, align 4
  %125 = load target("dx.RawBuffer", i32, 0, 0), ptr %124, align 4
  %126 = load i32, ptr %37, align 4
  %127 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %125, i32 %126) [ "convergencectrl"(token %93) ]
  %128 = load i32, ptr %127, align 4
  %129 = load <3 x i32>, ptr %39, align 4
  %130 = extractelement <3 x i32> %129, i32 1
  %131 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileB, i32 0, i32 %130
  %132 = load <3 x i32>, ptr %39, align 4
  %133 = extractelement <3 x i32> %132, i32 0
  %134 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %131, i32 0, i32 %133
  store i32 %128, ptr addrspace(3) %134, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %93) ]
  store i32 0, ptr %42, align 4
  br label %135

135:                                              ; preds = %139, %96
  %136 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %93) ]
  %137 = load i32, ptr %42, align 4
  %138 = icmp ult i32 %137, 2
  br i1 %138, label %139, label %156

139:                                              ; preds = %135
  %140 = load <3 x i32>, ptr %39, align 4
  %141 = extractelement <3 x i32> %140, i32 1
  %142 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileA, i32 0, i32 %141
  %143 = load i32, ptr %42, align 4
  %144 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %142, i32 0, i32 %143
  %145 = load i32, ptr addrspace(3) %144, align 4
  %146 = load i32, ptr %42, align 4
  %147 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileB, i32 0, i32 %146
  %148 = load <3 x i32>, ptr %39, align 4
  %149 = extractelement <3 x i32> %148, i32 0
  %150 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %147, i32 0, i32 %149
  %151 = load i32, ptr addrspace(3) %150, align 4
  %152 = load i32, ptr %40, align 4
  %153 = call i32 @llvm.dx.imad.i32(i32 %145, i32 %151, i32 %152)
  store i32 %153, ptr %40, align 4
  %154 = load i32, ptr %42, align 4
  %155 = add i32 %154, 1
  store i32 %155, ptr %42, align 4
  br label %135, !llvm.loop !15

156:                                              ; preds = %135
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %93) ]
  %157 = load i32, ptr %41, align 4
  %158 = add i32 %157, 2
  store i32 %158, ptr %41, align 4
  br label %92, !llvm.loop !17

159:                                              ; preds = %92
  %160 = load i32, ptr %40, align 4
  %161 = load <3 x i32>, ptr %38, align 4
  %162 = extractelement <3 x i32> %161, i32 1
  %163 = mul i32 %162, 4
  %164 = load <3 x i32>, ptr %38, align 4
  %165 = extractelement <3 x i32> %164, i32 0
  %166 = add i32 %163, %165
  store ptr @_ZL7Product, ptr %32, align 4
  store i32 %166, ptr %33, align 4
  %167 = load ptr, ptr %32, align 4
  %168 = load target("dx.RawBuffer", i32, 1, 0), ptr %167, align 4
  %169 = load i32, ptr %33, align 4
  %170 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %168, i32 %169) [ "convergencectrl"(token %43) ]
  store i32 %160, ptr %170, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.imad.i32(i32, i32, i32) #4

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
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
