; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Vertex = type { <3 x float>, <3 x float>, <4 x float> }
%struct.Posed = type { <3 x float>, <3 x float> }

@.str = private unnamed_addr constant [9 x i8] c"Vertices\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Joints\00", align 1
@_ZL5Bones.0 = internal unnamed_addr global target("dx.RawBuffer", <4 x float>, 0, 0) poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Bones\00", align 1
@.str.6 = private unnamed_addr constant [8 x i8] c"Skinned\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none)
define hidden noundef nofpclass(nan inf) <12 x float> @_Z4bonej(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = mul i32 %0, 3
  %4 = load target("dx.RawBuffer", <4 x float>, 0, 0), ptr @_ZL5Bones.0, align 4, !tbaa !8
  %5 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %3) [ "convergencectrl"(token %2) ]
  %6 = add i32 %3, 1
  %7 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %6) [ "convergencectrl"(token %2) ]
  %8 = add i32 %3, 2
  %9 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %8) [ "convergencectrl"(token %2) ]
  %10 = load <4 x float>, ptr %5, align 4, !tbaa !10
  %11 = shufflevector <4 x float> %10, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %12 = shufflevector <4 x float> %10, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %13 = shufflevector <4 x float> %10, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 poison, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %14 = load <4 x float>, ptr %7, align 4, !tbaa !10
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %16 = shufflevector <4 x float> %14, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %17 = shufflevector <4 x float> %14, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 poison, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %18 = shufflevector <4 x float> %10, <4 x float> %14, <12 x i32> <i32 0, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %19 = load <4 x float>, ptr %9, align 4, !tbaa !10
  %20 = shufflevector <4 x float> %19, <4 x float> poison, <12 x i32> <i32 0, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %21 = shufflevector <4 x float> %19, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %22 = shufflevector <4 x float> %19, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %23 = shufflevector <4 x float> %19, <4 x float> poison, <12 x i32> <i32 poison, i32 poison, i32 poison, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %24 = shufflevector <12 x float> %18, <12 x float> %20, <12 x i32> <i32 0, i32 1, i32 12, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %25 = shufflevector <12 x float> %24, <12 x float> %11, <12 x i32> <i32 0, i32 1, i32 2, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %26 = shufflevector <12 x float> %25, <12 x float> %15, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %27 = shufflevector <12 x float> %26, <12 x float> %21, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %28 = shufflevector <12 x float> %27, <12 x float> %12, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 14, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %29 = shufflevector <12 x float> %28, <12 x float> %16, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 14, i32 poison, i32 poison, i32 poison, i32 poison>
  %30 = shufflevector <12 x float> %29, <12 x float> %22, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 14, i32 poison, i32 poison, i32 poison>
  %31 = shufflevector <12 x float> %30, <12 x float> %13, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 15, i32 poison, i32 poison>
  %32 = shufflevector <12 x float> %31, <12 x float> %17, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 15, i32 poison>
  %33 = shufflevector <12 x float> %32, <12 x float> %23, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 15>
  ret <12 x float> %33
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", %struct.Vertex, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  store target("dx.RawBuffer", <4 x float>, 0, 0) %4, ptr @_ZL5Bones.0, align 4, !tbaa !8
  %5 = tail call i32 @llvm.dx.thread.id(i32 0)
  %6 = call noundef nonnull align 1 dereferenceable(40) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_0_0t.i32(target("dx.RawBuffer", %struct.Vertex, 0, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %5) [ "convergencectrl"(token %1) ]
  %8 = load i32, ptr %7, align 4, !tbaa !11
  %9 = and i32 %8, 3
  %10 = mul nuw nsw i32 %9, 3
  %11 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %10) [ "convergencectrl"(token %1) ]
  %12 = add nuw nsw i32 %10, 1
  %13 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %12) [ "convergencectrl"(token %1) ]
  %14 = add nuw nsw i32 %10, 2
  %15 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %14) [ "convergencectrl"(token %1) ]
  br label %16

