; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Settings = type <{ i32, <2 x i32>, target("dx.Padding", 4), <2 x i32>, target("dx.Padding", 8), <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, i32, target("dx.Padding", 8), %Window }>
%Window = type <{ <2 x i32>, target("dx.Padding", 8), <3 x i32>, i32 }>
%__cblayout_Extra = type <{ target("dx.Padding", 4), <2 x i32>, target("dx.Padding", 12), i32 }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }

@Settings.cb = internal global target("dx.CBuffer", %__cblayout_Settings) poison
@Frame = external hidden addrspace(2) global i32, align 4
@Jitter = external hidden addrspace(2) global <2 x i32>, align 4
@Tiles = external hidden addrspace(2) global <2 x i32>, align 4
@Levels = external hidden addrspace(2) global <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, align 4
@Enabled = external hidden addrspace(2) global i32, align 4
@Main = external hidden addrspace(2) global %Window, align 1
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1
@Extra.cb = internal global target("dx.CBuffer", %__cblayout_Extra) poison
@llvm.compiler.used = appending global [2 x ptr] [ptr @Settings.cb, ptr @Extra.cb], section "llvm.metadata"
@Range = external hidden addrspace(2) global <2 x i32>, align 4
@Bias = external hidden addrspace(2) global i32, align 4
@Extra.str = private unnamed_addr constant [6 x i8] c"Extra\00", align 1
@_ZL6Fields = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Fields\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Extra) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Extrast(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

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
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = call token @llvm.experimental.convergence.entry()
  %21 = call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %21, ptr @Settings.cb, align 4
  %22 = call target("dx.CBuffer", %__cblayout_Extra) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Extrast(i32 0, i32 1, i32 1, i32 0, ptr @Extra.str)
  store target("dx.CBuffer", %__cblayout_Extra) %22, ptr @Extra.cb, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL6Fields, ptr %4, align 4, !noalias !6
  store i32 0, ptr %5, align 4, !noalias !6
  store i32 0, ptr %6, align 4, !noalias !6
  store i32 1, ptr %7, align 4, !noalias !6
  store i32 0, ptr %8, align 4, !noalias !6
  store ptr @.str, ptr %9, align 4, !noalias !6
  store i32 0, ptr %10, align 4, !noalias !6
  store ptr %11, ptr %3, align 4
  %23 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %23, align 4
  %24 = load i32, ptr %5, align 4, !noalias !6
  %25 = load i32, ptr %6, align 4, !noalias !6
  %26 = load i32, ptr %7, align 4, !noalias !6
  %27 = load i32, ptr %8, align 4, !noalias !6
  %28 = load ptr, ptr %9, align 4, !noalias !6
  %29 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %25, i32 %24, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %29, ptr %11, align 4, !noalias !6
  %30 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %11, align 4, !noalias !6
  %31 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %30, ptr %31, align 4, !noalias !6
  store ptr @_ZL6Fields, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %32 = load ptr, ptr %1, align 4
  %33 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %34 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %33, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %34, ptr %32, align 4
  %35 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %36 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %35, i32 0, i32 1
  %37 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %36, align 4
  %38 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %32, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %37, ptr %38, align 4
  %39 = load i32, ptr addrspace(2) @Frame, align 4
  %40 = insertelement <4 x i32> poison, i32 %39, i32 0
  %41 = load <2 x i32>, ptr addrspace(2) @Jitter, align 4
  %42 = extractelement <2 x i32> %41, i64 0
  %43 = insertelement <4 x i32> %40, i32 %42, i32 1
  %44 = load <2 x i32>, ptr addrspace(2) @Jitter, align 4
  %45 = extractelement <2 x i32> %44, i64 1
  %46 = insertelement <4 x i32> %43, i32 %45, i32 2
  %47 = load i32, ptr addrspace(2) @Enabled, align 4
  %48 = icmp ne i32 %47, 0
  br i1 %48, label %49, label %52

49:                                               ; preds = %0
  %50 = load <2 x i32>, ptr addrspace(2) @Tiles, align 4
  %51 = extractelement <2 x i32> %50, i32 1
  br label %53

52:                                               ; preds = %0
  br label %53

53:                                               ; preds = %49, %52
  %54 = phi i32 [ %51, %49 ], [ 0, %52 ]
  %55 = insertelement <4 x i32> %46, i32 %54, i32 3
  store ptr @_ZL6Fields, ptr %12, align 4
  store i32 0, ptr %13, align 4
  %56 = load ptr, ptr %12, align 4
  %57 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %56, align 4
  %58 = load i32, ptr %13, align 4
  %59 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %57, i32 %58) [ "convergencectrl"(token %20) ]
  store <4 x i32> %55, ptr %59, align 4
  %60 = load i32, ptr addrspace(2) @Levels, align 16
  %61 = insertelement <4 x i32> poison, i32 %60, i32 0
  %62 = load i32, ptr addrspace(2) @Frame, align 4
  %63 = urem i32 %62, 3
  %64 = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) @Levels, i32 %63, i32 0
  %65 = load i32, ptr addrspace(2) %64, align 16
  %66 = insertelement <4 x i32> %61, i32 %65, i32 1
  %67 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Levels, i32 32), align 16
  %68 = insertelement <4 x i32> %66, i32 %67, i32 2
  %69 = load <2 x i32>, ptr addrspace(2) @Tiles, align 4
  %70 = extractelement <2 x i32> %69, i32 0
  %71 = insertelement <4 x i32> %68, i32 %70, i32 3
  store ptr @_ZL6Fields, ptr %14, align 4
  store i32 1, ptr %15, align 4
  %72 = load ptr, ptr %14, align 4
  %73 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %72, align 4
  %74 = load i32, ptr %15, align 4
  %75 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %73, i32 %74) [ "convergencectrl"(token %20) ]
  store <4 x i32> %71, ptr %75, align 4
  %76 = load <3 x i32>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 16), align 4
  %77 = extractelement <3 x i32> %76, i64 0
  %78 = insertelement <4 x i32> poison, i32 %77, i32 0
  %79 = load <3 x i32>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 16), align 4
  %80 = extractelement <3 x i32> %79, i64 1
  %81 = insertelement <4 x i32> %78, i32 %80, i32 1
  %82 = load <3 x i32>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 16), align 4
  %83 = extractelement <3 x i32> %82, i64 2
  %84 = insertelement <4 x i32> %81, i32 %83, i32 2
  %85 = load i32, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Main, i32 28), align 4
  %86 = insertelement <4 x i32> %84, i32 %85, i32 3
  store ptr @_ZL6Fields, ptr %16, align 4
  store i32 2, ptr %17, align 4
  %87 = load ptr, ptr %16, align 4
  %88 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %87, align 4
  %89 = load i32, ptr %17, align 4
  %90 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %88, i32 %89) [ "convergencectrl"(token %20) ]
  store <4 x i32> %86, ptr %90, align 4
  %91 = load <2 x i32>, ptr addrspace(2) @Main, align 4
  %92 = extractelement <2 x i32> %91, i32 1
  %93 = insertelement <4 x i32> poison, i32 %92, i32 0
  %94 = load <2 x i32>, ptr addrspace(2) @Range, align 4
  %95 = extractelement <2 x i32> %94, i64 0
  %96 = insertelement <4 x i32> %93, i32 %95, i32 1
  %97 = load <2 x i32>, ptr addrspace(2) @Range, align 4
  %98 = extractelement <2 x i32> %97, i64 1
  %99 = insertelement <4 x i32> %96, i32 %98, i32 2
  %100 = load i32, ptr addrspace(2) @Bias, align 4
  %101 = insertelement <4 x i32> %99, i32 %100, i32 3
  store ptr @_ZL6Fields, ptr %18, align 4
  store i32 3, ptr %19, align 4
  %102 = load ptr, ptr %18, align 4
  %103 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %102, align 4
  %104 = load i32, ptr %19, align 4
  %105 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %103, i32 %104) [ "convergencectrl"(token %20) ]
  store <4 x i32> %101, ptr %105, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #3

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0, !1}
!dx.valver = !{!2}
!llvm.module.flags = !{!3, !4}
!llvm.ident = !{!5}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @Frame, ptr addrspace(2) @Jitter, ptr addrspace(2) @Tiles, ptr addrspace(2) @Levels, ptr addrspace(2) @Enabled, ptr addrspace(2) @Main}
!1 = !{ptr @Extra.cb, ptr addrspace(2) @Range, ptr addrspace(2) @Bias}
!2 = !{i32 1, i32 8}
!3 = !{i32 4, !"dx.disable_optimizations", i32 1}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"clang version 23.1.3"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!9 = !{}
!10 = !{i64 4}
