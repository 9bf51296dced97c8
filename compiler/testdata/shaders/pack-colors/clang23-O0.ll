; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 0, 0) }
%"class.hlsl::RWByteAddressBuffer" = type { target("dx.RawBuffer", i8, 1, 0) }

@_ZL6Colors = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colors\00", align 1
@_ZL6Packed = internal global %"class.hlsl::RWByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Packed\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z7toBytesDv4_f(<4 x float> noundef nofpclass(nan inf) %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca <4 x float>, align 4
  %4 = alloca <4 x i32>, align 4
  store <4 x float> %0, ptr %3, align 4
  %5 = load <4 x float>, ptr %3, align 4
  %6 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.saturate.v4f32(<4 x float> %5)
  %7 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %6, splat (float 2.550000e+02)
  %8 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.roundeven.v4f32(<4 x float> %7)
  %9 = fptoui <4 x float> %8 to <4 x i32>
  %10 = shl <4 x i32> %9, <i32 0, i32 8, i32 16, i32 24>
  store <4 x i32> %10, ptr %4, align 4
  %11 = load <4 x i32>, ptr %4, align 4
  %12 = extractelement <4 x i32> %11, i32 0
  %13 = load <4 x i32>, ptr %4, align 4
  %14 = extractelement <4 x i32> %13, i32 1
  %15 = or i32 %12, %14
  %16 = load <4 x i32>, ptr %4, align 4
  %17 = extractelement <4 x i32> %16, i32 2
  %18 = or i32 %15, %17
  %19 = load <4 x i32>, ptr %4, align 4
  %20 = extractelement <4 x i32> %19, i32 3
  %21 = or i32 %18, %20
  ret i32 %21
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.saturate.v4f32(<4 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.roundeven.v4f32(<4 x float>) #3

; Function Attrs: convergent noinline norecurse
define void @main() #4 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca ptr, align 4
  %11 = alloca %"class.hlsl::RWByteAddressBuffer", align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 4
  %18 = alloca %"class.hlsl::StructuredBuffer", align 4
  %19 = alloca ptr, align 4
  %20 = alloca i32, align 4
  %21 = alloca <3 x i32>, align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca <4 x float>, align 4
  %25 = alloca <4 x i32>, align 4
  %26 = alloca <3 x i32>, align 4
  %27 = alloca <4 x float>, align 4
  %28 = alloca <4 x i32>, align 4
  %29 = alloca <2 x i32>, align 4
  %30 = alloca <2 x i32>, align 4
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colors, ptr %12, align 4, !noalias !4
  store i32 0, ptr %13, align 4, !noalias !4
  store i32 0, ptr %14, align 4, !noalias !4
  store i32 1, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store ptr @.str, ptr %17, align 4, !noalias !4
  store ptr %18, ptr %5, align 4
  %32 = load ptr, ptr %5, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %13, align 4, !noalias !4
  %34 = load i32, ptr %14, align 4, !noalias !4
  %35 = load i32, ptr %15, align 4, !noalias !4
  %36 = load i32, ptr %16, align 4, !noalias !4
  %37 = load ptr, ptr %17, align 4, !noalias !4
  %38 = call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %38, ptr %18, align 4, !noalias !4
  store ptr @_ZL6Colors, ptr %3, align 4
  store ptr %18, ptr %4, align 4
  %39 = load ptr, ptr %3, align 4
  %40 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %41 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %40, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %6, align 4, !noalias !9
  store i32 0, ptr %7, align 4, !noalias !9
  store i32 1, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store ptr @.str.2, ptr %10, align 4, !noalias !9
  %42 = load i32, ptr %6, align 4, !noalias !9
  %43 = load i32, ptr %7, align 4, !noalias !9
  %44 = load i32, ptr %8, align 4, !noalias !9
  %45 = load i32, ptr %9, align 4, !noalias !9
  %46 = load ptr, ptr %10, align 4, !noalias !9
  %47 = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.RawBuffer", i8, 1, 0) %47, ptr %11, align 4, !noalias !9
  store ptr @_ZL6Packed, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %48 = load ptr, ptr %1, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %50 = load target("dx.RawBuffer", i8, 1, 0), ptr %49, align 4
  store target("dx.RawBuffer", i8, 1, 0) %50, ptr %48, align 4
  %51 = call i32 @llvm.dx.thread.id(i32 0)
  %52 = insertelement <3 x i32> poison, i32 %51, i64 0
  %53 = call i32 @llvm.dx.thread.id(i32 1)
  %54 = insertelement <3 x i32> %52, i32 %53, i64 1
  %55 = call i32 @llvm.dx.thread.id(i32 2)
  %56 = insertelement <3 x i32> %54, i32 %55, i64 2
  store <3 x i32> %56, ptr %26, align 4
  %57 = load <3 x i32>, ptr %26, align 4
  %58 = extractelement <3 x i32> %57, i32 0
  store ptr @_ZL6Colors, ptr %22, align 4
  store i32 %58, ptr %23, align 4
  %59 = load ptr, ptr %22, align 4
  %60 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %59, align 4
  %61 = load i32, ptr %23, align 4
  %62 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %60, i32 %61) [ "convergencectrl"(token %31) ]
  %63 = load <4 x float>, ptr %62, align 4
  store <4 x float> %63, ptr %27, align 4
  %64 = load <4 x float>, ptr %27, align 4
  %65 = call <4 x i32> @llvm.dx.legacyf32tof16.v4f32(<4 x float> %64)
  store <4 x i32> %65, ptr %28, align 4
  %66 = load <3 x i32>, ptr %26, align 4
  %67 = extractelement <3 x i32> %66, i32 0
  %68 = mul i32 %67, 12
  %69 = load <4 x float>, ptr %27, align 4
  store <4 x float> %69, ptr %24, align 4
  %70 = load <4 x float>, ptr %24, align 4
  %71 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.saturate.v4f32(<4 x float> %70)
  %72 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %71, splat (float 2.550000e+02)
  %73 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.roundeven.v4f32(<4 x float> %72)
  %74 = fptoui <4 x float> %73 to <4 x i32>
  %75 = shl <4 x i32> %74, <i32 0, i32 8, i32 16, i32 24>
  store <4 x i32> %75, ptr %25, align 4
  %76 = load <4 x i32>, ptr %25, align 4
  %77 = extractelement <4 x i32> %76, i32 0
  %78 = load <4 x i32>, ptr %25, align 4
  %79 = extractelement <4 x i32> %78, i32 1
  %80 = or i32 %77, %79
  %81 = load <4 x i32>, ptr %25, align 4
  %82 = extractelement <4 x i32> %81, i32 2
  %83 = or i32 %80, %82
  %84 = load <4 x i32>, ptr %25, align 4
  %85 = extractelement <4 x i32> %84, i32 3
  %86 = or i32 %83, %85
  %87 = insertelement <3 x i32> poison, i32 %86, i32 0
  %88 = load <4 x i32>, ptr %28, align 4
  %89 = shufflevector <4 x i32> %88, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %90 = load <4 x i32>, ptr %28, align 4
  %91 = shufflevector <4 x i32> %90, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %92 = shl <2 x i32> %91, splat (i32 16)
  %93 = or <2 x i32> %89, %92
  store <2 x i32> %93, ptr %29, align 4
  %94 = load <2 x i32>, ptr %29, align 4
  %95 = extractelement <2 x i32> %94, i64 0
  %96 = insertelement <3 x i32> %87, i32 %95, i32 1
  %97 = load <4 x i32>, ptr %28, align 4
  %98 = shufflevector <4 x i32> %97, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %99 = load <4 x i32>, ptr %28, align 4
  %100 = shufflevector <4 x i32> %99, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %101 = shl <2 x i32> %100, splat (i32 16)
  %102 = or <2 x i32> %98, %101
  store <2 x i32> %102, ptr %30, align 4
  %103 = load <2 x i32>, ptr %30, align 4
  %104 = extractelement <2 x i32> %103, i64 1
  %105 = insertelement <3 x i32> %96, i32 %104, i32 2
  store ptr @_ZL6Packed, ptr %19, align 4
  store i32 %68, ptr %20, align 4
  store <3 x i32> %105, ptr %21, align 4
  %106 = load ptr, ptr %19, align 4
  %107 = load <3 x i32>, ptr %21, align 4
  %108 = load target("dx.RawBuffer", i8, 1, 0), ptr %106, align 4
  %109 = load i32, ptr %20, align 4
  %110 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %108, i32 %109) [ "convergencectrl"(token %31) ]
  store <3 x i32> %107, ptr %110, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.dx.legacyf32tof16.v4f32(<4 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc"}
