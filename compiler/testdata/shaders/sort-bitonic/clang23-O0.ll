; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }

@_ZL5Pairs = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@Items = external hidden addrspace(3) global [16 x <2 x i32>], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z6beforeDv2_jS_(<2 x i32> noundef %0, <2 x i32> noundef %1) #1 {
  %3 = call token @llvm.experimental.convergence.entry()
  %4 = alloca <2 x i32>, align 4
  %5 = alloca <2 x i32>, align 4
  store <2 x i32> %0, ptr %4, align 4
  store <2 x i32> %1, ptr %5, align 4
  %6 = load <2 x i32>, ptr %4, align 4
  %7 = extractelement <2 x i32> %6, i32 0
  %8 = load <2 x i32>, ptr %5, align 4
  %9 = extractelement <2 x i32> %8, i32 0
  %10 = icmp ult i32 %7, %9
  br i1 %10, label %25, label %11

11:                                               ; preds = %2
  %12 = load <2 x i32>, ptr %4, align 4
  %13 = extractelement <2 x i32> %12, i32 0
  %14 = load <2 x i32>, ptr %5, align 4
  %15 = extractelement <2 x i32> %14, i32 0
  %16 = icmp eq i32 %13, %15
  br i1 %16, label %17, label %23

17:                                               ; preds = %11
  %18 = load <2 x i32>, ptr %4, align 4
  %19 = extractelement <2 x i32> %18, i32 1
  %20 = load <2 x i32>, ptr %5, align 4
  %21 = extractelement <2 x i32> %20, i32 1
  %22 = icmp ult i32 %19, %21
  br label %23

23:                                               ; preds = %17, %11
  %24 = phi i1 [ false, %11 ], [ %22, %17 ]
  br label %25

25:                                               ; preds = %23, %2
  %26 = phi i1 [ true, %2 ], [ %24, %23 ]
  ret i1 %26
}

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
  %16 = alloca <2 x i32>, align 4
  %17 = alloca <2 x i32>, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca <2 x i32>, align 4
  %22 = alloca <2 x i32>, align 4
  %23 = alloca i32, align 4
  %24 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Pairs, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %25 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %25, align 4
  %26 = load i32, ptr %5, align 4, !noalias !4
  %27 = load i32, ptr %6, align 4, !noalias !4
  %28 = load i32, ptr %7, align 4, !noalias !4
  %29 = load i32, ptr %8, align 4, !noalias !4
  %30 = load ptr, ptr %9, align 4, !noalias !4
  %31 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %27, i32 %26, i32 %28, i32 %29, ptr %30)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %31, ptr %11, align 4, !noalias !4
  %32 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %11, align 4, !noalias !4
  %33 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %32, ptr %33, align 4, !noalias !4
  store ptr @_ZL5Pairs, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %34 = load ptr, ptr %1, align 4
  %35 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %36 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %35, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %36, ptr %34, align 4
  %37 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %38 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %37, i32 0, i32 1
  %39 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %38, align 4
  %40 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %39, ptr %40, align 4
  %41 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %41, ptr %18, align 4
  %42 = load i32, ptr %18, align 4
  store ptr @_ZL5Pairs, ptr %12, align 4
  store i32 %42, ptr %13, align 4
  %43 = load ptr, ptr %12, align 4
  %44 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %43, align 4
  %45 = load i32, ptr %13, align 4
  %46 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %44, i32 %45) [ "convergencectrl"(token %24) ]
  %47 = load <2 x i32>, ptr %46, align 4
  %48 = load i32, ptr %18, align 4
  %49 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %48
  store <2 x i32> %47, ptr addrspace(3) %49, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %24) ]
  store i32 2, ptr %19, align 4
  br label %50

50:                                               ; preds = %113, %0
  %51 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %24) ]
  %52 = load i32, ptr %19, align 4
  %53 = icmp ule i32 %52, 16
  br i1 %53, label %54, label %116

54:                                               ; preds = %50
  %55 = load i32, ptr %19, align 4
  %56 = udiv i32 %55, 2
  store i32 %56, ptr %20, align 4
  br label %57

