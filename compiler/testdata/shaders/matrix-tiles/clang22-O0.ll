; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL1A = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@_ZL1B = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [2 x i8] c"B\00", align 1
@_ZL7Product = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"Product\00", align 1
@TileA = hidden addrspace(3) global [2 x [2 x i32]] zeroinitializer, align 4
@TileB = hidden addrspace(3) global [2 x [2 x i32]] zeroinitializer, align 4

; Function Attrs: convergent noinline norecurse optnone
define void @main() #0 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::StructuredBuffer", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::StructuredBuffer", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca <3 x i32>, align 16
  %39 = alloca <3 x i32>, align 16
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL1A, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store ptr %31, ptr %8, align 4
  %43 = load ptr, ptr %8, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %43, align 4
  %44 = load i32, ptr %26, align 4, !noalias !4
  %45 = load i32, ptr %27, align 4, !noalias !4
  %46 = load i32, ptr %28, align 4, !noalias !4
  %47 = load i32, ptr %29, align 4, !noalias !4
  %48 = load ptr, ptr %30, align 4, !noalias !4
  %49 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %45, i32 %44, i32 %46, i32 %47, ptr %48)
  store target("dx.RawBuffer", i32, 0, 0) %49, ptr %31, align 4, !noalias !4
  store ptr @_ZL1A, ptr %4, align 4
  store ptr %31, ptr %5, align 4
  %50 = load ptr, ptr %4, align 4
  %51 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %52 = load target("dx.RawBuffer", i32, 0, 0), ptr %51, align 4
  store target("dx.RawBuffer", i32, 0, 0) %52, ptr %50, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL1B, ptr %18, align 4, !noalias !9
  store i32 1, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %9, align 4
  %53 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %53, align 4
  %54 = load i32, ptr %19, align 4, !noalias !9
  %55 = load i32, ptr %20, align 4, !noalias !9
  %56 = load i32, ptr %21, align 4, !noalias !9
  %57 = load i32, ptr %22, align 4, !noalias !9
  %58 = load ptr, ptr %23, align 4, !noalias !9
  %59 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("dx.RawBuffer", i32, 0, 0) %59, ptr %24, align 4, !noalias !9
  store ptr @_ZL1B, ptr %6, align 4
  store ptr %24, ptr %7, align 4
  %60 = load ptr, ptr %6, align 4
  %61 = load ptr, ptr %7, align 4, !nonnull !7, !align !8
  %62 = load target("dx.RawBuffer", i32, 0, 0), ptr %61, align 4
  store target("dx.RawBuffer", i32, 0, 0) %62, ptr %60, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL7Product, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %63 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %63, align 4
  %64 = load i32, ptr %11, align 4, !noalias !12
  %65 = load i32, ptr %12, align 4, !noalias !12
  %66 = load i32, ptr %13, align 4, !noalias !12
  %67 = load i32, ptr %14, align 4, !noalias !12
  %68 = load ptr, ptr %15, align 4, !noalias !12
  %69 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %65, i32 %64, i32 %66, i32 %67, ptr %68)
  store target("dx.RawBuffer", i32, 1, 0) %69, ptr %17, align 4, !noalias !12
  %70 = load target("dx.RawBuffer", i32, 1, 0), ptr %17, align 4, !noalias !12
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %70, ptr %71, align 4, !noalias !12
  store ptr @_ZL7Product, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %72 = load ptr, ptr %1, align 4
  %73 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %74 = load target("dx.RawBuffer", i32, 1, 0), ptr %73, align 4
  store target("dx.RawBuffer", i32, 1, 0) %74, ptr %72, align 4
  %75 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %76 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %75, i32 0, i32 1
  %77 = load target("dx.RawBuffer", i32, 1, 0), ptr %76, align 4
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %72, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %77, ptr %78, align 4
  %79 = call i32 @llvm.dx.thread.id(i32 0)
  %80 = insertelement <3 x i32> poison, i32 %79, i64 0
  %81 = call i32 @llvm.dx.thread.id(i32 1)
  %82 = insertelement <3 x i32> %80, i32 %81, i64 1
  %83 = call i32 @llvm.dx.thread.id(i32 2)
  %84 = insertelement <3 x i32> %82, i32 %83, i64 2
  %85 = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %86 = insertelement <3 x i32> poison, i32 %85, i64 0
  %87 = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %88 = insertelement <3 x i32> %86, i32 %87, i64 1
  %89 = call i32 @llvm.dx.thread.id.in.group(i32 2)
  %90 = insertelement <3 x i32> %88, i32 %89, i64 2
  store <3 x i32> %84, ptr %38, align 16
  store <3 x i32> %90, ptr %39, align 16
  store i32 0, ptr %40, align 4
  store i32 0, ptr %41, align 4
  br label %91

91:                                               ; preds = %153, %0
  %92 = load i32, ptr %41, align 4
  %93 = icmp ult i32 %92, 6
  br i1 %93, label %94, label %156

