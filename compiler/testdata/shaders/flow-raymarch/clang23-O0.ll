; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x float>, 1, 0), target("dx.RawBuffer", <2 x float>, 1, 0) }
%struct.Nearest = type { float, i32 }

@_ZL4Hits = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Hits\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z5sceneDv3_f(ptr dead_on_unwind noalias writable sret(%struct.Nearest) align 1 %0, <3 x float> noundef nofpclass(nan inf) %1) #1 {
  %3 = alloca <3 x float>, align 4
  %4 = alloca <3 x float>, align 4
  %5 = alloca <3 x float>, align 4
  %6 = alloca <3 x float>, align 4
  %7 = call token @llvm.experimental.convergence.entry()
  %8 = alloca ptr, align 4
  %9 = alloca <3 x float>, align 4
  %10 = alloca <3 x float>, align 4
  %11 = alloca %struct.Nearest, align 1
  %12 = alloca %struct.Nearest, align 1
  store ptr %0, ptr %8, align 4
  store <3 x float> %1, ptr %9, align 4
  %13 = load <3 x float>, ptr %9, align 4
  %14 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %13, <float 1.200000e+00, float 0.000000e+00, float 4.000000e+00>
  %15 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %14)
  %16 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %15, <float f0x3F666666, float 1.500000e+00, float 5.000000e-01>
  store <3 x float> %16, ptr %10, align 4
  %17 = load <3 x float>, ptr %10, align 4
  %18 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %17, <3 x float> zeroinitializer)
  store <3 x float> %18, ptr %5, align 4
  %19 = load <3 x float>, ptr %5, align 4
  store <3 x float> %19, ptr %4, align 4
  %20 = load <3 x float>, ptr %4, align 4
  %21 = load <3 x float>, ptr %4, align 4
  %22 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %20, <3 x float> %21)
  %23 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %22)
  %24 = getelementptr inbounds nuw %struct.Nearest, ptr %11, i32 0, i32 0
  store float %23, ptr %24, align 1
  %25 = getelementptr inbounds nuw %struct.Nearest, ptr %11, i32 0, i32 1
  store i32 1, ptr %25, align 1
  %26 = load <3 x float>, ptr %9, align 4
  %27 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %26, <float -1.000000e+00, float 3.000000e-01, float 3.000000e+00>
  store <3 x float> %27, ptr %6, align 4
  %28 = load <3 x float>, ptr %6, align 4
  store <3 x float> %28, ptr %3, align 4
  %29 = load <3 x float>, ptr %3, align 4
  %30 = load <3 x float>, ptr %3, align 4
  %31 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %29, <3 x float> %30)
  %32 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %31)
  %33 = fsub reassoc nnan ninf nsz arcp afn float %32, 1.000000e+00
  %34 = getelementptr inbounds nuw %struct.Nearest, ptr %12, i32 0, i32 0
  store float %33, ptr %34, align 1
  %35 = getelementptr inbounds nuw %struct.Nearest, ptr %12, i32 0, i32 1
  store i32 2, ptr %35, align 1
  %36 = getelementptr inbounds nuw %struct.Nearest, ptr %11, i32 0, i32 0
  %37 = load float, ptr %36, align 1
  %38 = getelementptr inbounds nuw %struct.Nearest, ptr %12, i32 0, i32 0
  %39 = load float, ptr %38, align 1
  %40 = fcmp reassoc nnan ninf nsz arcp afn olt float %37, %39
  br i1 %40, label %41, label %42

41:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %0, ptr align 1 %11, i32 8, i1 false)
  br label %43

42:                                               ; preds = %2
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %0, ptr align 1 %12, i32 8, i1 false)
  br label %43

