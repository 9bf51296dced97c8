; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Mesh, 0, 0) }
%struct.Mesh = type { i32, i32, i32, i32 }
%"class.hlsl::AppendStructuredBuffer" = type { target("dx.RawBuffer", %struct.Draw, 1, 0), target("dx.RawBuffer", %struct.Draw, 1, 0) }
%struct.Draw = type { i32, i32, <2 x i32> }
%"class.hlsl::RWByteAddressBuffer" = type { target("dx.RawBuffer", i8, 1, 0) }

@_ZL6Meshes = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Meshes\00", align 1
@_ZL5Draws = internal global %"class.hlsl::AppendStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Draws\00", align 1
@_ZL5Total = internal global %"class.hlsl::RWByteAddressBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Total\00", align 1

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
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 4
  %14 = alloca %"class.hlsl::RWByteAddressBuffer", align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca %"class.hlsl::AppendStructuredBuffer", align 4
  %23 = alloca ptr, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca %"class.hlsl::StructuredBuffer", align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca ptr, align 4
  %35 = alloca %struct.Draw, align 1
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca %struct.Mesh, align 1
  %48 = alloca %struct.Draw, align 1
  %49 = alloca %struct.Draw, align 1
  %50 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Meshes, ptr %23, align 4, !noalias !4
  store i32 0, ptr %24, align 4, !noalias !4
  store i32 0, ptr %25, align 4, !noalias !4
  store i32 1, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store ptr @.str, ptr %28, align 4, !noalias !4
  store ptr %29, ptr %8, align 4
  %51 = load ptr, ptr %8, align 4
  store target("dx.RawBuffer", %struct.Mesh, 0, 0) poison, ptr %51, align 4
  %52 = load i32, ptr %24, align 4, !noalias !4
  %53 = load i32, ptr %25, align 4, !noalias !4
  %54 = load i32, ptr %26, align 4, !noalias !4
  %55 = load i32, ptr %27, align 4, !noalias !4
  %56 = load ptr, ptr %28, align 4, !noalias !4
  %57 = call target("dx.RawBuffer", %struct.Mesh, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Meshs_0_0t(i32 %53, i32 %52, i32 %54, i32 %55, ptr %56)
  store target("dx.RawBuffer", %struct.Mesh, 0, 0) %57, ptr %29, align 4, !noalias !4
  store ptr @_ZL6Meshes, ptr %6, align 4
  store ptr %29, ptr %7, align 4
  %58 = load ptr, ptr %6, align 4
  %59 = load ptr, ptr %7, align 4, !nonnull !7, !align !8
  %60 = load target("dx.RawBuffer", %struct.Mesh, 0, 0), ptr %59, align 4
  store target("dx.RawBuffer", %struct.Mesh, 0, 0) %60, ptr %58, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Draws, ptr %15, align 4, !noalias !9
  store i32 0, ptr %16, align 4, !noalias !9
  store i32 0, ptr %17, align 4, !noalias !9
  store i32 1, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store ptr @.str.2, ptr %20, align 4, !noalias !9
  store i32 0, ptr %21, align 4, !noalias !9
  store ptr %22, ptr %5, align 4
  %61 = load ptr, ptr %5, align 4
  store target("dx.RawBuffer", %struct.Draw, 1, 0) poison, ptr %61, align 4
  %62 = load i32, ptr %16, align 4, !noalias !9
  %63 = load i32, ptr %17, align 4, !noalias !9
  %64 = load i32, ptr %18, align 4, !noalias !9
  %65 = load i32, ptr %19, align 4, !noalias !9
  %66 = load ptr, ptr %20, align 4, !noalias !9
  %67 = call target("dx.RawBuffer", %struct.Draw, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Draws_1_0t(i32 %63, i32 %62, i32 %64, i32 %65, ptr %66)
  store target("dx.RawBuffer", %struct.Draw, 1, 0) %67, ptr %22, align 4, !noalias !9
  %68 = load target("dx.RawBuffer", %struct.Draw, 1, 0), ptr %22, align 4, !noalias !9
  %69 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %22, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Draw, 1, 0) %68, ptr %69, align 4, !noalias !9
  store ptr @_ZL5Draws, ptr %3, align 4
  store ptr %22, ptr %4, align 4
  %70 = load ptr, ptr %3, align 4
  %71 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %72 = load target("dx.RawBuffer", %struct.Draw, 1, 0), ptr %71, align 4
  store target("dx.RawBuffer", %struct.Draw, 1, 0) %72, ptr %70, align 4
  %73 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %74 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %73, i32 0, i32 1
  %75 = load target("dx.RawBuffer", %struct.Draw, 1, 0), ptr %74, align 4
  %76 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %70, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Draw, 1, 0) %75, ptr %76, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 1, ptr %9, align 4, !noalias !12
  store i32 0, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store ptr @.str.4, ptr %13, align 4, !noalias !12
  %77 = load i32, ptr %9, align 4, !noalias !12
  %78 = load i32, ptr %10, align 4, !noalias !12
  %79 = load i32, ptr %11, align 4, !noalias !12
  %80 = load i32, ptr %12, align 4, !noalias !12
  %81 = load ptr, ptr %13, align 4, !noalias !12
  %82 = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 %78, i32 %77, i32 %79, i32 %80, ptr %81)
  store target("dx.RawBuffer", i8, 1, 0) %82, ptr %14, align 4, !noalias !12
  store ptr @_ZL5Total, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %83 = load ptr, ptr %1, align 4
  %84 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %85 = load target("dx.RawBuffer", i8, 1, 0), ptr %84, align 4
  store target("dx.RawBuffer", i8, 1, 0) %85, ptr %83, align 4
  store i32 0, ptr %43, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL6Meshes, ptr %38, align 4, !noalias !20
  store ptr %44, ptr %39, align 4, !noalias !20
  store ptr %45, ptr %40, align 4, !noalias !20
  %86 = load ptr, ptr %38, align 4, !noalias !20
  %87 = load target("dx.RawBuffer", %struct.Mesh, 0, 0), ptr %86, align 4
  %88 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_s_struct.Meshs_0_0t(target("dx.RawBuffer", %struct.Mesh, 0, 0) %87)
  %89 = load ptr, ptr %39, align 4, !noalias !20, !nonnull !7, !align !8
  store i32 %88, ptr %89, align 4
  %90 = load ptr, ptr %40, align 4, !noalias !20, !nonnull !7, !align !8
  store i32 16, ptr %90, align 4
  %91 = load i32, ptr %44, align 4
  store i32 %91, ptr %41, align 4
  %92 = load i32, ptr %45, align 4
  store i32 %92, ptr %42, align 4
  store i32 0, ptr %46, align 4
  br label %93

