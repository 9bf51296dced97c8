; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Node, 0, 0) }
%struct.Node = type { <2 x i32>, <2 x i32>, [2 x i32] }
%"class.hlsl::StructuredBuffer.0" = type { target("dx.RawBuffer", <2 x i32>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <2 x i32>, 1, 0), target("dx.RawBuffer", <2 x i32>, 1, 0) }
%struct.Stack = type { [4 x i32], i32 }

@_ZL5Nodes = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Nodes\00", align 1
@_ZL7Queries = internal global %"class.hlsl::StructuredBuffer.0" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Queries\00", align 1
@_ZL5Found = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Found\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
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
  %24 = alloca %"class.hlsl::StructuredBuffer.0", align 4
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
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca <3 x i32>, align 4
  %44 = alloca <2 x i32>, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca %struct.Stack, align 1
  %48 = alloca %struct.Node, align 1
  %49 = alloca i32, align 4
  %50 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Nodes, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store ptr %31, ptr %9, align 4
  %51 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", %struct.Node, 0, 0) poison, ptr %51, align 4
  %52 = load i32, ptr %26, align 4, !noalias !4
  %53 = load i32, ptr %27, align 4, !noalias !4
  %54 = load i32, ptr %28, align 4, !noalias !4
  %55 = load i32, ptr %29, align 4, !noalias !4
  %56 = load ptr, ptr %30, align 4, !noalias !4
  %57 = call target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32 %53, i32 %52, i32 %54, i32 %55, ptr %56)
  store target("dx.RawBuffer", %struct.Node, 0, 0) %57, ptr %31, align 4, !noalias !4
  store ptr @_ZL5Nodes, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %58 = load ptr, ptr %7, align 4
  %59 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %60 = load target("dx.RawBuffer", %struct.Node, 0, 0), ptr %59, align 4
  store target("dx.RawBuffer", %struct.Node, 0, 0) %60, ptr %58, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL7Queries, ptr %18, align 4, !noalias !9
  store i32 1, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %6, align 4
  %61 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <2 x i32>, 0, 0) poison, ptr %61, align 4
  %62 = load i32, ptr %19, align 4, !noalias !9
  %63 = load i32, ptr %20, align 4, !noalias !9
  %64 = load i32, ptr %21, align 4, !noalias !9
  %65 = load i32, ptr %22, align 4, !noalias !9
  %66 = load ptr, ptr %23, align 4, !noalias !9
  %67 = call target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32 %63, i32 %62, i32 %64, i32 %65, ptr %66)
  store target("dx.RawBuffer", <2 x i32>, 0, 0) %67, ptr %24, align 4, !noalias !9
  store ptr @_ZL7Queries, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %68 = load ptr, ptr %4, align 4
  %69 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %70 = load target("dx.RawBuffer", <2 x i32>, 0, 0), ptr %69, align 4
  store target("dx.RawBuffer", <2 x i32>, 0, 0) %70, ptr %68, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5Found, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %71 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) poison, ptr %71, align 4
  %72 = load i32, ptr %11, align 4, !noalias !12
  %73 = load i32, ptr %12, align 4, !noalias !12
  %74 = load i32, ptr %13, align 4, !noalias !12
  %75 = load i32, ptr %14, align 4, !noalias !12
  %76 = load ptr, ptr %15, align 4, !noalias !12
  %77 = call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %77, ptr %17, align 4, !noalias !12
  %78 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %17, align 4, !noalias !12
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %78, ptr %79, align 4, !noalias !12
  store ptr @_ZL5Found, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %80 = load ptr, ptr %1, align 4
  %81 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %82 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %81, align 4
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %82, ptr %80, align 4
  %83 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %83, i32 0, i32 1
  %85 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %84, align 4
  %86 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %80, i32 0, i32 1
  store target("dx.RawBuffer", <2 x i32>, 1, 0) %85, ptr %86, align 4
  %87 = call i32 @llvm.dx.thread.id(i32 0)
  %88 = insertelement <3 x i32> poison, i32 %87, i64 0
  %89 = call i32 @llvm.dx.thread.id(i32 1)
  %90 = insertelement <3 x i32> %88, i32 %89, i64 1
  %91 = call i32 @llvm.dx.thread.id(i32 2)
  %92 = insertelement <3 x i32> %90, i32 %91, i64 2
  store <3 x i32> %92, ptr %43, align 4
  %93 = load <3 x i32>, ptr %43, align 4
  %94 = extractelement <3 x i32> %93, i32 0
  store ptr @_ZL7Queries, ptr %41, align 4
  store i32 %94, ptr %42, align 4
  %95 = load ptr, ptr %41, align 4
  %96 = load target("dx.RawBuffer", <2 x i32>, 0, 0), ptr %95, align 4
  %97 = load i32, ptr %42, align 4
  %98 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t.i32(target("dx.RawBuffer", <2 x i32>, 0, 0) %96, i32 %97) [ "convergencectrl"(token %50) ]
  %99 = load <2 x i32>, ptr %98, align 4
  store <2 x i32> %99, ptr %44, align 4
  store i32 0, ptr %45, align 4
  store i32 0, ptr %46, align 4
  call void @llvm.memset.p0.i32(ptr align 1 %47, i8 0, i32 20, i1 false)
  store ptr %47, ptr %37, align 4
  store i32 0, ptr %38, align 4
  %100 = load ptr, ptr %37, align 4
  %101 = load i32, ptr %38, align 4
  %102 = getelementptr inbounds nuw %struct.Stack, ptr %100, i32 0, i32 1
  %103 = load i32, ptr %102, align 1
  %104 = add i32 %103, 1
  store i32 %104, ptr %102, align 1
  %105 = getelementptr inbounds nuw [4 x i32], ptr %100, i32 0, i32 %103
  store i32 %101, ptr %105, align 1
  br label %106