43:                                               ; preds = %42, %41
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z5marchDv3_fRfRi(<3 x float> noundef nofpclass(nan inf) %0, ptr noalias noundef nonnull align 4 dereferenceable(4) %1, ptr noalias noundef nonnull align 4 dereferenceable(4) %2) #1 {
  %4 = alloca <3 x float>, align 4
  %5 = alloca <3 x float>, align 4
  %6 = alloca <3 x float>, align 4
  %7 = alloca <3 x float>, align 4
  %8 = alloca ptr, align 4
  %9 = alloca <3 x float>, align 4
  %10 = alloca <3 x float>, align 4
  %11 = alloca %struct.Nearest, align 1
  %12 = alloca %struct.Nearest, align 1
  %13 = call token @llvm.experimental.convergence.entry()
  %14 = alloca i1, align 4
  %15 = alloca <3 x float>, align 4
  %16 = alloca ptr, align 4
  %17 = alloca ptr, align 4
  %18 = alloca i32, align 4
  %19 = alloca %struct.Nearest, align 1
  store <3 x float> %0, ptr %15, align 4
  store ptr %1, ptr %16, align 4
  store ptr %2, ptr %17, align 4
  %20 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  store float 0.000000e+00, ptr %20, align 4
  %21 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  store i32 0, ptr %21, align 4
  store i32 0, ptr %18, align 4
  br label %22

22:                                               ; preds = %79, %3
  %23 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %13) ]
  %24 = load i32, ptr %18, align 4
  %25 = icmp ult i32 %24, 48
  br i1 %25, label %26, label %30

26:                                               ; preds = %22
  %27 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %28 = load float, ptr %27, align 4
  %29 = fcmp reassoc nnan ninf nsz arcp afn olt float %28, 1.000000e+01
  br label %30

30:                                               ; preds = %26, %22
  %31 = phi i1 [ false, %22 ], [ %29, %26 ]
  br i1 %31, label %32, label %82

32:                                               ; preds = %30
  %33 = load <3 x float>, ptr %15, align 4
  %34 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %35 = load float, ptr %34, align 4
  %36 = insertelement <3 x float> poison, float %35, i64 0
  %37 = shufflevector <3 x float> %36, <3 x float> poison, <3 x i32> zeroinitializer
  %38 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %33, %37
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr %19, ptr %8, align 4, !noalias !6
  store <3 x float> %38, ptr %9, align 4, !noalias !6
  %39 = load <3 x float>, ptr %9, align 4, !noalias !6
  %40 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %39, <float 1.200000e+00, float 0.000000e+00, float 4.000000e+00>
  %41 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %40)
  %42 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %41, <float f0x3F666666, float 1.500000e+00, float 5.000000e-01>
  store <3 x float> %42, ptr %10, align 4, !noalias !6
  %43 = load <3 x float>, ptr %10, align 4, !noalias !6
  %44 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %43, <3 x float> zeroinitializer)
  store <3 x float> %44, ptr %6, align 4
  %45 = load <3 x float>, ptr %6, align 4
  store <3 x float> %45, ptr %5, align 4
  %46 = load <3 x float>, ptr %5, align 4
  %47 = load <3 x float>, ptr %5, align 4
  %48 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %46, <3 x float> %47)
  %49 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %48)
  store float %49, ptr %11, align 1, !noalias !6
  %50 = getelementptr inbounds nuw %struct.Nearest, ptr %11, i32 0, i32 1
  store i32 1, ptr %50, align 1, !noalias !6
  %51 = load <3 x float>, ptr %9, align 4, !noalias !6
  %52 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %51, <float -1.000000e+00, float 3.000000e-01, float 3.000000e+00>
  store <3 x float> %52, ptr %7, align 4
  %53 = load <3 x float>, ptr %7, align 4
  store <3 x float> %53, ptr %4, align 4
  %54 = load <3 x float>, ptr %4, align 4
  %55 = load <3 x float>, ptr %4, align 4
  %56 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %54, <3 x float> %55)
  %57 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %56)
  %58 = fsub reassoc nnan ninf nsz arcp afn float %57, 1.000000e+00
  store float %58, ptr %12, align 1, !noalias !6
  %59 = getelementptr inbounds nuw %struct.Nearest, ptr %12, i32 0, i32 1
  store i32 2, ptr %59, align 1, !noalias !6
  %60 = load float, ptr %11, align 1, !noalias !6
  %61 = load float, ptr %12, align 1, !noalias !6
  %62 = fcmp reassoc nnan ninf nsz arcp afn olt float %60, %61
  br i1 %62, label %63, label %64

63:                                               ; preds = %32
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %19, ptr align 1 %11, i32 8, i1 false)
  br label %65

64:                                               ; preds = %32
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %19, ptr align 1 %12, i32 8, i1 false)
  br label %65

