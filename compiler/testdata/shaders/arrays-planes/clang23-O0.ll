; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Pixels = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1
@Planes.str = private unnamed_addr constant [7 x i8] c"Planes\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z10writeDeltaN4hlsl18RWStructuredBufferIjEEjj(ptr noundef align 4 dead_on_return %0, i32 noundef %1, i32 noundef %2) #1 {
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca ptr, align 4
  %7 = alloca i32, align 4
  %8 = alloca ptr, align 4
  %9 = alloca i32, align 4
  %10 = call token @llvm.experimental.convergence.entry()
  %11 = alloca ptr, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  store ptr %0, ptr %11, align 4
  store i32 %1, ptr %12, align 4
  store i32 %2, ptr %13, align 4
  %15 = load i32, ptr %12, align 4
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %18

17:                                               ; preds = %3
  br label %29

18:                                               ; preds = %3
  %19 = load i32, ptr %12, align 4
  %20 = sub i32 %19, 1
  store ptr @_ZL6Pixels, ptr %6, align 4
  store i32 %20, ptr %7, align 4
  %21 = load ptr, ptr %6, align 4
  %22 = load target("dx.RawBuffer", i32, 0, 0), ptr %21, align 4
  %23 = load i32, ptr %7, align 4
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %22, i32 %23) [ "convergencectrl"(token %10) ]
  %25 = load i32, ptr %24, align 4
  %26 = load i32, ptr %13, align 4
  %27 = and i32 %26, 31
  %28 = lshr i32 %25, %27
  br label %29

29:                                               ; preds = %18, %17
  %30 = phi i32 [ 0, %17 ], [ %28, %18 ]
  store i32 %30, ptr %14, align 4
  %31 = load i32, ptr %12, align 4
  store ptr @_ZL6Pixels, ptr %8, align 4
  store i32 %31, ptr %9, align 4
  %32 = load ptr, ptr %8, align 4
  %33 = load target("dx.RawBuffer", i32, 0, 0), ptr %32, align 4
  %34 = load i32, ptr %9, align 4
  %35 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %33, i32 %34) [ "convergencectrl"(token %10) ]
  %36 = load i32, ptr %35, align 4
  %37 = load i32, ptr %13, align 4
  %38 = and i32 %37, 31
  %39 = lshr i32 %36, %38
  %40 = load i32, ptr %14, align 4
  %41 = sub i32 %39, %40
  %42 = and i32 %41, 255
  %43 = load i32, ptr %12, align 4
  store ptr %0, ptr %4, align 4
  store i32 %43, ptr %5, align 4
  %44 = load ptr, ptr %4, align 4
  %45 = load target("dx.RawBuffer", i32, 1, 0), ptr %44, align 4
  %46 = load i32, ptr %5, align 4
  %47 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %45, i32 %46) [ "convergencectrl"(token %10) ]
  store i32 %42, ptr %47, align 4
  ret void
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
  %10 = alloca %"class.hlsl::StructuredBuffer", align 4
  %11 = alloca ptr, align 4
  %12 = alloca ptr, align 4
  %13 = alloca ptr, align 4
  %14 = alloca ptr, align 4
  %15 = alloca ptr, align 4
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca <3 x i32>, align 4
  %35 = alloca i32, align 4
  %36 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %37 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %38 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Pixels, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store ptr %10, ptr %3, align 4
  %39 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %39, align 4
  %40 = load i32, ptr %5, align 4, !noalias !4
  %41 = load i32, ptr %6, align 4, !noalias !4
  %42 = load i32, ptr %7, align 4, !noalias !4
  %43 = load i32, ptr %8, align 4, !noalias !4
  %44 = load ptr, ptr %9, align 4, !noalias !4
  %45 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %41, i32 %40, i32 %42, i32 %43, ptr %44)
  store target("dx.RawBuffer", i32, 0, 0) %45, ptr %10, align 4, !noalias !4
  store ptr @_ZL6Pixels, ptr %1, align 4
  store ptr %10, ptr %2, align 4
  %46 = load ptr, ptr %1, align 4
  %47 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %48 = load target("dx.RawBuffer", i32, 0, 0), ptr %47, align 4
  store target("dx.RawBuffer", i32, 0, 0) %48, ptr %46, align 4
  %49 = call i32 @llvm.dx.group.id(i32 0)
  %50 = insertelement <3 x i32> poison, i32 %49, i64 0
  %51 = call i32 @llvm.dx.group.id(i32 1)
  %52 = insertelement <3 x i32> %50, i32 %51, i64 1
  %53 = call i32 @llvm.dx.group.id(i32 2)
  %54 = insertelement <3 x i32> %52, i32 %53, i64 2
  %55 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %54, ptr %34, align 4
  store i32 %55, ptr %35, align 4
  %56 = load <3 x i32>, ptr %34, align 4
  %57 = extractelement <3 x i32> %56, i32 1
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr %37, ptr %16, align 4, !noalias !9
  store i32 2, ptr %17, align 4, !noalias !9
  store i32 1, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store i32 %57, ptr %20, align 4, !noalias !9
  store ptr @Planes.str, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr %23, ptr %11, align 4
  %58 = load ptr, ptr %11, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %58, align 4
  %59 = load i32, ptr %17, align 4, !noalias !9
  %60 = load i32, ptr %18, align 4, !noalias !9
  %61 = load i32, ptr %19, align 4, !noalias !9
  %62 = load i32, ptr %20, align 4, !noalias !9
  %63 = load ptr, ptr %21, align 4, !noalias !9
  %64 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %60, i32 %59, i32 %61, i32 %62, ptr %63)
  store target("dx.RawBuffer", i32, 1, 0) %64, ptr %23, align 4, !noalias !9
  %65 = load target("dx.RawBuffer", i32, 1, 0), ptr %23, align 4, !noalias !9
  %66 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %23, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %65, ptr %66, align 4, !noalias !9
  store ptr %37, ptr %14, align 4
  store ptr %23, ptr %15, align 4
  %67 = load ptr, ptr %14, align 4
  %68 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %69 = load target("dx.RawBuffer", i32, 1, 0), ptr %68, align 4
  store target("dx.RawBuffer", i32, 1, 0) %69, ptr %67, align 4
  %70 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %70, i32 0, i32 1
  %72 = load target("dx.RawBuffer", i32, 1, 0), ptr %71, align 4
  %73 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %67, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %72, ptr %73, align 4
  store ptr %36, ptr %12, align 4
  store ptr %37, ptr %13, align 4
  %74 = load ptr, ptr %12, align 4
  %75 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %76 = load target("dx.RawBuffer", i32, 1, 0), ptr %75, align 4
  store target("dx.RawBuffer", i32, 1, 0) %76, ptr %74, align 4
  %77 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %77, i32 0, i32 1
  %79 = load target("dx.RawBuffer", i32, 1, 0), ptr %78, align 4
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %74, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %79, ptr %80, align 4
  %81 = load i32, ptr %35, align 4
  %82 = load <3 x i32>, ptr %34, align 4
  %83 = extractelement <3 x i32> %82, i32 1
  %84 = mul i32 8, %83
  store ptr %36, ptr %30, align 4
  store i32 %81, ptr %31, align 4
  store i32 %84, ptr %32, align 4
  %85 = load i32, ptr %31, align 4
  %86 = icmp eq i32 %85, 0
  br i1 %86, label %87, label %88

