; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL5Items = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Items\00", align 1
@_ZL6Totals = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Totals\00", align 1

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
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Items, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %37 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %37, align 4
  %38 = load i32, ptr %16, align 4, !noalias !4
  %39 = load i32, ptr %17, align 4, !noalias !4
  %40 = load i32, ptr %18, align 4, !noalias !4
  %41 = load i32, ptr %19, align 4, !noalias !4
  %42 = load ptr, ptr %20, align 4, !noalias !4
  %43 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %39, i32 %38, i32 %40, i32 %41, ptr %42)
  store target("dx.RawBuffer", i32, 0, 0) %43, ptr %21, align 4, !noalias !4
  store ptr @_ZL5Items, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %44 = load ptr, ptr %4, align 4
  %45 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %46 = load target("dx.RawBuffer", i32, 0, 0), ptr %45, align 4
  store target("dx.RawBuffer", i32, 0, 0) %46, ptr %44, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Totals, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %47 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %47, align 4
  %48 = load i32, ptr %8, align 4, !noalias !9
  %49 = load i32, ptr %9, align 4, !noalias !9
  %50 = load i32, ptr %10, align 4, !noalias !9
  %51 = load i32, ptr %11, align 4, !noalias !9
  %52 = load ptr, ptr %12, align 4, !noalias !9
  %53 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %14, align 4, !noalias !9
  %54 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %54, ptr %55, align 4, !noalias !9
  store ptr @_ZL6Totals, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %56 = load ptr, ptr %1, align 4
  %57 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %58 = load target("dx.RawBuffer", i32, 1, 0), ptr %57, align 4
  store target("dx.RawBuffer", i32, 1, 0) %58, ptr %56, align 4
  %59 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %59, i32 0, i32 1
  %61 = load target("dx.RawBuffer", i32, 1, 0), ptr %60, align 4
  %62 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %61, ptr %62, align 4
  %63 = call i32 @llvm.dx.thread.id(i32 0)
  %64 = insertelement <3 x i32> poison, i32 %63, i64 0
  %65 = call i32 @llvm.dx.thread.id(i32 1)
  %66 = insertelement <3 x i32> %64, i32 %65, i64 1
  %67 = call i32 @llvm.dx.thread.id(i32 2)
  %68 = insertelement <3 x i32> %66, i32 %67, i64 2
  store <3 x i32> %68, ptr %30, align 4
  %69 = load <3 x i32>, ptr %30, align 4
  %70 = extractelement <3 x i32> %69, i32 0
  store ptr @_ZL5Items, ptr %26, align 4
  store i32 %70, ptr %27, align 4
  %71 = load ptr, ptr %26, align 4
  %72 = load target("dx.RawBuffer", i32, 0, 0), ptr %71, align 4
  %73 = load i32, ptr %27, align 4
  %74 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %72, i32 %73) [ "convergencectrl"(token %36) ]
  %75 = load i32, ptr %74, align 4
  %76 = and i32 %75, 3
  store i32 %76, ptr %31, align 4
  %77 = load <3 x i32>, ptr %30, align 4
  %78 = extractelement <3 x i32> %77, i32 0
  store ptr @_ZL5Items, ptr %28, align 4
  store i32 %78, ptr %29, align 4
  %79 = load ptr, ptr %28, align 4
  %80 = load target("dx.RawBuffer", i32, 0, 0), ptr %79, align 4
  %81 = load i32, ptr %29, align 4
  %82 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %80, i32 %81) [ "convergencectrl"(token %36) ]
  %83 = load i32, ptr %82, align 4
  %84 = lshr i32 %83, 2
  store i32 %84, ptr %32, align 4
  store i32 0, ptr %33, align 4
  br label %85

85:                                               ; preds = %136, %0
  %86 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %36) ]
  %87 = load i32, ptr %33, align 4
  %88 = icmp ne i32 %87, 0
  %89 = xor i1 %88, true
  br i1 %89, label %90, label %137

90:                                               ; preds = %85
  %91 = load i32, ptr %31, align 4
  %92 = load i32, ptr %31, align 4
  %93 = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %92) [ "convergencectrl"(token %86) ]
  %94 = icmp eq i32 %91, %93
  %95 = zext i1 %94 to i32
  store i32 %95, ptr %33, align 4
  %96 = load i32, ptr %33, align 4
  %97 = icmp ne i32 %96, 0
  br i1 %97, label %98, label %100

98:                                               ; preds = %90
  %99 = load i32, ptr %32, align 4
  br label %101

100:                                              ; preds = %90
  br label %101

101:                                              ; preds = %100, %98
  %102 = phi i32 [ %99, %98 ], [ 0, %100 ]
  %103 = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %102) [ "convergencectrl"(token %86) ]
  store i32 %103, ptr %34, align 4
  %104 = load i32, ptr %33, align 4
  %105 = icmp ne i32 %104, 0
  br i1 %105, label %106, label %111

106:                                              ; preds = %101
  %107 = load i32, ptr %32, align 4
  %108 = urem i32 %107, 32
  %109 = and i32 %108, 31
  %110 = shl i32 1, %109
  br label %112

111:                                              ; preds = %101
  br label %112

112:                                              ; preds = %111, %106
  %113 = phi i32 [ %110, %106 ], [ 0, %111 ]
  %114 = call i32 @llvm.dx.wave.reduce.or.i32(i32 %113) [ "convergencectrl"(token %86) ]
  store i32 %114, ptr %35, align 4
  %115 = load i32, ptr %33, align 4
  %116 = icmp ne i32 %115, 0
  br i1 %116, label %117, label %136

117:                                              ; preds = %112
  %118 = call i32 @llvm.dx.wave.prefix.bit.count(i1 true) [ "convergencectrl"(token %86) ]
  %119 = icmp eq i32 %118, 0
  br i1 %119, label %120, label %136

120:                                              ; preds = %117
  %121 = load i32, ptr %31, align 4
  store ptr @_ZL6Totals, ptr %22, align 4
  store i32 %121, ptr %23, align 4
  %122 = load ptr, ptr %22, align 4
  %123 = load target("dx.RawBuffer", i32, 1, 0), ptr %122, align 4
  %124 = load i32, ptr %23, align 4
  %125 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %123, i32 %124) [ "convergencectrl"(token %86) ]
  %126 = load i32, ptr %34, align 4
  %127 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %125, i32 %126)
  %128 = load i32, ptr %31, align 4
  %129 = add i32 4, %128
  store ptr @_ZL6Totals, ptr %24, align 4
  store i32 %129, ptr %25, align 4
  %130 = load ptr, ptr %24, align 4
  %131 = load target("dx.RawBuffer", i32, 1, 0), ptr %130, align 4
  %132 = load i32, ptr %25, align 4
  %133 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %131, i32 %132) [ "convergencectrl"(token %86) ]
  %134 = load i32, ptr %35, align 4
  %135 = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %133, i32 %134)
  br label %136

136:                                              ; preds = %120, %117, %112
  br label %85, !llvm.loop !12

137:                                              ; preds = %85
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.umin.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.usum.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.or.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.bit.count(i1) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #3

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
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