65:                                               ; preds = %63, %64
  %66 = getelementptr inbounds nuw %struct.Nearest, ptr %19, i32 0, i32 0
  %67 = load float, ptr %66, align 1
  %68 = fcmp reassoc nnan ninf nsz arcp afn olt float %67, 1.000000e-03
  br i1 %68, label %69, label %73

69:                                               ; preds = %65
  %70 = getelementptr inbounds nuw %struct.Nearest, ptr %19, i32 0, i32 1
  %71 = load i32, ptr %70, align 1
  %72 = load ptr, ptr %17, align 4, !nonnull !4, !align !5
  store i32 %71, ptr %72, align 4
  store i1 true, ptr %14, align 4
  br label %83

73:                                               ; preds = %65
  %74 = getelementptr inbounds nuw %struct.Nearest, ptr %19, i32 0, i32 0
  %75 = load float, ptr %74, align 1
  %76 = load ptr, ptr %16, align 4, !nonnull !4, !align !5
  %77 = load float, ptr %76, align 4
  %78 = fadd reassoc nnan ninf nsz arcp afn float %77, %75
  store float %78, ptr %76, align 4
  br label %79

79:                                               ; preds = %73
  %80 = load i32, ptr %18, align 4
  %81 = add i32 %80, 1
  store i32 %81, ptr %18, align 4
  br label %22, !llvm.loop !9

82:                                               ; preds = %30
  store i1 false, ptr %14, align 4
  br label %83

83:                                               ; preds = %82, %69
  %84 = load i1, ptr %14, align 4
  ret i1 %84
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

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
  %12 = alloca <3 x float>, align 4
  %13 = alloca <3 x float>, align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca <3 x float>, align 4
  %17 = alloca <3 x float>, align 4
  %18 = alloca ptr, align 4
  %19 = alloca <3 x float>, align 4
  %20 = alloca <3 x float>, align 4
  %21 = alloca %struct.Nearest, align 1
  %22 = alloca %struct.Nearest, align 1
  %23 = alloca i1, align 4
  %24 = alloca <3 x float>, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca %struct.Nearest, align 1
  %29 = alloca <3 x i32>, align 4
  %30 = alloca i32, align 4
  %31 = alloca float, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca <2 x float>, align 4
  %35 = alloca <2 x float>, align 4
  %36 = alloca float, align 4
  %37 = alloca i32, align 4
  %38 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL4Hits, ptr %4, align 4, !noalias !12
  store i32 0, ptr %5, align 4, !noalias !12
  store i32 0, ptr %6, align 4, !noalias !12
  store i32 1, ptr %7, align 4, !noalias !12
  store i32 0, ptr %8, align 4, !noalias !12
  store ptr @.str, ptr %9, align 4, !noalias !12
  store i32 0, ptr %10, align 4, !noalias !12
  store ptr %11, ptr %3, align 4
  %39 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) poison, ptr %39, align 4
  %40 = load i32, ptr %5, align 4, !noalias !12
  %41 = load i32, ptr %6, align 4, !noalias !12
  %42 = load i32, ptr %7, align 4, !noalias !12
  %43 = load i32, ptr %8, align 4, !noalias !12
  %44 = load ptr, ptr %9, align 4, !noalias !12
  %45 = call target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("dx.RawBuffer", <2 x float>, 1, 0) %45, ptr %11, align 4, !noalias !12
  %46 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %11, align 4, !noalias !12
  %47 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %46, ptr %47, align 4, !noalias !12
  store ptr @_ZL4Hits, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %48 = load ptr, ptr %1, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %50 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %49, align 4
  store target("dx.RawBuffer", <2 x float>, 1, 0) %50, ptr %48, align 4
  %51 = load ptr, ptr %2, align 4, !nonnull !4, !align !5
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  %53 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %52, align 4
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %48, i32 0, i32 1
  store target("dx.RawBuffer", <2 x float>, 1, 0) %53, ptr %54, align 4
  %55 = call i32 @llvm.dx.thread.id(i32 0)
  %56 = insertelement <3 x i32> poison, i32 %55, i64 0
  %57 = call i32 @llvm.dx.thread.id(i32 1)
  %58 = insertelement <3 x i32> %56, i32 %57, i64 1
  %59 = call i32 @llvm.dx.thread.id(i32 2)
  %60 = insertelement <3 x i32> %58, i32 %59, i64 2
  %61 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %60, ptr %29, align 4
  store i32 %61, ptr %30, align 4
  %62 = load <3 x i32>, ptr %29, align 4
  %63 = shufflevector <3 x i32> %62, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %64 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %63 to <2 x float>
  %65 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %64, splat (float 1.500000e+00)
  %66 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %65, splat (float 3.000000e-01)
  store <2 x float> %66, ptr %34, align 4
  %67 = load <2 x float>, ptr %34, align 4
  %68 = extractelement <2 x float> %67, i64 0
  %69 = insertelement <3 x float> poison, float %68, i32 0
  %70 = load <3 x i32>, ptr %29, align 4
  %71 = shufflevector <3 x i32> %70, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %72 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %71 to <2 x float>
  %73 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %72, splat (float 1.500000e+00)
  %74 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %73, splat (float 3.000000e-01)
  store <2 x float> %74, ptr %35, align 4
  %75 = load <2 x float>, ptr %35, align 4
  %76 = extractelement <2 x float> %75, i64 1
  %77 = insertelement <3 x float> %69, float %76, i32 1
  %78 = insertelement <3 x float> %77, float 1.000000e+00, i32 2
  %79 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %78)
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store <3 x float> %79, ptr %24, align 4, !noalias !20
  store ptr %36, ptr %25, align 4, !noalias !20
  store ptr %37, ptr %26, align 4, !noalias !20
  %80 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  store float 0.000000e+00, ptr %80, align 4
  %81 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 0, ptr %81, align 4
  store i32 0, ptr %27, align 4, !noalias !20
  br label %82

