; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <3 x float>, 1, 0), target("dx.RawBuffer", <3 x float>, 1, 0) }
%struct.Bounds = type { <3 x float>, <3 x float> }

@_ZL6Points = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Points\00", align 1
@_ZL3Box = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Box\00", align 1
@Partial = external hidden addrspace(3) global [16 x %struct.Bounds], align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z5merge6BoundsS_(ptr dead_on_unwind noalias writable sret(%struct.Bounds) align 1 %0, ptr noundef align 1 dead_on_return %1, ptr noundef align 1 dead_on_return %2) #1 {
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca <3 x float>, align 4
  %9 = alloca <3 x float>, align 4
  %10 = alloca <3 x float>, align 4
  %11 = alloca <3 x float>, align 4
  %12 = alloca <3 x float>, align 4
  %13 = alloca <3 x float>, align 4
  store ptr %0, ptr %5, align 4
  store ptr %1, ptr %6, align 4
  store ptr %2, ptr %7, align 4
  %14 = getelementptr inbounds nuw %struct.Bounds, ptr %0, i32 0, i32 0
  %15 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 0
  %16 = load <3 x float>, ptr %15, align 1
  %17 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 0
  %18 = load <3 x float>, ptr %17, align 1
  %19 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %16, <3 x float> %18)
  store <3 x float> %19, ptr %8, align 4
  %20 = load <3 x float>, ptr %8, align 4
  %21 = extractelement <3 x float> %20, i64 0
  %22 = insertelement <3 x float> poison, float %21, i32 0
  %23 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 0
  %24 = load <3 x float>, ptr %23, align 1
  %25 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 0
  %26 = load <3 x float>, ptr %25, align 1
  %27 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %24, <3 x float> %26)
  store <3 x float> %27, ptr %9, align 4
  %28 = load <3 x float>, ptr %9, align 4
  %29 = extractelement <3 x float> %28, i64 1
  %30 = insertelement <3 x float> %22, float %29, i32 1
  %31 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 0
  %32 = load <3 x float>, ptr %31, align 1
  %33 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 0
  %34 = load <3 x float>, ptr %33, align 1
  %35 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %32, <3 x float> %34)
  store <3 x float> %35, ptr %10, align 4
  %36 = load <3 x float>, ptr %10, align 4
  %37 = extractelement <3 x float> %36, i64 2
  %38 = insertelement <3 x float> %30, float %37, i32 2
  store <3 x float> %38, ptr %14, align 1
  %39 = getelementptr inbounds nuw %struct.Bounds, ptr %0, i32 0, i32 1
  %40 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 1
  %41 = load <3 x float>, ptr %40, align 1
  %42 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 1
  %43 = load <3 x float>, ptr %42, align 1
  %44 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %41, <3 x float> %43)
  store <3 x float> %44, ptr %11, align 4
  %45 = load <3 x float>, ptr %11, align 4
  %46 = extractelement <3 x float> %45, i64 0
  %47 = insertelement <3 x float> poison, float %46, i32 0
  %48 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 1
  %49 = load <3 x float>, ptr %48, align 1
  %50 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 1
  %51 = load <3 x float>, ptr %50, align 1
  %52 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %49, <3 x float> %51)
  store <3 x float> %52, ptr %12, align 4
  %53 = load <3 x float>, ptr %12, align 4
  %54 = extractelement <3 x float> %53, i64 1
  %55 = insertelement <3 x float> %47, float %54, i32 1
  %56 = getelementptr inbounds nuw %struct.Bounds, ptr %1, i32 0, i32 1
  %57 = load <3 x float>, ptr %56, align 1
  %58 = getelementptr inbounds nuw %struct.Bounds, ptr %2, i32 0, i32 1
  %59 = load <3 x float>, ptr %58, align 1
  %60 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %57, <3 x float> %59)
  store <3 x float> %60, ptr %13, align 4
  %61 = load <3 x float>, ptr %13, align 4
  %62 = extractelement <3 x float> %61, i64 2
  %63 = insertelement <3 x float> %55, float %62, i32 2
  store <3 x float> %63, ptr %39, align 1
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.minnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.maxnum.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: convergent noinline norecurse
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
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca ptr, align 4
  %32 = alloca ptr, align 4
  %33 = alloca <3 x float>, align 4
  %34 = alloca <3 x float>, align 4
  %35 = alloca <3 x float>, align 4
  %36 = alloca <3 x float>, align 4
  %37 = alloca <3 x float>, align 4
  %38 = alloca <3 x float>, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca %struct.Bounds, align 1
  %42 = alloca %struct.Bounds, align 1
  %43 = alloca %struct.Bounds, align 1
  %44 = alloca %struct.Bounds, align 1
  %45 = alloca %struct.Bounds, align 1
  %46 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Points, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %47 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) poison, ptr %47, align 4
  %48 = load i32, ptr %16, align 4, !noalias !4
  %49 = load i32, ptr %17, align 4, !noalias !4
  %50 = load i32, ptr %18, align 4, !noalias !4
  %51 = load i32, ptr %19, align 4, !noalias !4
  %52 = load ptr, ptr %20, align 4, !noalias !4
  %53 = call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 %49, i32 %48, i32 %50, i32 %51, ptr %52)
  store target("dx.RawBuffer", <3 x float>, 0, 0) %53, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Points, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %54 = load ptr, ptr %4, align 4
  %55 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %56 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %55, align 4
  store target("dx.RawBuffer", <3 x float>, 0, 0) %56, ptr %54, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Box, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %57 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) poison, ptr %57, align 4
  %58 = load i32, ptr %8, align 4, !noalias !9
  %59 = load i32, ptr %9, align 4, !noalias !9
  %60 = load i32, ptr %10, align 4, !noalias !9
  %61 = load i32, ptr %11, align 4, !noalias !9
  %62 = load ptr, ptr %12, align 4, !noalias !9
  %63 = call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("dx.RawBuffer", <3 x float>, 1, 0) %63, ptr %14, align 4, !noalias !9
  %64 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %64, ptr %65, align 4, !noalias !9
  store ptr @_ZL3Box, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %66 = load ptr, ptr %1, align 4
  %67 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %68 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %67, align 4
  store target("dx.RawBuffer", <3 x float>, 1, 0) %68, ptr %66, align 4
  %69 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %70 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %69, i32 0, i32 1
  %71 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %70, align 4
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %66, i32 0, i32 1
  store target("dx.RawBuffer", <3 x float>, 1, 0) %71, ptr %72, align 4
  %73 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %73, ptr %39, align 4
  %74 = load i32, ptr %39, align 4
  store ptr @_ZL6Points, ptr %26, align 4
  store i32 %74, ptr %27, align 4
  %75 = load ptr, ptr %26, align 4
  %76 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %75, align 4
  %77 = load i32, ptr %27, align 4
  %78 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %76, i32 %77) [ "convergencectrl"(token %46) ]
  %79 = load <3 x float>, ptr %78, align 4
  %80 = load i32, ptr %39, align 4
  %81 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %80
  store <3 x float> %79, ptr addrspace(3) %81, align 1
  %82 = load i32, ptr %39, align 4
  store ptr @_ZL6Points, ptr %28, align 4
  store i32 %82, ptr %29, align 4
  %83 = load ptr, ptr %28, align 4
  %84 = load target("dx.RawBuffer", <3 x float>, 0, 0), ptr %83, align 4
  %85 = load i32, ptr %29, align 4
  %86 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %84, i32 %85) [ "convergencectrl"(token %46) ]
  %87 = load <3 x float>, ptr %86, align 4
  %88 = load i32, ptr %39, align 4
  %89 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %88
  %90 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %89, i32 0, i32 1
  store <3 x float> %87, ptr addrspace(3) %90, align 1
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %46) ]
  store i32 8, ptr %40, align 4
  br label %91