106:                                              ; preds = %164, %140, %135, %0
  %107 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %50) ]
  %108 = getelementptr inbounds nuw %struct.Stack, ptr %47, i32 0, i32 1
  %109 = load i32, ptr %108, align 1
  %110 = icmp ugt i32 %109, 0
  br i1 %110, label %111, label %165

111:                                              ; preds = %106
  store ptr %47, ptr %34, align 4
  %112 = load ptr, ptr %34, align 4
  %113 = getelementptr inbounds nuw %struct.Stack, ptr %112, i32 0, i32 1
  %114 = load i32, ptr %113, align 1
  %115 = add i32 %114, -1
  store i32 %115, ptr %113, align 1
  %116 = getelementptr inbounds nuw [4 x i32], ptr %112, i32 0, i32 %115
  %117 = load i32, ptr %116, align 1
  store ptr @_ZL5Nodes, ptr %35, align 4
  store i32 %117, ptr %36, align 4
  %118 = load ptr, ptr %35, align 4
  %119 = load target("dx.RawBuffer", %struct.Node, 0, 0), ptr %118, align 4
  %120 = load i32, ptr %36, align 4
  %121 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t.i32(target("dx.RawBuffer", %struct.Node, 0, 0) %119, i32 %120) [ "convergencectrl"(token %107) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %48, ptr align 1 %121, i32 24, i1 false)
  %122 = load i32, ptr %46, align 4
  %123 = add nsw i32 %122, 1
  store i32 %123, ptr %46, align 4
  %124 = load <2 x i32>, ptr %44, align 4
  %125 = load <2 x i32>, ptr %48, align 1
  %126 = icmp sge <2 x i32> %124, %125
  %127 = sext <2 x i1> %126 to <2 x i32>
  %128 = load <2 x i32>, ptr %44, align 4
  %129 = getelementptr inbounds nuw %struct.Node, ptr %48, i32 0, i32 1
  %130 = load <2 x i32>, ptr %129, align 1
  %131 = icmp sle <2 x i32> %128, %130
  %132 = sext <2 x i1> %131 to <2 x i32>
  %133 = and <2 x i1> %126, %131
  %134 = call i1 @llvm.dx.all.v2i1(<2 x i1> %133)
  br i1 %134, label %136, label %135

135:                                              ; preds = %111
  br label %106, !llvm.loop !15

136:                                              ; preds = %111
  %137 = getelementptr inbounds nuw %struct.Node, ptr %48, i32 0, i32 2
  %138 = load i32, ptr %137, align 1
  %139 = icmp slt i32 %138, 0
  br i1 %139, label %140, label %146

140:                                              ; preds = %136
  %141 = getelementptr inbounds nuw %struct.Node, ptr %48, i32 0, i32 2
  %142 = getelementptr inbounds [2 x i32], ptr %141, i32 0, i32 1
  %143 = load i32, ptr %142, align 1
  %144 = load i32, ptr %45, align 4
  %145 = or i32 %144, %143
  store i32 %145, ptr %45, align 4
  br label %106, !llvm.loop !15

146:                                              ; preds = %136
  store i32 0, ptr %49, align 4
  br label %147

147:                                              ; preds = %151, %146
  %148 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %107) ]
  %149 = load i32, ptr %49, align 4
  %150 = icmp ult i32 %149, 2
  br i1 %150, label %151, label %164

151:                                              ; preds = %147
  %152 = getelementptr inbounds nuw %struct.Node, ptr %48, i32 0, i32 2
  %153 = load i32, ptr %49, align 4
  %154 = getelementptr inbounds nuw [2 x i32], ptr %152, i32 0, i32 %153
  %155 = load i32, ptr %154, align 1
  store ptr %47, ptr %39, align 4
  store i32 %155, ptr %40, align 4
  %156 = load ptr, ptr %39, align 4
  %157 = load i32, ptr %40, align 4
  %158 = getelementptr inbounds nuw %struct.Stack, ptr %156, i32 0, i32 1
  %159 = load i32, ptr %158, align 1
  %160 = add i32 %159, 1
  store i32 %160, ptr %158, align 1
  %161 = getelementptr inbounds nuw [4 x i32], ptr %156, i32 0, i32 %159
  store i32 %157, ptr %161, align 1
  %162 = load i32, ptr %49, align 4
  %163 = add i32 %162, 1
  store i32 %163, ptr %49, align 4
  br label %147, !llvm.loop !17

164:                                              ; preds = %147
  br label %106, !llvm.loop !15

165:                                              ; preds = %106
  %166 = load i32, ptr %45, align 4
  %167 = insertelement <2 x i32> poison, i32 %166, i32 0
  %168 = load i32, ptr %46, align 4
  %169 = insertelement <2 x i32> %167, i32 %168, i32 1
  %170 = load <3 x i32>, ptr %43, align 4
  %171 = extractelement <3 x i32> %170, i32 0
  store ptr @_ZL5Found, ptr %32, align 4
  store i32 %171, ptr %33, align 4
  %172 = load ptr, ptr %32, align 4
  %173 = load target("dx.RawBuffer", <2 x i32>, 1, 0), ptr %172, align 4
  %174 = load i32, ptr %33, align 4
  %175 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %173, i32 %174) [ "convergencectrl"(token %50) ]
  store <2 x i32> %169, ptr %175, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.all.v2i1(<2 x i1>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t.i32(target("dx.RawBuffer", <2 x i32>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t.i32(target("dx.RawBuffer", %struct.Node, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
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
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI4NodeE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI4NodeE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIDv2_iE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIDv2_iE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv2_iE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv2_iE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
!17 = distinct !{!17, !16}