57:                                               ; preds = %110, %54
  %58 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %51) ]
  %59 = load i32, ptr %20, align 4
  %60 = icmp ugt i32 %59, 0
  br i1 %60, label %61, label %113

61:                                               ; preds = %57
  %62 = load i32, ptr %18, align 4
  %63 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %62
  %64 = load <2 x i32>, ptr addrspace(3) %63, align 4
  store <2 x i32> %64, ptr %21, align 4
  %65 = load i32, ptr %18, align 4
  %66 = load i32, ptr %20, align 4
  %67 = xor i32 %65, %66
  %68 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %67
  %69 = load <2 x i32>, ptr addrspace(3) %68, align 4
  store <2 x i32> %69, ptr %22, align 4
  %70 = load i32, ptr %18, align 4
  %71 = load i32, ptr %19, align 4
  %72 = and i32 %70, %71
  %73 = icmp eq i32 %72, 0
  %74 = load i32, ptr %18, align 4
  %75 = load i32, ptr %20, align 4
  %76 = and i32 %74, %75
  %77 = icmp eq i32 %76, 0
  %78 = icmp eq i1 %73, %77
  %79 = zext i1 %78 to i32
  store i32 %79, ptr %23, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %58) ]
  %80 = load <2 x i32>, ptr %22, align 4
  %81 = load <2 x i32>, ptr %21, align 4
  store <2 x i32> %80, ptr %16, align 4
  store <2 x i32> %81, ptr %17, align 4
  %82 = load <2 x i32>, ptr %16, align 4
  %83 = extractelement <2 x i32> %82, i32 0
  %84 = load <2 x i32>, ptr %17, align 4
  %85 = extractelement <2 x i32> %84, i32 0
  %86 = icmp ult i32 %83, %85
  br i1 %86, label %101, label %87

87:                                               ; preds = %61
  %88 = load <2 x i32>, ptr %16, align 4
  %89 = extractelement <2 x i32> %88, i32 0
  %90 = load <2 x i32>, ptr %17, align 4
  %91 = extractelement <2 x i32> %90, i32 0
  %92 = icmp eq i32 %89, %91
  br i1 %92, label %93, label %99

93:                                               ; preds = %87
  %94 = load <2 x i32>, ptr %16, align 4
  %95 = extractelement <2 x i32> %94, i32 1
  %96 = load <2 x i32>, ptr %17, align 4
  %97 = extractelement <2 x i32> %96, i32 1
  %98 = icmp ult i32 %95, %97
  br label %99

99:                                               ; preds = %93, %87
  %100 = phi i1 [ false, %87 ], [ %98, %93 ]
  br label %101

101:                                              ; preds = %99, %61
  %102 = phi i1 [ true, %61 ], [ %100, %99 ]
  %103 = load i32, ptr %23, align 4
  %104 = icmp ne i32 %103, 0
  %105 = icmp eq i1 %102, %104
  br i1 %105, label %106, label %110

106:                                              ; preds = %101
  %107 = load <2 x i32>, ptr %22, align 4
  %108 = load i32, ptr %18, align 4
  %109 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %108
  store <2 x i32> %107, ptr addrspace(3) %109, align 4
  br label %110

110:                                              ; preds = %106, %101
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %58) ]
  %111 = load i32, ptr %20, align 4
  %112 = lshr i32 %111, 1
  store i32 %112, ptr %20, align 4
  br label %57, !llvm.loop !9

113:                                              ; preds = %57
  %114 = load i32, ptr %19, align 4
  %115 = shl i32 %114, 1
  store i32 %115, ptr %19, align 4
  br label %50, !llvm.loop !11

116:                                              ; preds = %50
  %117 = load i32, ptr %18, align 4
  %118 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %117
  %119 = load <2 x i32>, ptr addrspace(3) %118, align 4
  %120 = load i32, ptr %18, align 4
  store ptr @_ZL5Pairs, ptr %14, align 4
  store i32 %120, ptr %15, align 4
  %121 = load ptr, ptr %14, align 4
  %122 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %121, align 4
  %123 = load i32, ptr %15, align 4
  %124 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %122, i32 %123) [ "convergencectrl"(token %24) ]
  store <2 x i32> %119, ptr %124, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
