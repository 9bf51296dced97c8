; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }

@_ZL4Text = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Text\00", align 1
@_ZL6Counts = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Counts\00", align 1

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
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 4
  %12 = alloca %"class.hlsl::RWBuffer", align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 4
  %18 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %19 = alloca ptr, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca <3 x i32>, align 4
  %24 = alloca <4 x i32>, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 0, ptr %13, align 4, !noalias !4
  store i32 0, ptr %14, align 4, !noalias !4
  store i32 1, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store ptr @.str, ptr %17, align 4, !noalias !4
  %28 = load i32, ptr %13, align 4, !noalias !4
  %29 = load i32, ptr %14, align 4, !noalias !4
  %30 = load i32, ptr %15, align 4, !noalias !4
  %31 = load i32, ptr %16, align 4, !noalias !4
  %32 = load ptr, ptr %17, align 4, !noalias !4
  %33 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %29, i32 %28, i32 %30, i32 %31, ptr %32)
  store target("dx.RawBuffer", i8, 0, 0) %33, ptr %18, align 4, !noalias !4
  store ptr @_ZL4Text, ptr %4, align 4
  store ptr %18, ptr %5, align 4
  %34 = load ptr, ptr %4, align 4
  %35 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %36 = load target("dx.RawBuffer", i8, 0, 0), ptr %35, align 4
  store target("dx.RawBuffer", i8, 0, 0) %36, ptr %34, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Counts, ptr %6, align 4, !noalias !9
  store i32 0, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 1, ptr %9, align 4, !noalias !9
  store i32 0, ptr %10, align 4, !noalias !9
  store ptr @.str.2, ptr %11, align 4, !noalias !9
  store ptr %12, ptr %3, align 4
  %37 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %37, align 4
  %38 = load i32, ptr %7, align 4, !noalias !9
  %39 = load i32, ptr %8, align 4, !noalias !9
  %40 = load i32, ptr %9, align 4, !noalias !9
  %41 = load i32, ptr %10, align 4, !noalias !9
  %42 = load ptr, ptr %11, align 4, !noalias !9
  %43 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %39, i32 %38, i32 %40, i32 %41, ptr %42)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %43, ptr %12, align 4, !noalias !9
  store ptr @_ZL6Counts, ptr %1, align 4
  store ptr %12, ptr %2, align 4
  %44 = load ptr, ptr %1, align 4
  %45 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %46 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %45, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %46, ptr %44, align 4
  %47 = call i32 @llvm.dx.thread.id(i32 0)
  %48 = insertelement <3 x i32> poison, i32 %47, i64 0
  %49 = call i32 @llvm.dx.thread.id(i32 1)
  %50 = insertelement <3 x i32> %48, i32 %49, i64 1
  %51 = call i32 @llvm.dx.thread.id(i32 2)
  %52 = insertelement <3 x i32> %50, i32 %51, i64 2
  store <3 x i32> %52, ptr %23, align 4
  %53 = load <3 x i32>, ptr %23, align 4
  %54 = extractelement <3 x i32> %53, i32 0
  %55 = mul i32 %54, 16
  store ptr @_ZL4Text, ptr %21, align 4
  store i32 %55, ptr %22, align 4
  %56 = load ptr, ptr %21, align 4
  %57 = load target("dx.RawBuffer", i8, 0, 0), ptr %56, align 4
  %58 = load i32, ptr %22, align 4
  %59 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %57, i32 %58) [ "convergencectrl"(token %27) ]
  %60 = load <4 x i32>, ptr %59, align 4
  store <4 x i32> %60, ptr %24, align 4
  store i32 0, ptr %25, align 4
  br label %61

61:                                               ; preds = %85, %0
  %62 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %27) ]
  %63 = load i32, ptr %25, align 4
  %64 = icmp ult i32 %63, 4
  br i1 %64, label %65, label %88

65:                                               ; preds = %61
  store i32 4, ptr %26, align 4
  br label %66

66:                                               ; preds = %70, %65
  %67 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %62) ]
  %68 = load i32, ptr %26, align 4
  %69 = icmp ult i32 %68, 32
  br i1 %69, label %70, label %85

70:                                               ; preds = %66
  %71 = load <4 x i32>, ptr %24, align 4
  %72 = load i32, ptr %25, align 4
  %73 = extractelement <4 x i32> %71, i32 %72
  %74 = load i32, ptr %26, align 4
  %75 = and i32 %74, 31
  %76 = lshr i32 %73, %75
  %77 = and i32 %76, 15
  store ptr @_ZL6Counts, ptr %19, align 4
  store i32 %77, ptr %20, align 4
  %78 = load ptr, ptr %19, align 4
  %79 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %78, align 4
  %80 = load i32, ptr %20, align 4
  %81 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %79, i32 %80) [ "convergencectrl"(token %67) ]
  %82 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %81, i32 1)
  %83 = load i32, ptr %26, align 4
  %84 = add i32 %83, 8
  store i32 %84, ptr %26, align 4
  br label %66, !llvm.loop !12

85:                                               ; preds = %66
  %86 = load i32, ptr %25, align 4
  %87 = add i32 %86, 1
  store i32 %87, ptr %25, align 4
  br label %61, !llvm.loop !15

88:                                               ; preds = %61
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.enable"}
!15 = distinct !{!15, !13}