93:                                               ; preds = %140, %0
  %94 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %50) ]
  %95 = load i32, ptr %46, align 4
  %96 = load i32, ptr %41, align 4
  %97 = icmp ult i32 %95, %96
  br i1 %97, label %98, label %143

98:                                               ; preds = %93
  %99 = load i32, ptr %46, align 4
  store ptr @_ZL6Meshes, ptr %36, align 4
  store i32 %99, ptr %37, align 4
  %100 = load ptr, ptr %36, align 4
  %101 = load target("dx.RawBuffer", %struct.Mesh, 0, 0), ptr %100, align 4
  %102 = load i32, ptr %37, align 4
  %103 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Meshs_0_0t.i32(target("dx.RawBuffer", %struct.Mesh, 0, 0) %101, i32 %102) [ "convergencectrl"(token %94) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %47, ptr align 1 %103, i32 16, i1 false)
  %104 = getelementptr inbounds nuw %struct.Mesh, ptr %47, i32 0, i32 2
  %105 = load i32, ptr %104, align 1
  %106 = icmp ugt i32 %105, 70
  br i1 %106, label %107, label %108

107:                                              ; preds = %98
  br label %140

108:                                              ; preds = %98
  %109 = getelementptr inbounds nuw %struct.Mesh, ptr %47, i32 0, i32 1
  %110 = load i32, ptr %109, align 1
  %111 = getelementptr inbounds nuw %struct.Mesh, ptr %47, i32 0, i32 2
  %112 = load i32, ptr %111, align 1
  %113 = udiv i32 %112, 25
  %114 = and i32 %113, 31
  %115 = lshr i32 %110, %114
  %116 = mul i32 3, %115
  store i32 %116, ptr %48, align 1
  %117 = getelementptr inbounds nuw %struct.Mesh, ptr %47, i32 0, i32 3
  %118 = load i32, ptr %117, align 1
  %119 = and i32 %118, 1
  %120 = icmp ne i32 %119, 0
  %121 = zext i1 %120 to i64
  %122 = select i1 %120, i32 2, i32 1
  %123 = getelementptr inbounds nuw %struct.Draw, ptr %48, i32 0, i32 1
  store i32 %122, ptr %123, align 1
  %124 = load i32, ptr %47, align 1
  %125 = insertelement <2 x i32> poison, i32 %124, i32 0
  %126 = load i32, ptr %46, align 4
  %127 = load i32, ptr %42, align 4
  %128 = mul i32 %126, %127
  %129 = insertelement <2 x i32> %125, i32 %128, i32 1
  %130 = getelementptr inbounds nuw %struct.Draw, ptr %48, i32 0, i32 2
  store <2 x i32> %129, ptr %130, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %49, ptr align 1 %48, i32 16, i1 false)
  store ptr @_ZL5Draws, ptr %33, align 4
  store ptr %49, ptr %34, align 4
  %131 = load ptr, ptr %33, align 4
  %132 = load target("dx.RawBuffer", %struct.Draw, 1, 0), ptr %131, align 4
  %133 = getelementptr inbounds nuw %"class.hlsl::AppendStructuredBuffer", ptr %131, i32 0, i32 1
  %134 = load target("dx.RawBuffer", %struct.Draw, 1, 0), ptr %133, align 4
  %135 = call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Draws_1_0t(target("dx.RawBuffer", %struct.Draw, 1, 0) %134, i8 1)
  %136 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Draws_1_0t.i32(target("dx.RawBuffer", %struct.Draw, 1, 0) %132, i32 %135) [ "convergencectrl"(token %94) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %136, ptr align 1 %49, i32 16, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %35, ptr align 1 %136, i32 16, i1 false)
  %137 = load i32, ptr %48, align 1
  %138 = load i32, ptr %43, align 4
  %139 = add i32 %138, %137
  store i32 %139, ptr %43, align 4
  br label %140

