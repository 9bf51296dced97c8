; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Frustum = type <{ [6 x <4 x float>] }>
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@Frustum.cb = internal global target("dx.CBuffer", %__cblayout_Frustum) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @Frustum.cb], section "llvm.metadata"
@Planes = external hidden addrspace(2) global [6 x <4 x float>], align 4
@Frustum.str = private unnamed_addr constant [8 x i8] c"Frustum\00", align 1
@_ZL7Spheres = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Spheres\00", align 1
@_ZL7Visible = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Visible\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frustum) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Frustumst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z6insideDv3_ff(<3 x float> noundef nofpclass(nan inf) %0, float noundef nofpclass(nan inf) %1) #2 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca i1, align 4
  %5 = alloca <3 x float>, align 4
  %6 = alloca float, align 4
  %7 = alloca i32, align 4
  store <3 x float> %0, ptr %5, align 4
  store float %1, ptr %6, align 4
  store i32 0, ptr %7, align 4
  br label %8

8:                                                ; preds = %30, %2
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %3) ]
  %10 = load i32, ptr %7, align 4
  %11 = icmp ult i32 %10, 6
  br i1 %11, label %12, label %33

12:                                               ; preds = %8
  %13 = load i32, ptr %7, align 4
  %14 = getelementptr inbounds nuw [6 x <4 x float>], ptr addrspace(2) @Planes, i32 0, i32 %13
  %15 = load <4 x float>, ptr addrspace(2) %14, align 4
  %16 = shufflevector <4 x float> %15, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %17 = load <3 x float>, ptr %5, align 4
  %18 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %16, <3 x float> %17)
  %19 = load i32, ptr %7, align 4
  %20 = getelementptr inbounds nuw [6 x <4 x float>], ptr addrspace(2) @Planes, i32 0, i32 %19
  %21 = load <4 x float>, ptr addrspace(2) %20, align 4
  %22 = extractelement <4 x float> %21, i32 3
  %23 = fadd reassoc nnan ninf nsz arcp afn float %18, %22
  %24 = load float, ptr %6, align 4
  %25 = fneg reassoc nnan ninf nsz arcp afn float %24
  %26 = fsub reassoc nnan ninf nsz arcp afn float %25, 5.000000e-04
  %27 = fcmp reassoc nnan ninf nsz arcp afn olt float %23, %26
  br i1 %27, label %28, label %29

28:                                               ; preds = %12
  store i1 false, ptr %4, align 4
  br label %34

29:                                               ; preds = %12
  br label %30

30:                                               ; preds = %29
  %31 = load i32, ptr %7, align 4
  %32 = add i32 %31, 1
  store i32 %32, ptr %7, align 4
  br label %8, !llvm.loop !5

33:                                               ; preds = %8
  store i1 true, ptr %4, align 4
  br label %34

34:                                               ; preds = %33, %28
  %35 = load i1, ptr %4, align 4
  ret i1 %35
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: convergent noinline norecurse
define void @main() #3 {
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
  %26 = alloca i1, align 4
  %27 = alloca <3 x float>, align 4
  %28 = alloca float, align 4
  %29 = alloca i32, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca <4 x float>, align 4
  %32 = call token @llvm.experimental.convergence.entry()
  %33 = call target("dx.CBuffer", %__cblayout_Frustum) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Frustumst(i32 0, i32 0, i32 1, i32 0, ptr @Frustum.str)
  store target("dx.CBuffer", %__cblayout_Frustum) %33, ptr @Frustum.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL7Spheres, ptr %15, align 4, !noalias !7
  store i32 0, ptr %16, align 4, !noalias !7
  store i32 0, ptr %17, align 4, !noalias !7
  store i32 1, ptr %18, align 4, !noalias !7
  store i32 0, ptr %19, align 4, !noalias !7
  store ptr @.str, ptr %20, align 4, !noalias !7
  store ptr %21, ptr %6, align 4
  %34 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) poison, ptr %34, align 4
  %35 = load i32, ptr %16, align 4, !noalias !7
  %36 = load i32, ptr %17, align 4, !noalias !7
  %37 = load i32, ptr %18, align 4, !noalias !7
  %38 = load i32, ptr %19, align 4, !noalias !7
  %39 = load ptr, ptr %20, align 4, !noalias !7
  %40 = call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %40, ptr %21, align 4, !noalias !7
  store ptr @_ZL7Spheres, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %41 = load ptr, ptr %4, align 4
  %42 = load ptr, ptr %5, align 4, !nonnull !10, !align !11
  %43 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %42, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) %43, ptr %41, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL7Visible, ptr %7, align 4, !noalias !12
  store i32 0, ptr %8, align 4, !noalias !12
  store i32 0, ptr %9, align 4, !noalias !12
  store i32 1, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store ptr @.str.2, ptr %12, align 4, !noalias !12
  store i32 0, ptr %13, align 4, !noalias !12
  store ptr %14, ptr %3, align 4
  %44 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %44, align 4
  %45 = load i32, ptr %8, align 4, !noalias !12
  %46 = load i32, ptr %9, align 4, !noalias !12
  %47 = load i32, ptr %10, align 4, !noalias !12
  %48 = load i32, ptr %11, align 4, !noalias !12
  %49 = load ptr, ptr %12, align 4, !noalias !12
  %50 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.RawBuffer", i32, 1, 0) %50, ptr %14, align 4, !noalias !12
  %51 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !12
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %51, ptr %52, align 4, !noalias !12
  store ptr @_ZL7Visible, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %53 = load ptr, ptr %1, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !10, !align !11
  %55 = load target("dx.RawBuffer", i32, 1, 0), ptr %54, align 4
  store target("dx.RawBuffer", i32, 1, 0) %55, ptr %53, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !10, !align !11
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  %58 = load target("dx.RawBuffer", i32, 1, 0), ptr %57, align 4
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %58, ptr %59, align 4
  %60 = call i32 @llvm.dx.thread.id(i32 0)
  %61 = insertelement <3 x i32> poison, i32 %60, i64 0
  %62 = call i32 @llvm.dx.thread.id(i32 1)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 1
  %64 = call i32 @llvm.dx.thread.id(i32 2)
  %65 = insertelement <3 x i32> %63, i32 %64, i64 2
  store <3 x i32> %65, ptr %30, align 4
  %66 = load <3 x i32>, ptr %30, align 4
  %67 = extractelement <3 x i32> %66, i32 0
  store ptr @_ZL7Spheres, ptr %24, align 4
  store i32 %67, ptr %25, align 4
  %68 = load ptr, ptr %24, align 4
  %69 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %68, align 4
  %70 = load i32, ptr %25, align 4
  %71 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %69, i32 %70) [ "convergencectrl"(token %32) ]
  %72 = load <4 x float>, ptr %71, align 4
  store <4 x float> %72, ptr %31, align 4
  %73 = load <4 x float>, ptr %31, align 4
  %74 = shufflevector <4 x float> %73, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %75 = load <4 x float>, ptr %31, align 4
  %76 = extractelement <4 x float> %75, i32 3
  %77 = call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %76)
  %78 = fmul reassoc nnan ninf nsz arcp afn float %77, 2.500000e-01
  store <3 x float> %74, ptr %27, align 4
  store float %78, ptr %28, align 4
  store i32 0, ptr %29, align 4
  br label %79

