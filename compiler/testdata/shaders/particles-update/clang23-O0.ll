; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Step = type <{ <3 x float>, float, float, float }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Particle, 1, 0), target("dx.RawBuffer", %struct.Particle, 1, 0) }
%struct.Particle = type { <3 x float>, float, <3 x float>, float }

@Step.cb = internal global target("dx.CBuffer", %__cblayout_Step) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @Step.cb], section "llvm.metadata"
@Gravity = external hidden addrspace(2) global <3 x float>, align 4
@Seconds = external hidden addrspace(2) global float, align 4
@Drag = external hidden addrspace(2) global float, align 4
@Bounce = external hidden addrspace(2) global float, align 4
@Step.str = private unnamed_addr constant [5 x i8] c"Step\00", align 1
@_ZL9Particles = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [10 x i8] c"Particles\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Step) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Stepst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z6bounceRfS_(ptr noalias noundef nonnull align 4 dereferenceable(4) %0, ptr noalias noundef nonnull align 4 dereferenceable(4) %1) #2 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  store ptr %0, ptr %4, align 4
  store ptr %1, ptr %5, align 4
  %6 = load ptr, ptr %4, align 4, !nonnull !5, !align !6
  %7 = load float, ptr %6, align 4
  %8 = fcmp reassoc nnan ninf nsz arcp afn olt float %7, 0.000000e+00
  br i1 %8, label %9, label %19

9:                                                ; preds = %2
  %10 = load ptr, ptr %4, align 4, !nonnull !5, !align !6
  %11 = load float, ptr %10, align 4
  %12 = fneg reassoc nnan ninf nsz arcp afn float %11
  %13 = load ptr, ptr %4, align 4, !nonnull !5, !align !6
  store float %12, ptr %13, align 4
  %14 = load float, ptr addrspace(2) @Bounce, align 4
  %15 = fneg reassoc nnan ninf nsz arcp afn float %14
  %16 = load ptr, ptr %5, align 4, !nonnull !5, !align !6
  %17 = load float, ptr %16, align 4
  %18 = fmul reassoc nnan ninf nsz arcp afn float %17, %15
  store float %18, ptr %16, align 4
  br label %19

19:                                               ; preds = %9, %2
  ret void
}

; Function Attrs: convergent noinline norecurse
define void @main() #3 {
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
  %17 = alloca ptr, align 4
  %18 = alloca <3 x i32>, align 4
  %19 = alloca %struct.Particle, align 1
  %20 = alloca %struct.Particle, align 1
  %21 = alloca float, align 4
  %22 = alloca float, align 4
  %23 = alloca float, align 4
  %24 = alloca float, align 4
  %25 = alloca %struct.Particle, align 1
  %26 = call token @llvm.experimental.convergence.entry()
  %27 = call target("dx.CBuffer", %__cblayout_Step) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Stepst(i32 0, i32 0, i32 1, i32 0, ptr @Step.str)
  store target("dx.CBuffer", %__cblayout_Step) %27, ptr @Step.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL9Particles, ptr %4, align 4, !noalias !7
  store i32 0, ptr %5, align 4, !noalias !7
  store i32 0, ptr %6, align 4, !noalias !7
  store i32 1, ptr %7, align 4, !noalias !7
  store i32 0, ptr %8, align 4, !noalias !7
  store ptr @.str, ptr %9, align 4, !noalias !7
  store i32 0, ptr %10, align 4, !noalias !7
  store ptr %11, ptr %3, align 4
  %28 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", %struct.Particle, 1, 0) poison, ptr %28, align 4
  %29 = load i32, ptr %5, align 4, !noalias !7
  %30 = load i32, ptr %6, align 4, !noalias !7
  %31 = load i32, ptr %7, align 4, !noalias !7
  %32 = load i32, ptr %8, align 4, !noalias !7
  %33 = load ptr, ptr %9, align 4, !noalias !7
  %34 = call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 %30, i32 %29, i32 %31, i32 %32, ptr %33)
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %34, ptr %11, align 4, !noalias !7
  %35 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %11, align 4, !noalias !7
  %36 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %35, ptr %36, align 4, !noalias !7
  store ptr @_ZL9Particles, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %37 = load ptr, ptr %1, align 4
  %38 = load ptr, ptr %2, align 4, !nonnull !5, !align !6
  %39 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %38, align 4
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %39, ptr %37, align 4
  %40 = load ptr, ptr %2, align 4, !nonnull !5, !align !6
  %41 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %40, i32 0, i32 1
  %42 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %41, align 4
  %43 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %37, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Particle, 1, 0) %42, ptr %43, align 4
  %44 = call i32 @llvm.dx.thread.id(i32 0)
  %45 = insertelement <3 x i32> poison, i32 %44, i64 0
  %46 = call i32 @llvm.dx.thread.id(i32 1)
  %47 = insertelement <3 x i32> %45, i32 %46, i64 1
  %48 = call i32 @llvm.dx.thread.id(i32 2)
  %49 = insertelement <3 x i32> %47, i32 %48, i64 2
  store <3 x i32> %49, ptr %18, align 4
  %50 = load <3 x i32>, ptr %18, align 4
  %51 = extractelement <3 x i32> %50, i32 0
  store ptr @_ZL9Particles, ptr %12, align 4
  store i32 %51, ptr %13, align 4
  %52 = load ptr, ptr %12, align 4
  %53 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %52, align 4
  %54 = load i32, ptr %13, align 4
  %55 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0) %53, i32 %54) [ "convergencectrl"(token %26) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %19, ptr align 1 %55, i32 32, i1 false)
  %56 = load float, ptr addrspace(2) @Seconds, align 4
  %57 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 1
  %58 = load float, ptr %57, align 1
  %59 = fsub reassoc nnan ninf nsz arcp afn float %58, %56
  store float %59, ptr %57, align 1
  %60 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 1
  %61 = load float, ptr %60, align 1
  %62 = fcmp reassoc nnan ninf nsz arcp afn olt float %61, 0.000000e+00
  br i1 %62, label %63, label %84