140:                                              ; preds = %108, %107
  %141 = load i32, ptr %46, align 4
  %142 = add i32 %141, 1
  store i32 %142, ptr %46, align 4
  br label %93, !llvm.loop !21

143:                                              ; preds = %93
  %144 = load i32, ptr %43, align 4
  store ptr @_ZL5Total, ptr %30, align 4
  store i32 0, ptr %31, align 4
  store i32 %144, ptr %32, align 4
  %145 = load ptr, ptr %30, align 4
  %146 = load i32, ptr %32, align 4
  %147 = load target("dx.RawBuffer", i8, 1, 0), ptr %145, align 4
  %148 = load i32, ptr %31, align 4
  %149 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %147, i32 %148) [ "convergencectrl"(token %50) ]
  store i32 %146, ptr %149, align 4
  ret void
}

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Mesh, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Meshs_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Draw, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Draws_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_s_struct.Meshs_0_0t(target("dx.RawBuffer", %struct.Mesh, 0, 0)) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Meshs_0_0t.i32(target("dx.RawBuffer", %struct.Mesh, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Draws_1_0t(target("dx.RawBuffer", %struct.Draw, 1, 0), i8) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Draws_1_0t.i32(target("dx.RawBuffer", %struct.Draw, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI4MeshE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI4MeshE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl22AppendStructuredBufferI4DrawE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl22AppendStructuredBufferI4DrawE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_: argument 1"}
!20 = !{!16, !19}
!21 = distinct !{!21, !22}
!22 = !{!"llvm.loop.mustprogress"}
