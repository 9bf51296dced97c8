; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Grading) }
%Grading = type <{ <3 x float>, float, float, float }>
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <4 x float>, 1, 0, 0) }

@_ZL5Grade = internal global %"class.hlsl::ConstantBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Grade\00", align 1
@_ZL6Pixels = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z6filmicDv3_f(<3 x float> noundef nofpclass(nan inf) %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca <3 x float>, align 4
  store <3 x float> %0, ptr %3, align 4
  %4 = load <3 x float>, ptr %3, align 4
  %5 = load <3 x float>, ptr %3, align 4
  %6 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> splat (float 2.510000e+00), <3 x float> %5, <3 x float> splat (float 3.000000e-02))
  %7 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %4, %6
  %8 = load <3 x float>, ptr %3, align 4
  %9 = load <3 x float>, ptr %3, align 4
  %10 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> splat (float 2.430000e+00), <3 x float> %9, <3 x float> splat (float 5.900000e-01))
  %11 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %8, <3 x float> %10, <3 x float> splat (float 1.400000e-01))
  %12 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %7, %11
  %13 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %12)
  ret <3 x float> %13
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #3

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
  %13 = alloca %"class.hlsl::RWBuffer", align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca ptr, align 4
  %20 = alloca %"class.hlsl::ConstantBuffer", align 4
  %21 = alloca ptr, align 4
  %22 = alloca ptr, align 4
  %23 = alloca ptr, align 4
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca <3 x float>, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca <4 x float>, align 4
  %32 = alloca <3 x float>, align 4
  %33 = alloca <3 x float>, align 4
  %34 = alloca <3 x float>, align 4
  %35 = alloca <3 x float>, align 4
  %36 = alloca <3 x float>, align 4
  %37 = alloca <3 x float>, align 4
  %38 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Grade, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store ptr %20, ptr %6, align 4
  %39 = load ptr, ptr %6, align 4
  store target("dx.CBuffer", %Grading) poison, ptr %39, align 4
  %40 = load i32, ptr %15, align 4, !noalias !4
  %41 = load i32, ptr %16, align 4, !noalias !4
  %42 = load i32, ptr %17, align 4, !noalias !4
  %43 = load i32, ptr %18, align 4, !noalias !4
  %44 = load ptr, ptr %19, align 4, !noalias !4
  %45 = call target("dx.CBuffer", %Grading) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Gradingst(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("dx.CBuffer", %Grading) %45, ptr %20, align 4, !noalias !4
  store ptr @_ZL5Grade, ptr %4, align 4
  store ptr %20, ptr %5, align 4
  %46 = load ptr, ptr %4, align 4
  %47 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %48 = load target("dx.CBuffer", %Grading), ptr %47, align 4
  store target("dx.CBuffer", %Grading) %48, ptr %46, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Pixels, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %49 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) poison, ptr %49, align 4
  %50 = load i32, ptr %8, align 4, !noalias !9
  %51 = load i32, ptr %9, align 4, !noalias !9
  %52 = load i32, ptr %10, align 4, !noalias !9
  %53 = load i32, ptr %11, align 4, !noalias !9
  %54 = load ptr, ptr %12, align 4, !noalias !9
  %55 = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 %51, i32 %50, i32 %52, i32 %53, ptr %54)
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %55, ptr %13, align 4, !noalias !9
  store ptr @_ZL6Pixels, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %56 = load ptr, ptr %1, align 4
  %57 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %58 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %57, align 4
  store target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %58, ptr %56, align 4
  %59 = call i32 @llvm.dx.thread.id(i32 0)
  %60 = insertelement <3 x i32> poison, i32 %59, i64 0
  %61 = call i32 @llvm.dx.thread.id(i32 1)
  %62 = insertelement <3 x i32> %60, i32 %61, i64 1
  %63 = call i32 @llvm.dx.thread.id(i32 2)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 2
  store <3 x i32> %64, ptr %30, align 4
  %65 = load <3 x i32>, ptr %30, align 4
  %66 = extractelement <3 x i32> %65, i32 0
  store ptr @_ZL6Pixels, ptr %25, align 4
  store i32 %66, ptr %26, align 4
  %67 = load ptr, ptr %25, align 4
  %68 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %67, align 4
  %69 = load i32, ptr %26, align 4
  %70 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %68, i32 %69) [ "convergencectrl"(token %38) ]
  %71 = load <4 x float>, ptr %70, align 4
  store <4 x float> %71, ptr %31, align 4
  %72 = load <4 x float>, ptr %31, align 4
  %73 = shufflevector <4 x float> %72, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store ptr @_ZL5Grade, ptr %21, align 4
  %74 = load ptr, ptr %21, align 4
  %75 = load target("dx.CBuffer", %Grading), ptr %74, align 4
  %76 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading) %75) [ "convergencectrl"(token %38) ]
  %77 = load <3 x float>, ptr addrspace(2) %76, align 4
  %78 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %73, %77
  store ptr @_ZL5Grade, ptr %22, align 4
  %79 = load ptr, ptr %22, align 4
  %80 = load target("dx.CBuffer", %Grading), ptr %79, align 4
  %81 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading) %80) [ "convergencectrl"(token %38) ]
  %82 = getelementptr inbounds nuw %Grading, ptr addrspace(2) %81, i32 0, i32 1
  %83 = load float, ptr addrspace(2) %82, align 4
  %84 = fneg reassoc nnan ninf nsz arcp afn float %83
  %85 = call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %84)
  %86 = insertelement <3 x float> poison, float %85, i64 0
  %87 = shufflevector <3 x float> %86, <3 x float> poison, <3 x i32> zeroinitializer
  %88 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %78, %87
  store <3 x float> %88, ptr %32, align 4
  %89 = load <3 x float>, ptr %32, align 4
  %90 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %89, <3 x float> <float 2.990000e-01, float 5.870000e-01, float 1.140000e-01>)
  %91 = insertelement <3 x float> poison, float %90, i64 0
  %92 = shufflevector <3 x float> %91, <3 x float> poison, <3 x i32> zeroinitializer
  store <3 x float> %92, ptr %33, align 4
  %93 = load <3 x float>, ptr %33, align 4
  %94 = load <3 x float>, ptr %32, align 4
  store ptr @_ZL5Grade, ptr %23, align 4
  %95 = load ptr, ptr %23, align 4
  %96 = load target("dx.CBuffer", %Grading), ptr %95, align 4
  %97 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading) %96) [ "convergencectrl"(token %38) ]
  %98 = getelementptr inbounds nuw %Grading, ptr addrspace(2) %97, i32 0, i32 2
  %99 = load float, ptr addrspace(2) %98, align 4
  %100 = insertelement <1 x float> poison, float %99, i64 0
  %101 = shufflevector <1 x float> %100, <1 x float> poison, <3 x i32> zeroinitializer
  %102 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %93, <3 x float> %94, <3 x float> %101)
  %103 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %102, <3 x float> splat (float 1.000000e-03))
  store <3 x float> %103, ptr %29, align 4
  %104 = load <3 x float>, ptr %29, align 4
  %105 = load <3 x float>, ptr %29, align 4
  %106 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> splat (float 2.510000e+00), <3 x float> %105, <3 x float> splat (float 3.000000e-02))
  %107 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %104, %106
  %108 = load <3 x float>, ptr %29, align 4
  %109 = load <3 x float>, ptr %29, align 4
  %110 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> splat (float 2.430000e+00), <3 x float> %109, <3 x float> splat (float 5.900000e-01))
  %111 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %108, <3 x float> %110, <3 x float> splat (float 1.400000e-01))
  %112 = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %107, %111
  %113 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %112)
  store <3 x float> %113, ptr %32, align 4
  store ptr @_ZL5Grade, ptr %24, align 4
  %114 = load ptr, ptr %24, align 4
  %115 = load target("dx.CBuffer", %Grading), ptr %114, align 4
  %116 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading) %115) [ "convergencectrl"(token %38) ]
  %117 = getelementptr inbounds nuw %Grading, ptr addrspace(2) %116, i32 0, i32 3
  %118 = load float, ptr addrspace(2) %117, align 4
  %119 = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %118
  %120 = insertelement <3 x float> poison, float %119, i64 0
  %121 = shufflevector <3 x float> %120, <3 x float> poison, <3 x i32> zeroinitializer
  store <3 x float> %121, ptr %34, align 4
  %122 = load <3 x float>, ptr %32, align 4
  %123 = load <3 x float>, ptr %34, align 4
  %124 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> %122, <3 x float> %123)
  store <3 x float> %124, ptr %35, align 4
  %125 = load <3 x float>, ptr %35, align 4
  %126 = extractelement <3 x float> %125, i64 0
  %127 = insertelement <4 x float> poison, float %126, i32 0
  %128 = load <3 x float>, ptr %32, align 4
  %129 = load <3 x float>, ptr %34, align 4
  %130 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> %128, <3 x float> %129)
  store <3 x float> %130, ptr %36, align 4
  %131 = load <3 x float>, ptr %36, align 4
  %132 = extractelement <3 x float> %131, i64 1
  %133 = insertelement <4 x float> %127, float %132, i32 1
  %134 = load <3 x float>, ptr %32, align 4
  %135 = load <3 x float>, ptr %34, align 4
  %136 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> %134, <3 x float> %135)
  store <3 x float> %136, ptr %37, align 4
  %137 = load <3 x float>, ptr %37, align 4
  %138 = extractelement <3 x float> %137, i64 2
  %139 = insertelement <4 x float> %133, float %138, i32 2
  %140 = load <4 x float>, ptr %31, align 4
  %141 = extractelement <4 x float> %140, i32 3
  %142 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.frac.f32(float %141)
  %143 = insertelement <4 x float> %139, float %142, i32 3
  %144 = load <3 x i32>, ptr %30, align 4
  %145 = extractelement <3 x i32> %144, i32 0
  store ptr @_ZL6Pixels, ptr %27, align 4
  store i32 %145, ptr %28, align 4
  %146 = load ptr, ptr %27, align 4
  %147 = load target("dx.TypedBuffer", <4 x float>, 1, 0, 0), ptr %146, align 4
  %148 = load i32, ptr %28, align 4
  %149 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %147, i32 %148) [ "convergencectrl"(token %38) ]
  store <4 x float> %143, ptr %149, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.pow.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.frac.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Grading) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Gradingst(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t.i32(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Gradingst(target("dx.CBuffer", %Grading)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl14ConstantBufferI7GradingE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl14ConstantBufferI7GradingE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl8RWBufferIDv4_fE19__createFromBindingEjjijPKc"}