63:                                               ; preds = %0
  call void @llvm.memset.p0.i64(ptr align 1 %19, i8 0, i64 32, i1 false)
  %64 = getelementptr inbounds %struct.Particle, ptr %19, i32 0, i32 1
  %65 = getelementptr inbounds %struct.Particle, ptr %19, i32 0, i32 2
  %66 = getelementptr inbounds %struct.Particle, ptr %19, i32 0, i32 3
  store float 0.000000e+00, ptr %19, align 4
  %67 = getelementptr <3 x float>, ptr %19, i32 0, i32 1
  store float 0.000000e+00, ptr %67, align 4
  %68 = getelementptr <3 x float>, ptr %19, i32 0, i32 2
  store float 0.000000e+00, ptr %68, align 4
  store float 0.000000e+00, ptr %64, align 4
  store float 0.000000e+00, ptr %65, align 4
  %69 = getelementptr <3 x float>, ptr %65, i32 0, i32 1
  store float 0.000000e+00, ptr %69, align 4
  %70 = getelementptr <3 x float>, ptr %65, i32 0, i32 2
  store float 0.000000e+00, ptr %70, align 4
  store float 0.000000e+00, ptr %66, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %20, ptr align 1 %19, i32 32, i1 false)
  %71 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 1
  store float 3.000000e+00, ptr %71, align 1
  %72 = load <3 x i32>, ptr %18, align 4
  %73 = extractelement <3 x i32> %72, i32 0
  %74 = uitofp reassoc nnan ninf nsz arcp afn i32 %73 to float
  %75 = call reassoc nnan ninf nsz arcp afn float @llvm.cos.f32(float %74)
  %76 = insertelement <3 x float> poison, float %75, i32 0
  %77 = insertelement <3 x float> %76, float 4.000000e+00, i32 1
  %78 = load <3 x i32>, ptr %18, align 4
  %79 = extractelement <3 x i32> %78, i32 0
  %80 = uitofp reassoc nnan ninf nsz arcp afn i32 %79 to float
  %81 = call reassoc nnan ninf nsz arcp afn float @llvm.sin.f32(float %80)
  %82 = insertelement <3 x float> %77, float %81, i32 2
  %83 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  store <3 x float> %82, ptr %83, align 1
  br label %84

