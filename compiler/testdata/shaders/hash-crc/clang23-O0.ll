; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::RWByteAddressBuffer" = type { target("dx.RawBuffer", i8, 1, 0) }

@_ZL7Message = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Message\00", align 1
@_ZL4Sums = internal global %"class.hlsl::RWByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Table = external hidden addrspace(3) global [16 x i32], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca %"class.hlsl::RWByteAddressBuffer", align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %17 = alloca ptr, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca <3 x i32>, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 0, ptr %11, align 4, !noalias !4
  store i32 0, ptr %12, align 4, !noalias !4
  store i32 1, ptr %13, align 4, !noalias !4
  store i32 0, ptr %14, align 4, !noalias !4
  store ptr @.str, ptr %15, align 4, !noalias !4
  %30 = load i32, ptr %11, align 4, !noalias !4
  %31 = load i32, ptr %12, align 4, !noalias !4
  %32 = load i32, ptr %13, align 4, !noalias !4
  %33 = load i32, ptr %14, align 4, !noalias !4
  %34 = load ptr, ptr %15, align 4, !noalias !4
  %35 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %31, i32 %30, i32 %32, i32 %33, ptr %34)
  store target("dx.RawBuffer", i8, 0, 0) %35, ptr %16, align 4, !noalias !4
  store ptr @_ZL7Message, ptr %3, align 4
  store ptr %16, ptr %4, align 4
  %36 = load ptr, ptr %3, align 4
  %37 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %38 = load target("dx.RawBuffer", i8, 0, 0), ptr %37, align 4
  store target("dx.RawBuffer", i8, 0, 0) %38, ptr %36, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %5, align 4, !noalias !9
  store i32 0, ptr %6, align 4, !noalias !9
  store i32 1, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store ptr @.str.2, ptr %9, align 4, !noalias !9
  %39 = load i32, ptr %5, align 4, !noalias !9
  %40 = load i32, ptr %6, align 4, !noalias !9
  %41 = load i32, ptr %7, align 4, !noalias !9
  %42 = load i32, ptr %8, align 4, !noalias !9
  %43 = load ptr, ptr %9, align 4, !noalias !9
  %44 = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 %40, i32 %39, i32 %41, i32 %42, ptr %43)
  store target("dx.RawBuffer", i8, 1, 0) %44, ptr %10, align 4, !noalias !9
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %10, ptr %2, align 4
  %45 = load ptr, ptr %1, align 4
  %46 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %47 = load target("dx.RawBuffer", i8, 1, 0), ptr %46, align 4
  store target("dx.RawBuffer", i8, 1, 0) %47, ptr %45, align 4
  %48 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %48, ptr %22, align 4
  %49 = load i32, ptr %22, align 4
  store i32 %49, ptr %23, align 4
  br label %50

50:                                               ; preds = %75, %0
  %51 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %29) ]
  %52 = load i32, ptr %23, align 4
  %53 = icmp ult i32 %52, 16
  br i1 %53, label %54, label %81

54:                                               ; preds = %50
  %55 = load i32, ptr %23, align 4
  store i32 %55, ptr %24, align 4
  store i32 0, ptr %25, align 4
  br label %56

56:                                               ; preds = %71, %54
  %57 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %51) ]
  %58 = load i32, ptr %25, align 4
  %59 = icmp ult i32 %58, 4
  br i1 %59, label %60, label %75

60:                                               ; preds = %56
  %61 = load i32, ptr %24, align 4
  %62 = and i32 %61, 1
  %63 = icmp ne i32 %62, 0
  br i1 %63, label %64, label %68

64:                                               ; preds = %60
  %65 = load i32, ptr %24, align 4
  %66 = lshr i32 %65, 1
  %67 = xor i32 %66, -306674912
  br label %71

68:                                               ; preds = %60
  %69 = load i32, ptr %24, align 4
  %70 = lshr i32 %69, 1
  br label %71

71:                                               ; preds = %68, %64
  %72 = phi i32 [ %67, %64 ], [ %70, %68 ]
  store i32 %72, ptr %24, align 4
  %73 = load i32, ptr %25, align 4
  %74 = add i32 %73, 1
  store i32 %74, ptr %25, align 4
  br label %56, !llvm.loop !12

75:                                               ; preds = %56
  %76 = load i32, ptr %24, align 4
  %77 = load i32, ptr %23, align 4
  %78 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Table, i32 0, i32 %77
  store i32 %76, ptr addrspace(3) %78, align 4
  %79 = load i32, ptr %23, align 4
  %80 = add i32 %79, 4
  store i32 %80, ptr %23, align 4
  br label %50, !llvm.loop !14

81:                                               ; preds = %50
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %29) ]
  %82 = load i32, ptr %22, align 4
  %83 = mul i32 %82, 12
  store ptr @_ZL7Message, ptr %20, align 4
  store i32 %83, ptr %21, align 4
  %84 = load ptr, ptr %20, align 4
  %85 = load target("dx.RawBuffer", i8, 0, 0), ptr %84, align 4
  %86 = load i32, ptr %21, align 4
  %87 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %85, i32 %86) [ "convergencectrl"(token %29) ]
  %88 = load <3 x i32>, ptr %87, align 4
  store <3 x i32> %88, ptr %26, align 4
  store i32 -1, ptr %27, align 4
  store i32 0, ptr %28, align 4
  br label %89

89:                                               ; preds = %93, %81
  %90 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %29) ]
  %91 = load i32, ptr %28, align 4
  %92 = icmp ult i32 %91, 24
  br i1 %92, label %93, label %113

93:                                               ; preds = %89
  %94 = load i32, ptr %27, align 4
  %95 = load <3 x i32>, ptr %26, align 4
  %96 = load i32, ptr %28, align 4
  %97 = udiv i32 %96, 8
  %98 = extractelement <3 x i32> %95, i32 %97
  %99 = load i32, ptr %28, align 4
  %100 = urem i32 %99, 8
  %101 = mul i32 %100, 4
  %102 = and i32 %101, 31
  %103 = lshr i32 %98, %102
  %104 = xor i32 %94, %103
  %105 = and i32 %104, 15
  %106 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Table, i32 0, i32 %105
  %107 = load i32, ptr addrspace(3) %106, align 4
  %108 = load i32, ptr %27, align 4
  %109 = lshr i32 %108, 4
  %110 = xor i32 %107, %109
  store i32 %110, ptr %27, align 4
  %111 = load i32, ptr %28, align 4
  %112 = add i32 %111, 1
  store i32 %112, ptr %28, align 4
  br label %89, !llvm.loop !15

113:                                              ; preds = %89
  %114 = load i32, ptr %22, align 4
  %115 = mul i32 %114, 4
  %116 = load i32, ptr %27, align 4
  %117 = xor i32 %116, -1
  store ptr @_ZL4Sums, ptr %17, align 4
  store i32 %115, ptr %18, align 4
  store i32 %117, ptr %19, align 4
  %118 = load ptr, ptr %17, align 4
  %119 = load i32, ptr %19, align 4
  %120 = load target("dx.RawBuffer", i8, 1, 0), ptr %118, align 4
  %121 = load i32, ptr %18, align 4
  %122 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %120, i32 %121) [ "convergencectrl"(token %29) ]
  store i32 %119, ptr %122, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = distinct !{!15, !13}
