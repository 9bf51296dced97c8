; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <4 x float>, 0, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Pixels = internal global %"class.hlsl::Buffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1
@_ZL4Bins = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Bins\00", align 1
@Local = external hidden addrspace(3) global [8 x i32], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z5binOfDv3_f(<3 x float> noundef nofpclass(nan inf) %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca i32, align 4
  %4 = alloca <3 x float>, align 4
  %5 = alloca float, align 4
  store <3 x float> %0, ptr %4, align 4
  %6 = load <3 x float>, ptr %4, align 4
  %7 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %6, <3 x float> <float 2.126000e-01, float 7.152000e-01, float 7.220000e-02>)
  store float %7, ptr %5, align 4
  %8 = load float, ptr %5, align 4
  %9 = fcmp reassoc nnan ninf nsz arcp afn olt float %8, 5.000000e-03
  br i1 %9, label %10, label %11

10:                                               ; preds = %1
  store i32 0, ptr %3, align 4
  br label %19

11:                                               ; preds = %1
  %12 = load float, ptr %5, align 4
  %13 = call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %12)
  %14 = fadd reassoc nnan ninf nsz arcp afn float %13, 3.000000e+00
  %15 = fdiv reassoc nnan ninf nsz arcp afn float %14, 3.000000e+00
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %15)
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %16, float 6.000000e+00, float 1.000000e+00)
  %18 = fptoui float %17 to i32
  store i32 %18, ptr %3, align 4
  br label %19

19:                                               ; preds = %11, %10
  %20 = load i32, ptr %3, align 4
  ret i32 %20
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.log2.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #3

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
  %21 = alloca %"class.hlsl::Buffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca <3 x float>, align 4
  %28 = alloca float, align 4
  %29 = alloca <3 x i32>, align 4
  %30 = alloca i32, align 4
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Pixels, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %32 = load ptr, ptr %6, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %16, align 4, !noalias !4
  %34 = load i32, ptr %17, align 4, !noalias !4
  %35 = load i32, ptr %18, align 4, !noalias !4
  %36 = load i32, ptr %19, align 4, !noalias !4
  %37 = load ptr, ptr %20, align 4, !noalias !4
  %38 = call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %38, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Pixels, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %39 = load ptr, ptr %4, align 4
  %40 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %41 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %40, align 4
  store target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Bins, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %42 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %8, align 4, !noalias !9
  %44 = load i32, ptr %9, align 4, !noalias !9
  %45 = load i32, ptr %10, align 4, !noalias !9
  %46 = load i32, ptr %11, align 4, !noalias !9
  %47 = load ptr, ptr %12, align 4, !noalias !9
  %48 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.RawBuffer", i32, 1, 0) %48, ptr %14, align 4, !noalias !9
  %49 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %49, ptr %50, align 4, !noalias !9
  store ptr @_ZL4Bins, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %51 = load ptr, ptr %1, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %53 = load target("dx.RawBuffer", i32, 1, 0), ptr %52, align 4
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %51, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  %56 = load target("dx.RawBuffer", i32, 1, 0), ptr %55, align 4
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %56, ptr %57, align 4
  %58 = call i32 @llvm.dx.thread.id(i32 0)
  %59 = insertelement <3 x i32> poison, i32 %58, i64 0
  %60 = call i32 @llvm.dx.thread.id(i32 1)
  %61 = insertelement <3 x i32> %59, i32 %60, i64 1
  %62 = call i32 @llvm.dx.thread.id(i32 2)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 2
  %64 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %63, ptr %29, align 4
  store i32 %64, ptr %30, align 4
  %65 = load i32, ptr %30, align 4
  %66 = icmp ult i32 %65, 8
  br i1 %66, label %67, label %70

67:                                               ; preds = %0
  %68 = load i32, ptr %30, align 4
  %69 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @Local, i32 0, i32 %68
  store i32 0, ptr addrspace(3) %69, align 4
  br label %70

70:                                               ; preds = %67, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %31) ]
  %71 = load <3 x i32>, ptr %29, align 4
  %72 = extractelement <3 x i32> %71, i32 0
  store ptr @_ZL6Pixels, ptr %24, align 4
  store i32 %72, ptr %25, align 4
  %73 = load ptr, ptr %24, align 4
  %74 = load target("dx.TypedBuffer", <4 x float>, 0, 0, 0), ptr %73, align 4
  %75 = load i32, ptr %25, align 4
  %76 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %74, i32 %75) [ "convergencectrl"(token %31) ]
  %77 = load <4 x float>, ptr %76, align 4
  %78 = shufflevector <4 x float> %77, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %78, ptr %27, align 4
  %79 = load <3 x float>, ptr %27, align 4
  %80 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %79, <3 x float> <float 2.126000e-01, float 7.152000e-01, float 7.220000e-02>)
  store float %80, ptr %28, align 4
  %81 = load float, ptr %28, align 4
  %82 = fcmp reassoc nnan ninf nsz arcp afn olt float %81, 5.000000e-03
  br i1 %82, label %83, label %84

83:                                               ; preds = %70
  store i32 0, ptr %26, align 4
  br label %92

84:                                               ; preds = %70
  %85 = load float, ptr %28, align 4
  %86 = call reassoc nnan ninf nsz arcp afn float @llvm.log2.f32(float %85)
  %87 = fadd reassoc nnan ninf nsz arcp afn float %86, 3.000000e+00
  %88 = fdiv reassoc nnan ninf nsz arcp afn float %87, 3.000000e+00
  %89 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %88)
  %90 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %89, float 6.000000e+00, float 1.000000e+00)
  %91 = fptoui float %90 to i32
  store i32 %91, ptr %26, align 4
  br label %92

92:                                               ; preds = %84, %83
  %93 = load i32, ptr %26, align 4
  %94 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @Local, i32 0, i32 %93
  %95 = call i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3) %94, i32 1)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %31) ]
  %96 = load i32, ptr %30, align 4
  %97 = icmp ult i32 %96, 8
  br i1 %97, label %98, label %108

98:                                               ; preds = %92
  %99 = load i32, ptr %30, align 4
  store ptr @_ZL4Bins, ptr %22, align 4
  store i32 %99, ptr %23, align 4
  %100 = load ptr, ptr %22, align 4
  %101 = load target("dx.RawBuffer", i32, 1, 0), ptr %100, align 4
  %102 = load i32, ptr %23, align 4
  %103 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %101, i32 %102) [ "convergencectrl"(token %31) ]
  %104 = load i32, ptr %30, align 4
  %105 = getelementptr inbounds nuw [8 x i32], ptr addrspace(3) @Local, i32 0, i32 %104
  %106 = load i32, ptr addrspace(3) %105, align 4
  %107 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %103, i32 %106)
  br label %108

108:                                              ; preds = %92, %98
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p3(ptr addrspace(3), i32) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl6BufferIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