82:                                               ; preds = %132, %0
  %83 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %38) ]
  %84 = load i32, ptr %27, align 4, !noalias !20
  %85 = icmp ult i32 %84, 48
  br i1 %85, label %86, label %90

86:                                               ; preds = %82
  %87 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %88 = load float, ptr %87, align 4
  %89 = fcmp reassoc nnan ninf nsz arcp afn olt float %88, 1.000000e+01
  br label %90

90:                                               ; preds = %86, %82
  %91 = phi i1 [ false, %82 ], [ %89, %86 ]
  br i1 %91, label %92, label %139

92:                                               ; preds = %90
  %93 = load <3 x float>, ptr %24, align 4, !noalias !20
  %94 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %95 = load float, ptr %94, align 4
  %96 = insertelement <3 x float> poison, float %95, i64 0
  %97 = shufflevector <3 x float> %96, <3 x float> poison, <3 x i32> zeroinitializer
  %98 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %93, %97
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr %28, ptr %18, align 4, !noalias !24
  store <3 x float> %98, ptr %19, align 4, !noalias !24
  %99 = load <3 x float>, ptr %19, align 4, !noalias !24
  %100 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %99, <float 1.200000e+00, float 0.000000e+00, float 4.000000e+00>
  %101 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %100)
  %102 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %101, <float f0x3F666666, float 1.500000e+00, float 5.000000e-01>
  store <3 x float> %102, ptr %20, align 4, !noalias !24
  %103 = load <3 x float>, ptr %20, align 4, !noalias !24
  %104 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %103, <3 x float> zeroinitializer)
  store <3 x float> %104, ptr %16, align 4, !noalias !20
  %105 = load <3 x float>, ptr %16, align 4, !noalias !20
  store <3 x float> %105, ptr %12, align 4
  %106 = load <3 x float>, ptr %12, align 4
  %107 = load <3 x float>, ptr %12, align 4
  %108 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %106, <3 x float> %107)
  %109 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %108)
  store float %109, ptr %21, align 1, !noalias !24
  %110 = getelementptr inbounds nuw %struct.Nearest, ptr %21, i32 0, i32 1
  store i32 1, ptr %110, align 1, !noalias !24
  %111 = load <3 x float>, ptr %19, align 4, !noalias !24
  %112 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %111, <float -1.000000e+00, float 3.000000e-01, float 3.000000e+00>
  store <3 x float> %112, ptr %17, align 4, !noalias !20
  %113 = load <3 x float>, ptr %17, align 4, !noalias !20
  store <3 x float> %113, ptr %13, align 4
  %114 = load <3 x float>, ptr %13, align 4
  %115 = load <3 x float>, ptr %13, align 4
  %116 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %114, <3 x float> %115)
  %117 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %116)
  %118 = fsub reassoc nnan ninf nsz arcp afn float %117, 1.000000e+00
  store float %118, ptr %22, align 1, !noalias !24
  %119 = getelementptr inbounds nuw %struct.Nearest, ptr %22, i32 0, i32 1
  store i32 2, ptr %119, align 1, !noalias !24
  %120 = load float, ptr %21, align 1, !noalias !24
  %121 = load float, ptr %22, align 1, !noalias !24
  %122 = fcmp reassoc nnan ninf nsz arcp afn olt float %120, %121
  br i1 %122, label %123, label %124

