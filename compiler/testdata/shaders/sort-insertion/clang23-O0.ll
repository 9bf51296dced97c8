; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL4Data = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z4sortA8_i(ptr noalias noundef align 4 %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store i32 1, ptr %3, align 4
  br label %6

6:                                                ; preds = %42, %1
  %7 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %8 = load i32, ptr %3, align 4
  %9 = icmp slt i32 %8, 8
  br i1 %9, label %10, label %45

10:                                               ; preds = %6
  %11 = load i32, ptr %3, align 4
  %12 = getelementptr inbounds [8 x i32], ptr %0, i32 0, i32 %11
  %13 = load i32, ptr %12, align 4
  store i32 %13, ptr %4, align 4
  %14 = load i32, ptr %3, align 4
  %15 = sub nsw i32 %14, 1
  store i32 %15, ptr %5, align 4
  br label %16

16:                                               ; preds = %28, %10
  %17 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %7) ]
  %18 = load i32, ptr %5, align 4
  %19 = icmp sge i32 %18, 0
  br i1 %19, label %20, label %26

20:                                               ; preds = %16
  %21 = load i32, ptr %5, align 4
  %22 = getelementptr inbounds [8 x i32], ptr %0, i32 0, i32 %21
  %23 = load i32, ptr %22, align 4
  %24 = load i32, ptr %4, align 4
  %25 = icmp sgt i32 %23, %24
  br label %26

26:                                               ; preds = %20, %16
  %27 = phi i1 [ false, %16 ], [ %25, %20 ]
  br i1 %27, label %28, label %37

28:                                               ; preds = %26
  %29 = load i32, ptr %5, align 4
  %30 = getelementptr inbounds [8 x i32], ptr %0, i32 0, i32 %29
  %31 = load i32, ptr %30, align 4
  %32 = load i32, ptr %5, align 4
  %33 = add nsw i32 %32, 1
  %34 = getelementptr inbounds [8 x i32], ptr %0, i32 0, i32 %33
  store i32 %31, ptr %34, align 4
  %35 = load i32, ptr %5, align 4
  %36 = add nsw i32 %35, -1
  store i32 %36, ptr %5, align 4
  br label %16, !llvm.loop !4

37:                                               ; preds = %26
  %38 = load i32, ptr %4, align 4
  %39 = load i32, ptr %5, align 4
  %40 = add nsw i32 %39, 1
  %41 = getelementptr inbounds [8 x i32], ptr %0, i32 0, i32 %40
  store i32 %38, ptr %41, align 4
  br label %42

42:                                               ; preds = %37
  %43 = load i32, ptr %3, align 4
  %44 = add nsw i32 %43, 1
  store i32 %44, ptr %3, align 4
  br label %6, !llvm.loop !6

45:                                               ; preds = %6
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca <3 x i32>, align 4
  %20 = alloca [8 x i32], align 4
  %21 = alloca i32, align 4
  %22 = alloca [8 x i32], align 4
  %23 = alloca i32, align 4
  %24 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr @_ZL4Data, ptr %4, align 4, !noalias !7
  store i32 0, ptr %5, align 4, !noalias !7
  store i32 0, ptr %6, align 4, !noalias !7
  store i32 1, ptr %7, align 4, !noalias !7
  store i32 0, ptr %8, align 4, !noalias !7
  store ptr @.str, ptr %9, align 4, !noalias !7
  store i32 0, ptr %10, align 4, !noalias !7
  store ptr %11, ptr %3, align 4
  %25 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %25, align 4
  %26 = load i32, ptr %5, align 4, !noalias !7
  %27 = load i32, ptr %6, align 4, !noalias !7
  %28 = load i32, ptr %7, align 4, !noalias !7
  %29 = load i32, ptr %8, align 4, !noalias !7
  %30 = load ptr, ptr %9, align 4, !noalias !7
  %31 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %27, i32 %26, i32 %28, i32 %29, ptr %30)
  store target("dx.RawBuffer", i32, 1, 0) %31, ptr %11, align 4, !noalias !7
  %32 = load target("dx.RawBuffer", i32, 1, 0), ptr %11, align 4, !noalias !7
  %33 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %32, ptr %33, align 4, !noalias !7
  store ptr @_ZL4Data, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %34 = load ptr, ptr %1, align 4
  %35 = load ptr, ptr %2, align 4, !nonnull !10, !align !11
  %36 = load target("dx.RawBuffer", i32, 1, 0), ptr %35, align 4
  store target("dx.RawBuffer", i32, 1, 0) %36, ptr %34, align 4
  %37 = load ptr, ptr %2, align 4, !nonnull !10, !align !11
  %38 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %37, i32 0, i32 1
  %39 = load target("dx.RawBuffer", i32, 1, 0), ptr %38, align 4
  %40 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %39, ptr %40, align 4
  %41 = call i32 @llvm.dx.thread.id(i32 0)
  %42 = insertelement <3 x i32> poison, i32 %41, i64 0
  %43 = call i32 @llvm.dx.thread.id(i32 1)
  %44 = insertelement <3 x i32> %42, i32 %43, i64 1
  %45 = call i32 @llvm.dx.thread.id(i32 2)
  %46 = insertelement <3 x i32> %44, i32 %45, i64 2
  store <3 x i32> %46, ptr %19, align 4
  store i32 0, ptr %21, align 4
  br label %47

47:                                               ; preds = %51, %0
  %48 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %24) ]
  %49 = load i32, ptr %21, align 4
  %50 = icmp ult i32 %49, 8
  br i1 %50, label %51, label %66

