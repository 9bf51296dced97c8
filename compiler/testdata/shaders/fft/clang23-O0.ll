; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x float>, 1, 0), target("dx.RawBuffer", <2 x float>, 1, 0) }

@_ZL6Signal = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Signal\00", align 1
@Points = external hidden addrspace(3) global [16 x <2 x float>], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <2 x float> @_Z5timesDv2_fS_(<2 x float> noundef nofpclass(nan inf) %0, <2 x float> noundef nofpclass(nan inf) %1) #1 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca <2 x float>, align 4
  %5 = alloca <2 x float>, align 4
  store <2 x float> %0, ptr %4, align 4
  store <2 x float> %1, ptr %5, align 4
  %6 = load <2 x float>, ptr %4, align 4
  %7 = extractelement <2 x float> %6, i32 0
  %8 = load <2 x float>, ptr %5, align 4
  %9 = extractelement <2 x float> %8, i32 0
  %10 = load <2 x float>, ptr %4, align 4
  %11 = extractelement <2 x float> %10, i32 1
  %12 = load <2 x float>, ptr %5, align 4
  %13 = extractelement <2 x float> %12, i32 1
  %14 = fmul reassoc nnan ninf nsz arcp afn float %11, %13
  %15 = fneg reassoc nnan ninf nsz arcp afn float %14
  %16 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %7, float %9, float %15)
  %17 = insertelement <2 x float> poison, float %16, i32 0
  %18 = load <2 x float>, ptr %4, align 4
  %19 = load <2 x float>, ptr %5, align 4
  %20 = shufflevector <2 x float> %19, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %21 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %18, <2 x float> %20)
  %22 = insertelement <2 x float> %17, float %21, i32 1
  ret <2 x float> %22
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #3

; Function Attrs: convergent noinline norecurse
define void @main() #4 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca i32, align 4
  %11 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca <2 x float>, align 4
  %19 = alloca <2 x float>, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca float, align 4
  %26 = alloca <2 x float>, align 4
  %27 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Signal, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %28 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) poison, ptr %28, align 4
  %29 = load i32, ptr %5, align 4, !noalias !4
  %30 = load i32, ptr %6, align 4, !noalias !4
  %31 = load i32, ptr %7, align 4, !noalias !4
  %32 = load i32, ptr %8, align 4, !noalias !4
  %33 = load ptr, ptr %9, align 4, !noalias !4
  %34 = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 %30, i32 %29, i32 %31, i32 %32, ptr %33)
  store target("dx.RawBuffer", <2 x float>, 1, 0) %34, ptr %11, align 4, !noalias !4
  %35 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %11, align 4, !noalias !4
  %36 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %35, ptr %36, align 4, !noalias !4
  store ptr @_ZL6Signal, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %37 = load ptr, ptr %1, align 4
  %38 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %39 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %38, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) %39, ptr %37, align 4
  %40 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %41 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %40, i32 0, i32 1
  %42 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %41, align 4
  %43 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %37, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %42, ptr %43, align 4
  %44 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %44, ptr %20, align 4
  %45 = load i32, ptr %20, align 4
  store i32 %45, ptr %21, align 4
  br label %46

46:                                               ; preds = %50, %0
  %47 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %27) ]
  %48 = load i32, ptr %21, align 4
  %49 = icmp ult i32 %48, 16
  br i1 %49, label %50, label %63

50:                                               ; preds = %46
  %51 = load i32, ptr %21, align 4
  store ptr @_ZL6Signal, ptr %16, align 4
  store i32 %51, ptr %17, align 4
  %52 = load ptr, ptr %16, align 4
  %53 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %52, align 4
  %54 = load i32, ptr %17, align 4
  %55 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %53, i32 %54) [ "convergencectrl"(token %47) ]
  %56 = load <2 x float>, ptr %55, align 4
  %57 = load i32, ptr %21, align 4
  %58 = call i32 @llvm.bitreverse.i32(i32 %57)
  %59 = lshr i32 %58, 28
  %60 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %59
  store <2 x float> %56, ptr addrspace(3) %60, align 4
  %61 = load i32, ptr %21, align 4
  %62 = add i32 %61, 8
  store i32 %62, ptr %21, align 4
  br label %46, !llvm.loop !9

63:                                               ; preds = %46
  store i32 1, ptr %22, align 4
  br label %64

64:                                               ; preds = %68, %63
  %65 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %27) ]
  %66 = load i32, ptr %22, align 4
  %67 = icmp ult i32 %66, 16
  br i1 %67, label %68, label %130