84:                                               ; preds = %63, %0
  %85 = load <3 x float>, ptr addrspace(2) @Gravity, align 4
  %86 = load float, ptr addrspace(2) @Drag, align 4
  %87 = insertelement <3 x float> poison, float %86, i64 0
  %88 = shufflevector <3 x float> %87, <3 x float> poison, <3 x i32> zeroinitializer
  %89 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  %90 = load <3 x float>, ptr %89, align 1
  %91 = fneg reassoc nnan ninf nsz arcp afn <3 x float> %88
  %92 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %91, <3 x float> %90, <3 x float> %85)
  %93 = load float, ptr addrspace(2) @Seconds, align 4
  %94 = insertelement <3 x float> poison, float %93, i64 0
  %95 = shufflevector <3 x float> %94, <3 x float> poison, <3 x i32> zeroinitializer
  %96 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  %97 = load <3 x float>, ptr %96, align 1
  %98 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %92, <3 x float> %95, <3 x float> %97)
  store <3 x float> %98, ptr %96, align 1
  %99 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  %100 = load <3 x float>, ptr %99, align 1
  %101 = load float, ptr addrspace(2) @Seconds, align 4
  %102 = insertelement <3 x float> poison, float %101, i64 0
  %103 = shufflevector <3 x float> %102, <3 x float> poison, <3 x i32> zeroinitializer
  %104 = load <3 x float>, ptr %19, align 1
  %105 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %100, <3 x float> %103, <3 x float> %104)
  store <3 x float> %105, ptr %19, align 1
  %106 = load <3 x float>, ptr %19, align 1
  %107 = extractelement <3 x float> %106, i32 1
  store float %107, ptr %21, align 4
  %108 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  %109 = load <3 x float>, ptr %108, align 1
  %110 = extractelement <3 x float> %109, i32 1
  store float %110, ptr %22, align 4
  %111 = load float, ptr %21, align 4
  store float %111, ptr %23, align 4
  %112 = load float, ptr %22, align 4
  store float %112, ptr %24, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr %23, ptr %16, align 4, !noalias !15
  store ptr %24, ptr %17, align 4, !noalias !15
  %113 = load ptr, ptr %16, align 4, !noalias !15, !nonnull !5, !align !6
  %114 = load float, ptr %113, align 4
  %115 = fcmp reassoc nnan ninf nsz arcp afn olt float %114, 0.000000e+00
  br i1 %115, label %116, label %126

116:                                              ; preds = %84
  %117 = load ptr, ptr %16, align 4, !noalias !15, !nonnull !5, !align !6
  %118 = load float, ptr %117, align 4
  %119 = fneg reassoc nnan ninf nsz arcp afn float %118
  %120 = load ptr, ptr %16, align 4, !noalias !15, !nonnull !5, !align !6
  store float %119, ptr %120, align 4
  %121 = load float, ptr addrspace(2) @Bounce, align 4, !noalias !15
  %122 = fneg reassoc nnan ninf nsz arcp afn float %121
  %123 = load ptr, ptr %17, align 4, !noalias !15, !nonnull !5, !align !6
  %124 = load float, ptr %123, align 4
  %125 = fmul reassoc nnan ninf nsz arcp afn float %124, %122
  store float %125, ptr %123, align 4
  br label %126

126:                                              ; preds = %84, %116
  %127 = load float, ptr %23, align 4
  store float %127, ptr %21, align 4
  %128 = load float, ptr %24, align 4
  store float %128, ptr %22, align 4
  %129 = load float, ptr %21, align 4
  %130 = getelementptr <3 x float>, ptr %19, i32 0, i32 1
  store float %129, ptr %130, align 4
  %131 = load float, ptr %22, align 4
  %132 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 2
  %133 = getelementptr <3 x float>, ptr %132, i32 0, i32 1
  store float %131, ptr %133, align 4
  %134 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 3
  %135 = load float, ptr %134, align 1
  %136 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 1
  %137 = load float, ptr %136, align 1
  %138 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %137)
  %139 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.lerp.f32(float 1.000000e-01, float %135, float %138)
  %140 = getelementptr inbounds nuw %struct.Particle, ptr %19, i32 0, i32 3
  store float %139, ptr %140, align 1
  %141 = load <3 x i32>, ptr %18, align 4
  %142 = extractelement <3 x i32> %141, i32 0
  store ptr @_ZL9Particles, ptr %14, align 4
  store i32 %142, ptr %15, align 4
  %143 = load ptr, ptr %14, align 4
  %144 = load target("dx.RawBuffer", %struct.Particle, 1, 0), ptr %143, align 4
  %145 = load i32, ptr %15, align 4
  %146 = call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0) %144, i32 %145) [ "convergencectrl"(token %26) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %146, ptr align 1 %19, i32 32, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %25, ptr align 1 %146, i32 32, i1 false)
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.cos.f32(float) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sin.f32(float) #7

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.lerp.f32(float, float, float) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t.i32(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @Step.cb, ptr addrspace(2) @Gravity, ptr addrspace(2) @Seconds, ptr addrspace(2) @Drag, ptr addrspace(2) @Bounce}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = !{}
!6 = !{i64 4}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl18RWStructuredBufferI8ParticleE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl18RWStructuredBufferI8ParticleE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_Z6bounceRfS_: argument 0"}
!12 = distinct !{!12, !"_Z6bounceRfS_"}
!13 = !{!14}
!14 = distinct !{!14, !12, !"_Z6bounceRfS_: argument 1"}
!15 = !{!11, !14}