51:                                               ; preds = %47
  %52 = load <3 x i32>, ptr %19, align 4
  %53 = extractelement <3 x i32> %52, i32 0
  %54 = mul i32 %53, 8
  %55 = load i32, ptr %21, align 4
  %56 = add i32 %54, %55
  store ptr @_ZL4Data, ptr %14, align 4
  store i32 %56, ptr %15, align 4
  %57 = load ptr, ptr %14, align 4
  %58 = load target("dx.RawBuffer", i32, 1, 0), ptr %57, align 4
  %59 = load i32, ptr %15, align 4
  %60 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %58, i32 %59) [ "convergencectrl"(token %48) ]
  %61 = load i32, ptr %60, align 4
  %62 = load i32, ptr %21, align 4
  %63 = getelementptr inbounds nuw [8 x i32], ptr %20, i32 0, i32 %62
  store i32 %61, ptr %63, align 4
  %64 = load i32, ptr %21, align 4
  %65 = add i32 %64, 1
  store i32 %65, ptr %21, align 4
  br label %47, !llvm.loop !12

66:                                               ; preds = %47
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %22, ptr align 4 %20, i32 32, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store i32 1, ptr %16, align 4, !noalias !13
  br label %67

67:                                               ; preds = %98, %66
  %68 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %24) ]
  %69 = load i32, ptr %16, align 4, !noalias !13
  %70 = icmp slt i32 %69, 8
  br i1 %70, label %71, label %105

71:                                               ; preds = %67
  %72 = load i32, ptr %16, align 4, !noalias !13
  %73 = getelementptr inbounds [8 x i32], ptr %22, i32 0, i32 %72
  %74 = load i32, ptr %73, align 4, !alias.scope !13
  store i32 %74, ptr %17, align 4, !noalias !13
  %75 = load i32, ptr %16, align 4, !noalias !13
  %76 = sub nsw i32 %75, 1
  store i32 %76, ptr %18, align 4, !noalias !13
  br label %77

77:                                               ; preds = %89, %71
  %78 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %68) ]
  %79 = load i32, ptr %18, align 4, !noalias !13
  %80 = icmp sge i32 %79, 0
  br i1 %80, label %81, label %87

81:                                               ; preds = %77
  %82 = load i32, ptr %18, align 4, !noalias !13
  %83 = getelementptr inbounds [8 x i32], ptr %22, i32 0, i32 %82
  %84 = load i32, ptr %83, align 4, !alias.scope !13
  %85 = load i32, ptr %17, align 4, !noalias !13
  %86 = icmp sgt i32 %84, %85
  br label %87

87:                                               ; preds = %81, %77
  %88 = phi i1 [ false, %77 ], [ %86, %81 ]
  br i1 %88, label %89, label %98

89:                                               ; preds = %87
  %90 = load i32, ptr %18, align 4, !noalias !13
  %91 = getelementptr inbounds [8 x i32], ptr %22, i32 0, i32 %90
  %92 = load i32, ptr %91, align 4, !alias.scope !13
  %93 = load i32, ptr %18, align 4, !noalias !13
  %94 = add nsw i32 %93, 1
  %95 = getelementptr inbounds [8 x i32], ptr %22, i32 0, i32 %94
  store i32 %92, ptr %95, align 4, !alias.scope !13
  %96 = load i32, ptr %18, align 4, !noalias !13
  %97 = add nsw i32 %96, -1
  store i32 %97, ptr %18, align 4, !noalias !13
  br label %77, !llvm.loop !4

98:                                               ; preds = %87
  %99 = load i32, ptr %17, align 4, !noalias !13
  %100 = load i32, ptr %18, align 4, !noalias !13
  %101 = add nsw i32 %100, 1
  %102 = getelementptr inbounds [8 x i32], ptr %22, i32 0, i32 %101
  store i32 %99, ptr %102, align 4, !alias.scope !13
  %103 = load i32, ptr %16, align 4, !noalias !13
  %104 = add nsw i32 %103, 1
  store i32 %104, ptr %16, align 4, !noalias !13
  br label %67, !llvm.loop !6

105:                                              ; preds = %67
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %20, ptr align 4 %22, i32 32, i1 false)
  store i32 0, ptr %23, align 4
  br label %106

106:                                              ; preds = %110, %105
  %107 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %24) ]
  %108 = load i32, ptr %23, align 4
  %109 = icmp ult i32 %108, 8
  br i1 %109, label %110, label %125

110:                                              ; preds = %106
  %111 = load i32, ptr %23, align 4
  %112 = getelementptr inbounds nuw [8 x i32], ptr %20, i32 0, i32 %111
  %113 = load i32, ptr %112, align 4
  %114 = load <3 x i32>, ptr %19, align 4
  %115 = extractelement <3 x i32> %114, i32 0
  %116 = mul i32 %115, 8
  %117 = load i32, ptr %23, align 4
  %118 = add i32 %116, %117
  store ptr @_ZL4Data, ptr %12, align 4
  store i32 %118, ptr %13, align 4
  %119 = load ptr, ptr %12, align 4
  %120 = load target("dx.RawBuffer", i32, 1, 0), ptr %119, align 4
  %121 = load i32, ptr %13, align 4
  %122 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %120, i32 %121) [ "convergencectrl"(token %107) ]
  store i32 %113, ptr %122, align 4
  %123 = load i32, ptr %23, align 4
  %124 = add i32 %123, 1
  store i32 %124, ptr %23, align 4
  br label %106, !llvm.loop !16

125:                                              ; preds = %106
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = distinct !{!6, !5}
!7 = !{!8}
!8 = distinct !{!8, !9, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!9 = distinct !{!9, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!10 = !{}
!11 = !{i64 4}
!12 = distinct !{!12, !5}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_Z4sortA8_i: argument 0"}
!15 = distinct !{!15, !"_Z4sortA8_i"}
!16 = distinct !{!16, !5}