68:                                               ; preds = %64
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %65) ]
  %69 = load i32, ptr %20, align 4
  %70 = load i32, ptr %22, align 4
  %71 = urem i32 %69, %70
  store i32 %71, ptr %23, align 4
  %72 = load i32, ptr %20, align 4
  %73 = load i32, ptr %23, align 4
  %74 = sub i32 %72, %73
  %75 = mul i32 %74, 2
  %76 = load i32, ptr %23, align 4
  %77 = add i32 %75, %76
  store i32 %77, ptr %24, align 4
  %78 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.radians.f32(float 1.800000e+02)
  %79 = fneg reassoc nnan ninf nsz arcp afn float %78
  %80 = load i32, ptr %23, align 4
  %81 = uitofp reassoc nnan ninf nsz arcp afn i32 %80 to float
  %82 = fmul reassoc nnan ninf nsz arcp afn float %79, %81
  %83 = load i32, ptr %22, align 4
  %84 = uitofp reassoc nnan ninf nsz arcp afn i32 %83 to float
  %85 = fdiv reassoc nnan ninf nsz arcp afn float %82, %84
  store float %85, ptr %25, align 4
  %86 = load i32, ptr %24, align 4
  %87 = load i32, ptr %22, align 4
  %88 = add i32 %86, %87
  %89 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %88
  %90 = load <2 x float>, ptr addrspace(3) %89, align 4
  %91 = load float, ptr %25, align 4
  %92 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %91)
  %93 = insertelement <2 x float> poison, float %92, i32 0
  %94 = load float, ptr %25, align 4
  %95 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %94)
  %96 = insertelement <2 x float> %93, float %95, i32 1
  store <2 x float> %90, ptr %18, align 4
  store <2 x float> %96, ptr %19, align 4
  %97 = load <2 x float>, ptr %18, align 4
  %98 = extractelement <2 x float> %97, i32 0
  %99 = load <2 x float>, ptr %19, align 4
  %100 = extractelement <2 x float> %99, i32 0
  %101 = load <2 x float>, ptr %18, align 4
  %102 = extractelement <2 x float> %101, i32 1
  %103 = load <2 x float>, ptr %19, align 4
  %104 = extractelement <2 x float> %103, i32 1
  %105 = fmul reassoc nnan ninf nsz arcp afn float %102, %104
  %106 = fneg reassoc nnan ninf nsz arcp afn float %105
  %107 = call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %98, float %100, float %106)
  %108 = insertelement <2 x float> poison, float %107, i32 0
  %109 = load <2 x float>, ptr %18, align 4
  %110 = load <2 x float>, ptr %19, align 4
  %111 = shufflevector <2 x float> %110, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  %112 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %109, <2 x float> %111)
  %113 = insertelement <2 x float> %108, float %112, i32 1
  store <2 x float> %113, ptr %26, align 4
  %114 = load i32, ptr %24, align 4
  %115 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %114
  %116 = load <2 x float>, ptr addrspace(3) %115, align 4
  %117 = load <2 x float>, ptr %26, align 4
  %118 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %116, %117
  %119 = load i32, ptr %24, align 4
  %120 = load i32, ptr %22, align 4
  %121 = add i32 %119, %120
  %122 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %121
  store <2 x float> %118, ptr addrspace(3) %122, align 4
  %123 = load <2 x float>, ptr %26, align 4
  %124 = load i32, ptr %24, align 4
  %125 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %124
  %126 = load <2 x float>, ptr addrspace(3) %125, align 4
  %127 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %126, %123
  store <2 x float> %127, ptr addrspace(3) %125, align 4
  %128 = load i32, ptr %22, align 4
  %129 = mul i32 %128, 2
  store i32 %129, ptr %22, align 4
  br label %64, !llvm.loop !11

130:                                              ; preds = %64
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %27) ]
  %131 = load i32, ptr %20, align 4
  %132 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %131
  %133 = load <2 x float>, ptr addrspace(3) %132, align 4
  %134 = load i32, ptr %20, align 4
  store ptr @_ZL6Signal, ptr %12, align 4
  store i32 %134, ptr %13, align 4
  %135 = load ptr, ptr %12, align 4
  %136 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %135, align 4
  %137 = load i32, ptr %13, align 4
  %138 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %136, i32 %137) [ "convergencectrl"(token %27) ]
  store <2 x float> %133, ptr %138, align 4
  %139 = load i32, ptr %20, align 4
  %140 = add i32 %139, 8
  %141 = getelementptr inbounds nuw [16 x <2 x float>], ptr addrspace(3) @Points, i32 0, i32 %140
  %142 = load <2 x float>, ptr addrspace(3) %141, align 4
  %143 = load i32, ptr %20, align 4
  %144 = add i32 %143, 8
  store ptr @_ZL6Signal, ptr %14, align 4
  store i32 %144, ptr %15, align 4
  %145 = load ptr, ptr %14, align 4
  %146 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %145, align 4
  %147 = load i32, ptr %15, align 4
  %148 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %146, i32 %147) [ "convergencectrl"(token %27) ]
  store <2 x float> %142, ptr %148, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.bitreverse.i32(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.radians.f32(float) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
