; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }

@_ZL5Pairs = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@Items = hidden addrspace(3) global [16 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i1 @_Z6beforeDv2_jS_(<2 x i32> noundef %0, <2 x i32> noundef %1) #0 {
  %3 = alloca <2 x i32>, align 8
  %4 = alloca <2 x i32>, align 8
  store <2 x i32> %0, ptr %3, align 8
  store <2 x i32> %1, ptr %4, align 8
  %5 = load <2 x i32>, ptr %3, align 8
  %6 = extractelement <2 x i32> %5, i32 0
  %7 = load <2 x i32>, ptr %4, align 8
  %8 = extractelement <2 x i32> %7, i32 0
  %9 = icmp ult i32 %6, %8
  br i1 %9, label %24, label %10

10:                                               ; preds = %2
  %11 = load <2 x i32>, ptr %3, align 8
  %12 = extractelement <2 x i32> %11, i32 0
  %13 = load <2 x i32>, ptr %4, align 8
  %14 = extractelement <2 x i32> %13, i32 0
  %15 = icmp eq i32 %12, %14
  br i1 %15, label %16, label %22

16:                                               ; preds = %10
  %17 = load <2 x i32>, ptr %3, align 8
  %18 = extractelement <2 x i32> %17, i32 1
  %19 = load <2 x i32>, ptr %4, align 8
  %20 = extractelement <2 x i32> %19, i32 1
  %21 = icmp ult i32 %18, %20
  br label %22

22:                                               ; preds = %16, %10
  %23 = phi i1 [ false, %10 ], [ %21, %16 ]
  br label %24

24:                                               ; preds = %22, %2
  %25 = phi i1 [ true, %2 ], [ %23, %22 ]
  ret i1 %25
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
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
  %16 = alloca <2 x i32>, align 8
  %17 = alloca <2 x i32>, align 8
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca <2 x i32>, align 8
  %22 = alloca <2 x i32>, align 8
  %23 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Pairs, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %24 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %24, align 4
  %25 = load i32, ptr %5, align 4, !noalias !4
  %26 = load i32, ptr %6, align 4, !noalias !4
  %27 = load i32, ptr %7, align 4, !noalias !4
  %28 = load i32, ptr %8, align 4, !noalias !4
  %29 = load ptr, ptr %9, align 4, !noalias !4
  %30 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %26, i32 %25, i32 %27, i32 %28, ptr %29)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %30, ptr %11, align 4, !noalias !4
  %31 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %11, align 4, !noalias !4
  %32 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %31, ptr %32, align 4, !noalias !4
  store ptr @_ZL5Pairs, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %33 = load ptr, ptr %1, align 4
  %34 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %35 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %34, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %35, ptr %33, align 4
  %36 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %37 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %36, i32 0, i32 1
  %38 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %37, align 4
  %39 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %33, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %38, ptr %39, align 4
  %40 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %40, ptr %18, align 4
  %41 = load i32, ptr %18, align 4
  store ptr @_ZL5Pairs, ptr %12, align 4
  store i32 %41, ptr %13, align 4
  %42 = load ptr, ptr %12, align 4
  %43 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %42, align 4
  %44 = load i32, ptr %13, align 4
  %45 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %43, i32 %44)
  %46 = load <2 x i32>, ptr %45, align 8
  %47 = load i32, ptr %18, align 4
  %48 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %47
  store <2 x i32> %46, ptr addrspace(3) %48, align 8
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 2, ptr %19, align 4
  br label %49

49:                                               ; preds = %110, %0
  %50 = load i32, ptr %19, align 4
  %51 = icmp ule i32 %50, 16
  br i1 %51, label %52, label %113

52:                                               ; preds = %49
  %53 = load i32, ptr %19, align 4
  %54 = udiv i32 %53, 2
  store i32 %54, ptr %20, align 4
  br label %55

55:                                               ; preds = %107, %52
  %56 = load i32, ptr %20, align 4
  %57 = icmp ugt i32 %56, 0
  br i1 %57, label %58, label %110