79:                                               ; preds = %100, %0
  %80 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %32) ]
  %81 = load i32, ptr %29, align 4
  %82 = icmp ult i32 %81, 6
  br i1 %82, label %83, label %103

83:                                               ; preds = %79
  %84 = load i32, ptr %29, align 4
  %85 = getelementptr inbounds nuw [6 x <4 x float>], ptr addrspace(2) @Planes, i32 0, i32 %84
  %86 = load <4 x float>, ptr addrspace(2) %85, align 4
  %87 = shufflevector <4 x float> %86, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %88 = load <3 x float>, ptr %27, align 4
  %89 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %87, <3 x float> %88)
  %90 = load i32, ptr %29, align 4
  %91 = getelementptr inbounds nuw [6 x <4 x float>], ptr addrspace(2) @Planes, i32 0, i32 %90
  %92 = load <4 x float>, ptr addrspace(2) %91, align 4
  %93 = extractelement <4 x float> %92, i32 3
  %94 = fadd reassoc nnan ninf nsz arcp afn float %89, %93
  %95 = load float, ptr %28, align 4
  %96 = fneg reassoc nnan ninf nsz arcp afn float %95
  %97 = fsub reassoc nnan ninf nsz arcp afn float %96, 5.000000e-04
  %98 = fcmp reassoc nnan ninf nsz arcp afn olt float %94, %97
  br i1 %98, label %99, label %100

99:                                               ; preds = %83
  store i1 false, ptr %26, align 4
  br label %104

100:                                              ; preds = %83
  %101 = load i32, ptr %29, align 4
  %102 = add i32 %101, 1
  store i32 %102, ptr %29, align 4
  br label %79, !llvm.loop !5

103:                                              ; preds = %79
  store i1 true, ptr %26, align 4
  br label %104

104:                                              ; preds = %103, %99
  %105 = load i1, ptr %26, align 4
  br i1 %105, label %106, label %120

106:                                              ; preds = %104
  %107 = load <3 x i32>, ptr %30, align 4
  %108 = extractelement <3 x i32> %107, i32 0
  %109 = udiv i32 %108, 32
  store ptr @_ZL7Visible, ptr %22, align 4
  store i32 %109, ptr %23, align 4
  %110 = load ptr, ptr %22, align 4
  %111 = load target("dx.RawBuffer", i32, 1, 0), ptr %110, align 4
  %112 = load i32, ptr %23, align 4
  %113 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %111, i32 %112) [ "convergencectrl"(token %32) ]
  %114 = load <3 x i32>, ptr %30, align 4
  %115 = extractelement <3 x i32> %114, i32 0
  %116 = urem i32 %115, 32
  %117 = and i32 %116, 31
  %118 = shl i32 1, %117
  %119 = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %113, i32 %118)
  br label %120

120:                                              ; preds = %104, %106
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @Frustum.cb, ptr addrspace(2) @Planes}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3"}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc"}
!10 = !{}
!11 = !{i64 4}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
