; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Small, 0, 0) }
%struct.Small = type { <3 x i16>, i16, <2 x i16> }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Large, 1, 0), target("dx.RawBuffer", %struct.Large, 1, 0) }
%struct.Large = type { <3 x float>, <2 x float> }

@_ZL6Packed = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Packed\00", align 1
@_ZL8Unpacked = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Unpacked\00", align 1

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
  %28 = alloca <3 x i32>, align 4
  %29 = alloca %struct.Small, align 1
  %30 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL6Packed, ptr %15, align 4, !noalias !5
  store i32 0, ptr %16, align 4, !noalias !5
  store i32 0, ptr %17, align 4, !noalias !5
  store i32 1, ptr %18, align 4, !noalias !5
  store i32 0, ptr %19, align 4, !noalias !5
  store ptr @.str, ptr %20, align 4, !noalias !5
  store ptr %21, ptr %6, align 4
  %31 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", %struct.Small, 0, 0) poison, ptr %31, align 4
  %32 = load i32, ptr %16, align 4, !noalias !5
  %33 = load i32, ptr %17, align 4, !noalias !5
  %34 = load i32, ptr %18, align 4, !noalias !5
  %35 = load i32, ptr %19, align 4, !noalias !5
  %36 = load ptr, ptr %20, align 4, !noalias !5
  %37 = call target("dx.RawBuffer", %struct.Small, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Smalls_0_0t(i32 %33, i32 %32, i32 %34, i32 %35, ptr %36)
  store target("dx.RawBuffer", %struct.Small, 0, 0) %37, ptr %21, align 4, !noalias !5
  store ptr @_ZL6Packed, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %38 = load ptr, ptr %4, align 4
  %39 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %40 = load target("dx.RawBuffer", %struct.Small, 0, 0), ptr %39, align 4
  store target("dx.RawBuffer", %struct.Small, 0, 0) %40, ptr %38, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL8Unpacked, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %41 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", %struct.Large, 1, 0) poison, ptr %41, align 4
  %42 = load i32, ptr %8, align 4, !noalias !10
  %43 = load i32, ptr %9, align 4, !noalias !10
  %44 = load i32, ptr %10, align 4, !noalias !10
  %45 = load i32, ptr %11, align 4, !noalias !10
  %46 = load ptr, ptr %12, align 4, !noalias !10
  %47 = call target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.RawBuffer", %struct.Large, 1, 0) %47, ptr %14, align 4, !noalias !10
  %48 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %14, align 4, !noalias !10
  %49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Large, 1, 0) %48, ptr %49, align 4, !noalias !10
  store ptr @_ZL8Unpacked, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %50 = load ptr, ptr %1, align 4
  %51 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %52 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %51, align 4
  store target("dx.RawBuffer", %struct.Large, 1, 0) %52, ptr %50, align 4
  %53 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  %55 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %54, align 4
  %56 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %50, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Large, 1, 0) %55, ptr %56, align 4
  %57 = call i32 @llvm.dx.thread.id(i32 0)
  %58 = insertelement <3 x i32> poison, i32 %57, i64 0
  %59 = call i32 @llvm.dx.thread.id(i32 1)
  %60 = insertelement <3 x i32> %58, i32 %59, i64 1
  %61 = call i32 @llvm.dx.thread.id(i32 2)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 2
  store <3 x i32> %62, ptr %28, align 4
  %63 = load <3 x i32>, ptr %28, align 4
  %64 = extractelement <3 x i32> %63, i32 0
  store ptr @_ZL6Packed, ptr %26, align 4
  store i32 %64, ptr %27, align 4
  %65 = load ptr, ptr %26, align 4
  %66 = load target("dx.RawBuffer", %struct.Small, 0, 0), ptr %65, align 4
  %67 = load i32, ptr %27, align 4
  %68 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Smalls_0_0t.i32(target("dx.RawBuffer", %struct.Small, 0, 0) %66, i32 %67) [ "convergencectrl"(token %30) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %29, ptr align 1 %68, i32 12, i1 false)
  %69 = load <3 x i16>, ptr %29, align 1
  %70 = uitofp reassoc nnan ninf nsz arcp afn <3 x i16> %69 to <3 x float>
  %71 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %70, splat (float 6.553500e+04)
  %72 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %71, <3 x float> splat (float 2.000000e+01), <3 x float> splat (float -1.000000e+01))
  %73 = load <3 x i32>, ptr %28, align 4
  %74 = extractelement <3 x i32> %73, i32 0
  store ptr @_ZL8Unpacked, ptr %22, align 4
  store i32 %74, ptr %23, align 4
  %75 = load ptr, ptr %22, align 4
  %76 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %75, align 4
  %77 = load i32, ptr %23, align 4
  %78 = call noundef nonnull align 1 dereferenceable(20) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t.i32(target("dx.RawBuffer", %struct.Large, 1, 0) %76, i32 %77) [ "convergencectrl"(token %30) ]
  store <3 x float> %72, ptr %78, align 1
  %79 = getelementptr inbounds nuw %struct.Small, ptr %29, i32 0, i32 2
  %80 = load <2 x i16>, ptr %79, align 1
  %81 = sitofp reassoc nnan ninf nsz arcp afn <2 x i16> %80 to <2 x float>
  %82 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %81, splat (float 3.276700e+04)
  %83 = getelementptr inbounds nuw %struct.Small, ptr %29, i32 0, i32 1
  %84 = load i16, ptr %83, align 1
  %85 = lshr i16 %84, 13
  %86 = uitofp reassoc nnan ninf nsz arcp afn i16 %85 to float
  %87 = insertelement <2 x float> poison, float %86, i64 0
  %88 = shufflevector <2 x float> %87, <2 x float> poison, <2 x i32> zeroinitializer
  %89 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %82, %88
  %90 = load <3 x i32>, ptr %28, align 4
  %91 = extractelement <3 x i32> %90, i32 0
  store ptr @_ZL8Unpacked, ptr %24, align 4
  store i32 %91, ptr %25, align 4
  %92 = load ptr, ptr %24, align 4
  %93 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %92, align 4
  %94 = load i32, ptr %25, align 4
  %95 = call noundef nonnull align 1 dereferenceable(20) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t.i32(target("dx.RawBuffer", %struct.Large, 1, 0) %93, i32 %94) [ "convergencectrl"(token %30) ]
  %96 = getelementptr inbounds nuw %struct.Large, ptr %95, i32 0, i32 1
  store <2 x float> %89, ptr %96, align 1
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Small, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Smalls_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Smalls_0_0t.i32(target("dx.RawBuffer", %struct.Small, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t.i32(target("dx.RawBuffer", %struct.Large, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferI5SmallE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferI5SmallE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferI5LargeE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferI5LargeE38__createFromBindingWithImplicitCounterEjjijPKcj"}