87:                                               ; preds = %0
  br label %99

88:                                               ; preds = %0
  %89 = load i32, ptr %31, align 4
  %90 = sub i32 %89, 1
  store ptr @_ZL6Pixels, ptr %26, align 4
  store i32 %90, ptr %27, align 4
  %91 = load ptr, ptr %26, align 4
  %92 = load target("dx.RawBuffer", i32, 0, 0), ptr %91, align 4
  %93 = load i32, ptr %27, align 4
  %94 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %92, i32 %93) [ "convergencectrl"(token %38) ]
  %95 = load i32, ptr %94, align 4
  %96 = load i32, ptr %32, align 4
  %97 = and i32 %96, 31
  %98 = lshr i32 %95, %97
  br label %99

99:                                               ; preds = %87, %88
  %100 = phi i32 [ 0, %87 ], [ %98, %88 ]
  store i32 %100, ptr %33, align 4
  %101 = load i32, ptr %31, align 4
  store ptr @_ZL6Pixels, ptr %28, align 4
  store i32 %101, ptr %29, align 4
  %102 = load ptr, ptr %28, align 4
  %103 = load target("dx.RawBuffer", i32, 0, 0), ptr %102, align 4
  %104 = load i32, ptr %29, align 4
  %105 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %103, i32 %104) [ "convergencectrl"(token %38) ]
  %106 = load i32, ptr %105, align 4
  %107 = load i32, ptr %32, align 4
  %108 = and i32 %107, 31
  %109 = lshr i32 %106, %108
  %110 = load i32, ptr %33, align 4
  %111 = sub i32 %109, %110
  %112 = and i32 %111, 255
  %113 = load i32, ptr %31, align 4
  store ptr %36, ptr %24, align 4
  store i32 %113, ptr %25, align 4
  %114 = load ptr, ptr %24, align 4
  %115 = load target("dx.RawBuffer", i32, 1, 0), ptr %114, align 4
  %116 = load i32, ptr %25, align 4
  %117 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %115, i32 %116) [ "convergencectrl"(token %38) ]
  store i32 %112, ptr %117, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
