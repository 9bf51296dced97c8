; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }

@_ZL6Bodies = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Bodies\00", align 1
@_ZL5Pulls = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Pulls\00", align 1
@Tile = hidden addrspace(3) global [4 x <4 x float>] zeroinitializer, align 16

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z7attractRDv3_fS_Dv4_f(ptr noalias noundef nonnull align 16 dereferenceable(16) %0, <3 x float> noundef nofpclass(nan inf) %1, <4 x float> noundef nofpclass(nan inf) %2) #0 {
  %4 = alloca ptr, align 4
  %5 = alloca <3 x float>, align 16
  %6 = alloca <4 x float>, align 16
  %7 = alloca <3 x float>, align 16
  %8 = alloca float, align 4
  store ptr %0, ptr %4, align 4
  store <3 x float> %1, ptr %5, align 16
  store <4 x float> %2, ptr %6, align 16
  %9 = load <4 x float>, ptr %6, align 16
  %10 = shufflevector <4 x float> %9, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %11 = load <3 x float>, ptr %5, align 16
  %12 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %10, %11
  store <3 x float> %12, ptr %7, align 16
  %13 = load <3 x float>, ptr %7, align 16
  %14 = load <3 x float>, ptr %7, align 16
  %15 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %13, <3 x float> %14)
  %16 = fadd reassoc nnan ninf nsz arcp afn float %15, 0x3F847AE140000000
  %17 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %16)
  store float %17, ptr %8, align 4
  %18 = load <3 x float>, ptr %7, align 16
  %19 = load <4 x float>, ptr %6, align 16
  %20 = extractelement <4 x float> %19, i32 3
  %21 = load float, ptr %8, align 4
  %22 = fmul reassoc nnan ninf nsz arcp afn float %20, %21
  %23 = load float, ptr %8, align 4
  %24 = fmul reassoc nnan ninf nsz arcp afn float %22, %23
  %25 = load float, ptr %8, align 4
  %26 = fmul reassoc nnan ninf nsz arcp afn float %24, %25
  %27 = insertelement <3 x float> poison, float %26, i64 0
  %28 = shufflevector <3 x float> %27, <3 x float> poison, <3 x i32> zeroinitializer
  %29 = load ptr, ptr %4, align 4, !nonnull !4, !align !5
  %30 = load <3 x float>, ptr %29, align 16
  %31 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %18, <3 x float> %28, <3 x float> %30)
  store <3 x float> %31, ptr %29, align 16
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.rsqrt.f32(float) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fmuladd.v3f32(<3 x float>, <3 x float>, <3 x float>) #2

; Function Attrs: convergent noinline norecurse optnone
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
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca <3 x float>, align 16
  %30 = alloca <4 x float>, align 16
  %31 = alloca <3 x float>, align 16
  %32 = alloca float, align 4
  %33 = alloca <3 x i32>, align 16
  %34 = alloca i32, align 4
  %35 = alloca <3 x float>, align 16
  %36 = alloca <3 x float>, align 16
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca <3 x float>, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL6Bodies, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %40 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) poison, ptr %40, align 4
  %41 = load i32, ptr %16, align 4, !noalias !6
  %42 = load i32, ptr %17, align 4, !noalias !6
  %43 = load i32, ptr %18, align 4, !noalias !6
  %44 = load i32, ptr %19, align 4, !noalias !6
  %45 = load ptr, ptr %20, align 4, !noalias !6
  %46 = call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %46, ptr %21, align 4, !noalias !6
  store ptr @_ZL6Bodies, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %47 = load ptr, ptr %4, align 4
  %48 = load ptr, ptr %5, align 4, !nonnull !4, !align !9
  %49 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %48, align 4
  store target("dx.RawBuffer", <4 x float>, 0, 0) %49, ptr %47, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL5Pulls, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %50 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %50, align 4
  %51 = load i32, ptr %8, align 4, !noalias !10
  %52 = load i32, ptr %9, align 4, !noalias !10
  %53 = load i32, ptr %10, align 4, !noalias !10
  %54 = load i32, ptr %11, align 4, !noalias !10
  %55 = load ptr, ptr %12, align 4, !noalias !10
  %56 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %52, i32 %51, i32 %53, i32 %54, ptr %55)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %56, ptr %14, align 4, !noalias !10
  %57 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !10
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %57, ptr %58, align 4, !noalias !10
  store ptr @_ZL5Pulls, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %59 = load ptr, ptr %1, align 4
  %60 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %61 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %60, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %61, ptr %59, align 4
  %62 = load ptr, ptr %2, align 4, !nonnull !4, !align !9
  %63 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %62, i32 0, i32 1
  %64 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %63, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %59, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %64, ptr %65, align 4
  %66 = call i32 @llvm.dx.thread.id(i32 0)
  %67 = insertelement <3 x i32> poison, i32 %66, i64 0
  %68 = call i32 @llvm.dx.thread.id(i32 1)
  %69 = insertelement <3 x i32> %67, i32 %68, i64 1
  %70 = call i32 @llvm.dx.thread.id(i32 2)
  %71 = insertelement <3 x i32> %69, i32 %70, i64 2
  %72 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %71, ptr %33, align 16
  store i32 %72, ptr %34, align 4
  %73 = load <3 x i32>, ptr %33, align 16
  %74 = extractelement <3 x i32> %73, i32 0
  store ptr @_ZL6Bodies, ptr %24, align 4
  store i32 %74, ptr %25, align 4
  %75 = load ptr, ptr %24, align 4
  %76 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %75, align 4
  %77 = load i32, ptr %25, align 4
  %78 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0) %76, i32 %77)
  %79 = load <4 x float>, ptr %78, align 16
  %80 = shufflevector <4 x float> %79, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  store <3 x float> %80, ptr %35, align 16
  store <3 x float> zeroinitializer, ptr %36, align 16
  store i32 0, ptr %37, align 4
  br label %81