16:                                               ; preds = %0
  %17 = tail call target("dx.RawBuffer", %struct.Posed, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Poseds_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.6)
  %18 = getelementptr inbounds nuw i8, ptr %6, i32 12
  %19 = load <4 x float>, ptr %18, align 1
  %20 = load <4 x float>, ptr %6, align 1
  %21 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %22 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %5) [ "convergencectrl"(token %21) ]
  %23 = load i32, ptr %22, align 4, !tbaa !11
  %24 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %5) [ "convergencectrl"(token %21) ]
  %25 = load i32, ptr %24, align 4, !tbaa !11
  %26 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %5) [ "convergencectrl"(token %21) ]
  %27 = load i32, ptr %26, align 4, !tbaa !11
  %28 = insertelement <4 x i32> poison, i32 %23, i64 0
  %29 = insertelement <4 x i32> %28, i32 %25, i64 1
  %30 = insertelement <4 x i32> %29, i32 %27, i64 2
  %31 = lshr <4 x i32> %30, <i32 8, i32 16, i32 24, i32 poison>
  %32 = and <4 x i32> %31, <i32 3, i32 3, i32 3, i32 poison>
  %33 = mul nuw nsw <4 x i32> %32, <i32 3, i32 3, i32 3, i32 poison>
  %34 = shufflevector <4 x i32> %33, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 1, i32 2>
  %35 = extractelement <4 x i32> %33, i64 0
  %36 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %35) [ "convergencectrl"(token %21) ]
  %37 = add nuw nsw i32 %35, 1
  %38 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %37) [ "convergencectrl"(token %21) ]
  %39 = add nuw nsw <4 x i32> %34, <i32 2, i32 1, i32 2, i32 1>
  %40 = extractelement <4 x i32> %39, i64 0
  %41 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %40) [ "convergencectrl"(token %21) ]
  %42 = extractelement <4 x i32> %33, i64 1
  %43 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %42) [ "convergencectrl"(token %21) ]
  %44 = extractelement <4 x i32> %39, i64 1
  %45 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %44) [ "convergencectrl"(token %21) ]
  %46 = extractelement <4 x i32> %39, i64 2
  %47 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %46) [ "convergencectrl"(token %21) ]
  %48 = extractelement <4 x i32> %33, i64 2
  %49 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %48) [ "convergencectrl"(token %21) ]
  %50 = extractelement <4 x i32> %39, i64 3
  %51 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %50) [ "convergencectrl"(token %21) ]
  %52 = add nuw nsw i32 %48, 2
  %53 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0) %4, i32 %52) [ "convergencectrl"(token %21) ]
  %54 = load <4 x float>, ptr %49, align 4, !tbaa !10
  %55 = load <4 x float>, ptr %51, align 4, !tbaa !10
  %56 = shufflevector <4 x float> %54, <4 x float> %55, <12 x i32> <i32 0, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %57 = load <4 x float>, ptr %53, align 4, !tbaa !10
  %58 = shufflevector <4 x float> %57, <4 x float> poison, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %59 = shufflevector <12 x float> %56, <12 x float> %58, <12 x i32> <i32 0, i32 1, i32 12, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %60 = shufflevector <4 x float> %54, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %61 = shufflevector <12 x float> %59, <12 x float> %60, <12 x i32> <i32 0, i32 1, i32 2, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %62 = shufflevector <4 x float> %55, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %63 = shufflevector <12 x float> %61, <12 x float> %62, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %64 = shufflevector <12 x float> %63, <12 x float> %58, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %65 = shufflevector <12 x float> %64, <12 x float> %60, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 14, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %66 = shufflevector <12 x float> %65, <12 x float> %62, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 14, i32 poison, i32 poison, i32 poison, i32 poison>
  %67 = shufflevector <12 x float> %66, <12 x float> %58, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 14, i32 poison, i32 poison, i32 poison>
  %68 = shufflevector <12 x float> %67, <12 x float> %60, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 15, i32 poison, i32 poison>
  %69 = shufflevector <12 x float> %68, <12 x float> %62, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 15, i32 poison>
  %70 = shufflevector <12 x float> %69, <12 x float> %58, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 15>
  %71 = getelementptr inbounds nuw i8, ptr %6, i32 24
  %72 = load <4 x float>, ptr %71, align 1, !tbaa !10
  %73 = shufflevector <4 x float> %72, <4 x float> poison, <12 x i32> <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3>
  %74 = load <4 x float>, ptr %43, align 4, !tbaa !10
  %75 = load <4 x float>, ptr %45, align 4, !tbaa !10
  %76 = shufflevector <4 x float> %74, <4 x float> %75, <12 x i32> <i32 0, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %77 = load <4 x float>, ptr %47, align 4, !tbaa !10
  %78 = shufflevector <4 x float> %77, <4 x float> poison, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %79 = shufflevector <12 x float> %76, <12 x float> %78, <12 x i32> <i32 0, i32 1, i32 12, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %80 = shufflevector <4 x float> %74, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %81 = shufflevector <12 x float> %79, <12 x float> %80, <12 x i32> <i32 0, i32 1, i32 2, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %82 = shufflevector <4 x float> %75, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %83 = shufflevector <12 x float> %81, <12 x float> %82, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %84 = shufflevector <12 x float> %83, <12 x float> %78, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %85 = shufflevector <12 x float> %84, <12 x float> %80, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 14, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %86 = shufflevector <12 x float> %85, <12 x float> %82, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 14, i32 poison, i32 poison, i32 poison, i32 poison>
  %87 = shufflevector <12 x float> %86, <12 x float> %78, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 14, i32 poison, i32 poison, i32 poison>
  %88 = shufflevector <12 x float> %87, <12 x float> %80, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 15, i32 poison, i32 poison>
  %89 = shufflevector <12 x float> %88, <12 x float> %82, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 15, i32 poison>
  %90 = shufflevector <12 x float> %89, <12 x float> %78, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 15>
  %91 = shufflevector <4 x float> %72, <4 x float> poison, <12 x i32> <i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2, i32 2>
  %92 = load <4 x float>, ptr %36, align 4, !tbaa !10
  %93 = load <4 x float>, ptr %38, align 4, !tbaa !10
  %94 = shufflevector <4 x float> %92, <4 x float> %93, <12 x i32> <i32 0, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %95 = load <4 x float>, ptr %41, align 4, !tbaa !10
  %96 = shufflevector <4 x float> %95, <4 x float> poison, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %97 = shufflevector <12 x float> %94, <12 x float> %96, <12 x i32> <i32 0, i32 1, i32 12, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %98 = shufflevector <4 x float> %92, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %99 = shufflevector <12 x float> %97, <12 x float> %98, <12 x i32> <i32 0, i32 1, i32 2, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %100 = shufflevector <4 x float> %93, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %101 = shufflevector <12 x float> %99, <12 x float> %100, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %102 = shufflevector <12 x float> %101, <12 x float> %96, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %103 = shufflevector <12 x float> %102, <12 x float> %98, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 14, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %104 = shufflevector <12 x float> %103, <12 x float> %100, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 14, i32 poison, i32 poison, i32 poison, i32 poison>
  %105 = shufflevector <12 x float> %104, <12 x float> %96, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 14, i32 poison, i32 poison, i32 poison>
  %106 = shufflevector <12 x float> %105, <12 x float> %98, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 15, i32 poison, i32 poison>
  %107 = shufflevector <12 x float> %106, <12 x float> %100, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 15, i32 poison>
  %108 = shufflevector <12 x float> %107, <12 x float> %96, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 15>
  %109 = shufflevector <4 x float> %72, <4 x float> poison, <12 x i32> <i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1>
  %110 = load <4 x float>, ptr %11, align 4, !tbaa !10
  %111 = load <4 x float>, ptr %13, align 4, !tbaa !10
  %112 = shufflevector <4 x float> %110, <4 x float> %111, <12 x i32> <i32 0, i32 4, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %113 = load <4 x float>, ptr %15, align 4, !tbaa !10
  %114 = shufflevector <4 x float> %113, <4 x float> poison, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %115 = shufflevector <12 x float> %112, <12 x float> %114, <12 x i32> <i32 0, i32 1, i32 12, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %116 = shufflevector <4 x float> %110, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %117 = shufflevector <12 x float> %115, <12 x float> %116, <12 x i32> <i32 0, i32 1, i32 2, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %118 = shufflevector <4 x float> %111, <4 x float> poison, <12 x i32> <i32 poison, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %119 = shufflevector <12 x float> %117, <12 x float> %118, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %120 = shufflevector <12 x float> %119, <12 x float> %114, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 13, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %121 = shufflevector <12 x float> %120, <12 x float> %116, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 14, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %122 = shufflevector <12 x float> %121, <12 x float> %118, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 14, i32 poison, i32 poison, i32 poison, i32 poison>
  %123 = shufflevector <12 x float> %122, <12 x float> %114, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 14, i32 poison, i32 poison, i32 poison>
  %124 = shufflevector <12 x float> %123, <12 x float> %116, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 15, i32 poison, i32 poison>
  %125 = shufflevector <12 x float> %124, <12 x float> %118, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 15, i32 poison>
  %126 = shufflevector <12 x float> %125, <12 x float> %114, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 15>
  %127 = shufflevector <4 x float> %72, <4 x float> poison, <12 x i32> zeroinitializer
  %128 = fmul reassoc nnan ninf nsz arcp afn <12 x float> %126, %127
  %129 = tail call reassoc nnan ninf nsz arcp afn <12 x float> @llvm.fmuladd.v12f32(<12 x float> %108, <12 x float> %109, <12 x float> %128)
  %130 = tail call reassoc nnan ninf nsz arcp afn <12 x float> @llvm.fmuladd.v12f32(<12 x float> %90, <12 x float> %91, <12 x float> %129)
  %131 = tail call reassoc nnan ninf nsz arcp afn <12 x float> @llvm.fmuladd.v12f32(<12 x float> %70, <12 x float> %73, <12 x float> %130)
  %132 = insertelement <4 x float> %20, float 1.000000e+00, i64 3
  %133 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %131, <4 x float> %132, i32 3, i32 4, i32 1)
  %134 = insertelement <4 x float> %19, float 0.000000e+00, i64 3
  %135 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %131, <4 x float> %134, i32 3, i32 4, i32 1)
  %136 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %135)
  %137 = call noundef nonnull align 1 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Poseds_1_0t.i32(target("dx.RawBuffer", %struct.Posed, 1, 0) %17, i32 %5) [ "convergencectrl"(token %1) ]
  store <3 x float> %133, ptr %137, align 1, !tbaa !10
  %138 = getelementptr inbounds nuw i8, ptr %137, i32 12
  store <3 x float> %136, ptr %138, align 1, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <12 x float> @llvm.fmuladd.v12f32(<12 x float>, <12 x float>, <12 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Vertex, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Vertexs_0_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Posed, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Poseds_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t.i32(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Vertexs_0_0t.i32(target("dx.RawBuffer", %struct.Vertex, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Poseds_1_0t.i32(target("dx.RawBuffer", %struct.Posed, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl16StructuredBufferIDv4_fEE", !6, i64 0}
!10 = !{!6, !6, i64 0}
!11 = !{!5, !5, i64 0}