58:                                               ; preds = %55
  %59 = load i32, ptr %18, align 4
  %60 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %59
  %61 = load <2 x i32>, ptr addrspace(3) %60, align 8
  store <2 x i32> %61, ptr %21, align 8
  %62 = load i32, ptr %18, align 4
  %63 = load i32, ptr %20, align 4
  %64 = xor i32 %62, %63
  %65 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %64
  %66 = load <2 x i32>, ptr addrspace(3) %65, align 8
  store <2 x i32> %66, ptr %22, align 8
  %67 = load i32, ptr %18, align 4
  %68 = load i32, ptr %19, align 4
  %69 = and i32 %67, %68
  %70 = icmp eq i32 %69, 0
  %71 = load i32, ptr %18, align 4
  %72 = load i32, ptr %20, align 4
  %73 = and i32 %71, %72
  %74 = icmp eq i32 %73, 0
  %75 = icmp eq i1 %70, %74
  %76 = zext i1 %75 to i32
  store i32 %76, ptr %23, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %77 = load <2 x i32>, ptr %22, align 8
  %78 = load <2 x i32>, ptr %21, align 8
  store <2 x i32> %77, ptr %16, align 8
  store <2 x i32> %78, ptr %17, align 8
  %79 = load <2 x i32>, ptr %16, align 8
  %80 = extractelement <2 x i32> %79, i32 0
  %81 = load <2 x i32>, ptr %17, align 8
  %82 = extractelement <2 x i32> %81, i32 0
  %83 = icmp ult i32 %80, %82
  br i1 %83, label %98, label %84

84:                                               ; preds = %58
  %85 = load <2 x i32>, ptr %16, align 8
  %86 = extractelement <2 x i32> %85, i32 0
  %87 = load <2 x i32>, ptr %17, align 8
  %88 = extractelement <2 x i32> %87, i32 0
  %89 = icmp eq i32 %86, %88
  br i1 %89, label %90, label %96

90:                                               ; preds = %84
  %91 = load <2 x i32>, ptr %16, align 8
  %92 = extractelement <2 x i32> %91, i32 1
  %93 = load <2 x i32>, ptr %17, align 8
  %94 = extractelement <2 x i32> %93, i32 1
  %95 = icmp ult i32 %92, %94
  br label %96

96:                                               ; preds = %90, %84
  %97 = phi i1 [ false, %84 ], [ %95, %90 ]
  br label %98

98:                                               ; preds = %96, %58
  %99 = phi i1 [ true, %58 ], [ %97, %96 ]
  %100 = load i32, ptr %23, align 4
  %101 = trunc i32 %100 to i1
  %102 = icmp eq i1 %99, %101
  br i1 %102, label %103, label %107

103:                                              ; preds = %98
  %104 = load <2 x i32>, ptr %22, align 8
  %105 = load i32, ptr %18, align 4
  %106 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %105
  store <2 x i32> %104, ptr addrspace(3) %106, align 8
  br label %107

107:                                              ; preds = %103, %98
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %108 = load i32, ptr %20, align 4
  %109 = lshr i32 %108, 1
  store i32 %109, ptr %20, align 4
  br label %55, !llvm.loop !9

110:                                              ; preds = %55
  %111 = load i32, ptr %19, align 4
  %112 = shl i32 %111, 1
  store i32 %112, ptr %19, align 4
  br label %49, !llvm.loop !11

113:                                              ; preds = %49
  %114 = load i32, ptr %18, align 4
  %115 = getelementptr inbounds nuw [16 x <2 x i32>], ptr addrspace(3) @Items, i32 0, i32 %114
  %116 = load <2 x i32>, ptr addrspace(3) %115, align 8
  %117 = load i32, ptr %18, align 4
  store ptr @_ZL5Pairs, ptr %14, align 4
  store i32 %117, ptr %15, align 4
  %118 = load ptr, ptr %14, align 4
  %119 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %118, align 4
  %120 = load i32, ptr %15, align 4
  %121 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %119, i32 %120)
  store <2 x i32> %116, ptr %121, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv2_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