81:                                               ; preds = %130, %0
  %82 = load i32, ptr %37, align 4
  %83 = icmp ult i32 %82, 8
  br i1 %83, label %84, label %133

84:                                               ; preds = %81
  %85 = load i32, ptr %37, align 4
  %86 = load i32, ptr %34, align 4
  %87 = add i32 %85, %86
  store ptr @_ZL6Bodies, ptr %26, align 4
  store i32 %87, ptr %27, align 4
  %88 = load ptr, ptr %26, align 4
  %89 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr %88, align 4
  %90 = load i32, ptr %27, align 4
  %91 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0) %89, i32 %90)
  %92 = load <4 x float>, ptr %91, align 16
  %93 = load i32, ptr %34, align 4
  %94 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) @Tile, i32 0, i32 %93
  store <4 x float> %92, ptr addrspace(3) %94, align 16
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 0, ptr %38, align 4
  br label %95

95:                                               ; preds = %98, %84
  %96 = load i32, ptr %38, align 4
  %97 = icmp ult i32 %96, 4
  br i1 %97, label %98, label %130

98:                                               ; preds = %95
  %99 = load <3 x float>, ptr %36, align 16
  store <3 x float> %99, ptr %39, align 16
  %100 = load <3 x float>, ptr %35, align 16
  %101 = load i32, ptr %38, align 4
  %102 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) @Tile, i32 0, i32 %101
  %103 = load <4 x float>, ptr addrspace(3) %102, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr %39, ptr %28, align 4, !noalias !13
  store <3 x float> %100, ptr %29, align 16, !noalias !13
  store <4 x float> %103, ptr %30, align 16, !noalias !13
  %104 = load <4 x float>, ptr %30, align 16, !noalias !13
  %105 = shufflevector <4 x float> %104, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %106 = load <3 x float>, ptr %29, align 16, !noalias !13
  %107 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %105, %106
  store <3 x float> %107, ptr %31, align 16, !noalias !13
  %108 = load <3 x float>, ptr %31, align 16, !noalias !13
  %109 = load <3 x float>, ptr %31, align 16, !noalias !13
  %110 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %108, <3 x float> %109)
  %111 = fadd reassoc nnan ninf nsz arcp afn float %110, 0x3F847AE140000000
  %112 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.rsqrt.f32(float %111)
  store float %112, ptr %32, align 4, !noalias !13
  %113 = load <3 x float>, ptr %31, align 16, !noalias !13
  %114 = load <4 x float>, ptr %30, align 16, !noalias !13
  %115 = extractelement <4 x float> %114, i32 3
  %116 = load float, ptr %32, align 4, !noalias !13
  %117 = fmul reassoc nnan ninf nsz arcp afn float %115, %116
  %118 = load float, ptr %32, align 4, !noalias !13
  %119 = fmul reassoc nnan ninf nsz arcp afn float %117, %118
  %120 = load float, ptr %32, align 4, !noalias !13
  %121 = fmul reassoc nnan ninf nsz arcp afn float %119, %120
  %122 = insertelement <3 x float> poison, float %121, i64 0
  %123 = shufflevector <3 x float> %122, <3 x float> poison, <3 x i32> zeroinitializer
  %124 = load ptr, ptr %28, align 4, !noalias !13, !nonnull !4, !align !5
  %125 = load <3 x float>, ptr %124, align 16
  %126 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fmuladd.v3f32(<3 x float> %113, <3 x float> %123, <3 x float> %125)
  store <3 x float> %126, ptr %124, align 16
  %127 = load <3 x float>, ptr %39, align 16
  store <3 x float> %127, ptr %36, align 16
  %128 = load i32, ptr %38, align 4
  %129 = add i32 %128, 1
  store i32 %129, ptr %38, align 4
  br label %95, !llvm.loop !16

130:                                              ; preds = %95
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %131 = load i32, ptr %37, align 4
  %132 = add i32 %131, 4
  store i32 %132, ptr %37, align 4
  br label %81, !llvm.loop !19

133:                                              ; preds = %81
  %134 = load <3 x float>, ptr %36, align 16
  %135 = load <3 x i32>, ptr %33, align 16
  %136 = extractelement <3 x i32> %135, i32 0
  store ptr @_ZL5Pulls, ptr %22, align 4
  store i32 %136, ptr %23, align 4
  %137 = load ptr, ptr %22, align 4
  %138 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %137, align 4
  %139 = load i32, ptr %23, align 4
  %140 = call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t(target("dx.RawBuffer", <3 x float>, 1, 0) %138, i32 %139)
  store <3 x float> %134, ptr %140, align 16
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{}
!5 = !{i64 16}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl16StructuredBufferIDv4_fE19__createFromBindingEjjijPKc"}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_Z7attractRDv3_fS_Dv4_f: argument 0"}
!15 = distinct !{!15, !"_Z7attractRDv3_fS_Dv4_f"}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.enable"}
!19 = distinct !{!19, !17, !20}
!20 = !{!"llvm.loop.unroll.disable"}