91:                                               ; preds = %231, %0
  %92 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %46) ]
  %93 = load i32, ptr %40, align 4
  %94 = icmp ugt i32 %93, 0
  br i1 %94, label %95, label %234

95:                                               ; preds = %91
  %96 = load i32, ptr %39, align 4
  %97 = load i32, ptr %40, align 4
  %98 = icmp ult i32 %96, %97
  br i1 %98, label %99, label %231

99:                                               ; preds = %95
  %100 = load i32, ptr %39, align 4
  %101 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %100
  %102 = load <3 x float>, ptr addrspace(3) %101, align 1
  %103 = extractelement <3 x float> %102, i64 0
  %104 = insertelement <3 x float> poison, float %103, i32 0
  %105 = load i32, ptr %39, align 4
  %106 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %105
  %107 = load <3 x float>, ptr addrspace(3) %106, align 1
  %108 = extractelement <3 x float> %107, i64 1
  %109 = insertelement <3 x float> %104, float %108, i32 1
  %110 = load i32, ptr %39, align 4
  %111 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %110
  %112 = load <3 x float>, ptr addrspace(3) %111, align 1
  %113 = extractelement <3 x float> %112, i64 2
  %114 = insertelement <3 x float> %109, float %113, i32 2
  store <3 x float> %114, ptr %41, align 1
  %115 = getelementptr inbounds nuw %struct.Bounds, ptr %41, i32 0, i32 1
  %116 = load i32, ptr %39, align 4
  %117 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %116
  %118 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %117, i32 0, i32 1
  %119 = load <3 x float>, ptr addrspace(3) %118, align 1
  %120 = extractelement <3 x float> %119, i64 0
  %121 = insertelement <3 x float> poison, float %120, i32 0
  %122 = load i32, ptr %39, align 4
  %123 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %122
  %124 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %123, i32 0, i32 1
  %125 = load <3 x float>, ptr addrspace(3) %124, align 1
  %126 = extractelement <3 x float> %125, i64 1
  %127 = insertelement <3 x float> %121, float %126, i32 1
  %128 = load i32, ptr %39, align 4
  %129 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %128
  %130 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %129, i32 0, i32 1
  %131 = load <3 x float>, ptr addrspace(3) %130, align 1
  %132 = extractelement <3 x float> %131, i64 2
  %133 = insertelement <3 x float> %127, float %132, i32 2
  store <3 x float> %133, ptr %115, align 1
  %134 = load i32, ptr %39, align 4
  %135 = load i32, ptr %40, align 4
  %136 = add i32 %134, %135
  %137 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %136
  %138 = load <3 x float>, ptr addrspace(3) %137, align 1
  %139 = extractelement <3 x float> %138, i64 0
  %140 = insertelement <3 x float> poison, float %139, i32 0
  %141 = load i32, ptr %39, align 4
  %142 = load i32, ptr %40, align 4
  %143 = add i32 %141, %142
  %144 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %143
  %145 = load <3 x float>, ptr addrspace(3) %144, align 1
  %146 = extractelement <3 x float> %145, i64 1
  %147 = insertelement <3 x float> %140, float %146, i32 1
  %148 = load i32, ptr %39, align 4
  %149 = load i32, ptr %40, align 4
  %150 = add i32 %148, %149
  %151 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %150
  %152 = load <3 x float>, ptr addrspace(3) %151, align 1
  %153 = extractelement <3 x float> %152, i64 2
  %154 = insertelement <3 x float> %147, float %153, i32 2
  store <3 x float> %154, ptr %42, align 1
  %155 = getelementptr inbounds nuw %struct.Bounds, ptr %42, i32 0, i32 1
  %156 = load i32, ptr %39, align 4
  %157 = load i32, ptr %40, align 4
  %158 = add i32 %156, %157
  %159 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %158
  %160 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %159, i32 0, i32 1
  %161 = load <3 x float>, ptr addrspace(3) %160, align 1
  %162 = extractelement <3 x float> %161, i64 0
  %163 = insertelement <3 x float> poison, float %162, i32 0
  %164 = load i32, ptr %39, align 4
  %165 = load i32, ptr %40, align 4
  %166 = add i32 %164, %165
  %167 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %166
  %168 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %167, i32 0, i32 1
  %169 = load <3 x float>, ptr addrspace(3) %168, align 1
  %170 = extractelement <3 x float> %169, i64 1
  %171 = insertelement <3 x float> %163, float %170, i32 1
  %172 = load i32, ptr %39, align 4
  %173 = load i32, ptr %40, align 4
  %174 = add i32 %172, %173
  %175 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %174
  %176 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %175, i32 0, i32 1
  %177 = load <3 x float>, ptr addrspace(3) %176, align 1
  %178 = extractelement <3 x float> %177, i64 2
  %179 = insertelement <3 x float> %171, float %178, i32 2
  store <3 x float> %179, ptr %155, align 1
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %44, ptr align 1 %41, i32 24, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %45, ptr align 1 %42, i32 24, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %43, ptr %30, align 4, !noalias !12
  store ptr %44, ptr %31, align 4, !noalias !12
  store ptr %45, ptr %32, align 4, !noalias !12
  %180 = load <3 x float>, ptr %44, align 1, !noalias !12
  %181 = load <3 x float>, ptr %45, align 1, !noalias !12
  %182 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %180, <3 x float> %181)
  store <3 x float> %182, ptr %33, align 4, !noalias !12
  %183 = load <3 x float>, ptr %33, align 4, !noalias !12
  %184 = extractelement <3 x float> %183, i64 0
  %185 = insertelement <3 x float> poison, float %184, i32 0
  %186 = load <3 x float>, ptr %44, align 1, !noalias !12
  %187 = load <3 x float>, ptr %45, align 1, !noalias !12
  %188 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %186, <3 x float> %187)
  store <3 x float> %188, ptr %34, align 4, !noalias !12
  %189 = load <3 x float>, ptr %34, align 4, !noalias !12
  %190 = extractelement <3 x float> %189, i64 1
  %191 = insertelement <3 x float> %185, float %190, i32 1
  %192 = load <3 x float>, ptr %44, align 1, !noalias !12
  %193 = load <3 x float>, ptr %45, align 1, !noalias !12
  %194 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.minnum.v3f32(<3 x float> %192, <3 x float> %193)
  store <3 x float> %194, ptr %35, align 4, !noalias !12
  %195 = load <3 x float>, ptr %35, align 4, !noalias !12
  %196 = extractelement <3 x float> %195, i64 2
  %197 = insertelement <3 x float> %191, float %196, i32 2
  store <3 x float> %197, ptr %43, align 1, !alias.scope !12
  %198 = getelementptr inbounds nuw %struct.Bounds, ptr %43, i32 0, i32 1
  %199 = getelementptr inbounds nuw %struct.Bounds, ptr %44, i32 0, i32 1
  %200 = load <3 x float>, ptr %199, align 1, !noalias !12
  %201 = getelementptr inbounds nuw %struct.Bounds, ptr %45, i32 0, i32 1
  %202 = load <3 x float>, ptr %201, align 1, !noalias !12
  %203 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %200, <3 x float> %202)
  store <3 x float> %203, ptr %36, align 4, !noalias !12
  %204 = load <3 x float>, ptr %36, align 4, !noalias !12
  %205 = extractelement <3 x float> %204, i64 0
  %206 = insertelement <3 x float> poison, float %205, i32 0
  %207 = getelementptr inbounds nuw %struct.Bounds, ptr %44, i32 0, i32 1
  %208 = load <3 x float>, ptr %207, align 1, !noalias !12
  %209 = getelementptr inbounds nuw %struct.Bounds, ptr %45, i32 0, i32 1
  %210 = load <3 x float>, ptr %209, align 1, !noalias !12
  %211 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %208, <3 x float> %210)
  store <3 x float> %211, ptr %37, align 4, !noalias !12
  %212 = load <3 x float>, ptr %37, align 4, !noalias !12
  %213 = extractelement <3 x float> %212, i64 1
  %214 = insertelement <3 x float> %206, float %213, i32 1
  %215 = getelementptr inbounds nuw %struct.Bounds, ptr %44, i32 0, i32 1
  %216 = load <3 x float>, ptr %215, align 1, !noalias !12
  %217 = getelementptr inbounds nuw %struct.Bounds, ptr %45, i32 0, i32 1
  %218 = load <3 x float>, ptr %217, align 1, !noalias !12
  %219 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.maxnum.v3f32(<3 x float> %216, <3 x float> %218)
  store <3 x float> %219, ptr %38, align 4, !noalias !12
  %220 = load <3 x float>, ptr %38, align 4, !noalias !12
  %221 = extractelement <3 x float> %220, i64 2
  %222 = insertelement <3 x float> %214, float %221, i32 2
  store <3 x float> %222, ptr %198, align 1, !alias.scope !12
  %223 = load <3 x float>, ptr %43, align 1
  %224 = load i32, ptr %39, align 4
  %225 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %224
  store <3 x float> %223, ptr addrspace(3) %225, align 1
  %226 = getelementptr inbounds nuw %struct.Bounds, ptr %43, i32 0, i32 1
  %227 = load <3 x float>, ptr %226, align 1
  %228 = load i32, ptr %39, align 4
  %229 = getelementptr inbounds nuw [16 x %struct.Bounds], ptr addrspace(3) @Partial, i32 0, i32 %228
  %230 = getelementptr inbounds nuw %struct.Bounds, ptr addrspace(3) %229, i32 0, i32 1
  store <3 x float> %227, ptr addrspace(3) %230, align 1
  br label %231