94:                                               ; preds = %91
  %95 = load <3 x i32>, ptr %38, align 16
  %96 = extractelement <3 x i32> %95, i32 1
  %97 = mul i32 %96, 6
  %98 = load i32, ptr %41, align 4
  %99 = add i32 %97, %98
  %100 = load <3 x i32>, ptr %39, align 16
  %101 = extractelement <3 x i32> %100, i32 0
  %102 = add i32 %99, %101
  store ptr @_ZL1A, ptr %34, align 4
  store i32 %102, ptr %35, align 4
  %103 = load ptr, ptr %34, align 4
  %104 = load target("dx.RawBuffer", i32, 0, 0), ptr %103, align 4
  %105 = load i32, ptr %35, align 4
  %106 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %104, i32 %105)
  %107 = load i32, ptr %106, align 4
  %108 = load <3 x i32>, ptr %39, align 16
  %109 = extractelement <3 x i32> %108, i32 1
  %110 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileA, i32 0, i32 %109
  %111 = load <3 x i32>, ptr %39, align 16
  %112 = extractelement <3 x i32> %111, i32 0
  %113 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %110, i32 0, i32 %112
  store i32 %107, ptr addrspace(3) %113, align 4
  %114 = load i32, ptr %41, align 4
  %115 = load <3 x i32>, ptr %39, align 16
  %116 = extractelement <3 x i32> %115, i32 1
  %117 = add i32 %114, %116
  %118 = mul i32 %117, 4
  %119 = load <3 x i32>, ptr %38, align 16
  %120 = extractelement <3 x i32> %119, i32 0
  %121 = add i32 %118, %120
  store ptr @_ZL1B, ptr %36, align 4
  store i32 %121, ptr %37, align 4
  %122 = load ptr, ptr %36, align 4
  %123 = load target("dx.RawBuffer", i32, 0, 0), ptr %122, align 4
  %124 = load i32, ptr %37, align 4
  %125 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %123, i32 %124)
  %126 = load i32, ptr %125, align 4
  %127 = load <3 x i32>, ptr %39, align 16
  %128 = extractelement <3 x i32> %127, i32 1
  %129 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileB, i32 0, i32 %128
  %130 = load <3 x i32>, ptr %39, align 16
  %131 = extractelement <3 x i32> %130, i32 0
  %132 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %129, i32 0, i32 %131
  store i32 %126, ptr addrspace(3) %132, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  store i32 0, ptr %42, align 4
  br label %133

133:                                              ; preds = %136, %94
  %134 = load i32, ptr %42, align 4
  %135 = icmp ult i32 %134, 2
  br i1 %135, label %136, label %153

136:                                              ; preds = %133
  %137 = load <3 x i32>, ptr %39, align 16
  %138 = extractelement <3 x i32> %137, i32 1
  %139 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileA, i32 0, i32 %138
  %140 = load i32, ptr %42, align 4
  %141 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %139, i32 0, i32 %140
  %142 = load i32, ptr addrspace(3) %141, align 4
  %143 = load i32, ptr %42, align 4
  %144 = getelementptr inbounds nuw [2 x [2 x i32]], ptr addrspace(3) @TileB, i32 0, i32 %143
  %145 = load <3 x i32>, ptr %39, align 16
  %146 = extractelement <3 x i32> %145, i32 0
  %147 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) %144, i32 0, i32 %146
  %148 = load i32, ptr addrspace(3) %147, align 4
  %149 = load i32, ptr %40, align 4
  %150 = call i32 @llvm.dx.imad.i32(i32 %142, i32 %148, i32 %149)
  store i32 %150, ptr %40, align 4
  %151 = load i32, ptr %42, align 4
  %152 = add i32 %151, 1
  store i32 %152, ptr %42, align 4
  br label %133, !llvm.loop !15

153:                                              ; preds = %133
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %154 = load i32, ptr %41, align 4
  %155 = add i32 %154, 2
  store i32 %155, ptr %41, align 4
  br label %91, !llvm.loop !17

156:                                              ; preds = %91
  %157 = load i32, ptr %40, align 4
  %158 = load <3 x i32>, ptr %38, align 16
  %159 = extractelement <3 x i32> %158, i32 1
  %160 = mul i32 %159, 4
  %161 = load <3 x i32>, ptr %38, align 16
  %162 = extractelement <3 x i32> %161, i32 0
  %163 = add i32 %160, %162
  store ptr @_ZL7Product, ptr %32, align 4
  store i32 %163, ptr %33, align 4
  %164 = load ptr, ptr %32, align 4
  %165 = load target("dx.RawBuffer", i32, 1, 0), ptr %164, align 4
  %166 = load i32, ptr %33, align 4
  %167 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %165, i32 %166)
  store i32 %157, ptr %167, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.imad.i32(i32, i32, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind willreturn memory(none) }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIiE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