123:                                              ; preds = %92
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %28, ptr align 1 %21, i32 8, i1 false), !noalias !20
  br label %125

124:                                              ; preds = %92
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %28, ptr align 1 %22, i32 8, i1 false), !noalias !20
  br label %125

125:                                              ; preds = %124, %123
  %126 = load float, ptr %28, align 1, !noalias !20
  %127 = fcmp reassoc nnan ninf nsz arcp afn olt float %126, 1.000000e-03
  br i1 %127, label %128, label %132

128:                                              ; preds = %125
  %129 = getelementptr inbounds nuw %struct.Nearest, ptr %28, i32 0, i32 1
  %130 = load i32, ptr %129, align 1, !noalias !20
  %131 = load ptr, ptr %26, align 4, !noalias !20, !nonnull !4, !align !5
  store i32 %130, ptr %131, align 4
  store i1 true, ptr %23, align 4, !noalias !20
  br label %140

132:                                              ; preds = %125
  %133 = load float, ptr %28, align 1, !noalias !20
  %134 = load ptr, ptr %25, align 4, !noalias !20, !nonnull !4, !align !5
  %135 = load float, ptr %134, align 4
  %136 = fadd reassoc nnan ninf nsz arcp afn float %135, %133
  store float %136, ptr %134, align 4
  %137 = load i32, ptr %27, align 4, !noalias !20
  %138 = add i32 %137, 1
  store i32 %138, ptr %27, align 4, !noalias !20
  br label %82, !llvm.loop !9

139:                                              ; preds = %90
  store i1 false, ptr %23, align 4, !noalias !20
  br label %140

140:                                              ; preds = %139, %128
  %141 = load i1, ptr %23, align 4, !noalias !20
  %142 = load float, ptr %36, align 4
  store float %142, ptr %31, align 4
  %143 = load i32, ptr %37, align 4
  store i32 %143, ptr %32, align 4
  %144 = zext i1 %141 to i32
  store i32 %144, ptr %33, align 4
  %145 = load i32, ptr %33, align 4
  %146 = icmp ne i32 %145, 0
  br i1 %146, label %147, label %149

147:                                              ; preds = %140
  %148 = load float, ptr %31, align 4
  br label %150

149:                                              ; preds = %140
  br label %150

150:                                              ; preds = %147, %149
  %151 = phi reassoc nnan ninf nsz arcp afn float [ %148, %147 ], [ -1.000000e+00, %149 ]
  %152 = insertelement <2 x float> poison, float %151, i32 0
  %153 = load i32, ptr %32, align 4
  %154 = sitofp reassoc nnan ninf nsz arcp afn i32 %153 to float
  %155 = insertelement <2 x float> %152, float %154, i32 1
  %156 = load i32, ptr %30, align 4
  store ptr @_ZL4Hits, ptr %14, align 4
  store i32 %156, ptr %15, align 4
  %157 = load ptr, ptr %14, align 4
  %158 = load target("dx.RawBuffer", <2 x float>, 1, 0), ptr %157, align 4
  %159 = load i32, ptr %15, align 4
  %160 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0) %158, i32 %159) [ "convergencectrl"(token %38) ]
  store <2 x float> %155, ptr %160, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2f32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #6

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2f32_1_0t.i32(target("dx.RawBuffer", <2 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{}
!5 = !{i64 4}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_Z5sceneDv3_f: argument 0"}
!8 = distinct !{!8, !"_Z5sceneDv3_f"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv2_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_Z5marchDv3_fRfRi: argument 0"}
!17 = distinct !{!17, !"_Z5marchDv3_fRfRi"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"_Z5marchDv3_fRfRi: argument 1"}
!20 = !{!16, !19}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_Z5sceneDv3_f: argument 0"}
!23 = distinct !{!23, !"_Z5sceneDv3_f"}
!24 = !{!22, !16, !19}