231:                                              ; preds = %99, %95
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %92) ]
  %232 = load i32, ptr %40, align 4
  %233 = udiv i32 %232, 2
  store i32 %233, ptr %40, align 4
  br label %91, !llvm.loop !15

234:                                              ; preds = %91
  %235 = load i32, ptr %39, align 4
  %236 = icmp eq i32 %235, 0
  br i1 %236, label %237, label %248

237:                                              ; preds = %234
  %238 = load <3 x float>, ptr addrspace(3) @Partial, align 1
  store ptr @_ZL3Box, ptr %22, align 4
  store i32 0, ptr %23, align 4
  %239 = load ptr, ptr %22, align 4
  %240 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %239, align 4
  %241 = load i32, ptr %23, align 4
  %242 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %240, i32 %241) [ "convergencectrl"(token %46) ]
  store <3 x float> %238, ptr %242, align 4
  %243 = load <3 x float>, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Partial, i32 12), align 1
  store ptr @_ZL3Box, ptr %24, align 4
  store i32 1, ptr %25, align 4
  %244 = load ptr, ptr %24, align 4
  %245 = load target("dx.RawBuffer", <3 x float>, 1, 0), ptr %244, align 4
  %246 = load i32, ptr %25, align 4
  %247 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %245, i32 %246) [ "convergencectrl"(token %46) ]
  store <3 x float> %243, ptr %247, align 4
  br label %248

248:                                              ; preds = %234, %237
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #7

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #8

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIDv3_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv3_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_Z5merge6BoundsS_: argument 0"}
!14 = distinct !{!14, !"_Z5merge6BoundsS_"}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.enable"}
