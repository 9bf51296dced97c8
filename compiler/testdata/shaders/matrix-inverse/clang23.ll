; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Rows\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"Inverses\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Checks\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <9 x float> @_Z7inverseu11matrix_typeILm3ELm3EfE(<9 x float> noundef nofpclass(nan inf) %0) local_unnamed_addr #1 {
  %2 = shufflevector <9 x float> %0, <9 x float> poison, <3 x i32> <i32 1, i32 4, i32 7>
  %3 = shufflevector <9 x float> %0, <9 x float> poison, <3 x i32> <i32 2, i32 5, i32 8>
  %4 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %2, <3 x float> %3)
  %5 = shufflevector <3 x float> %4, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %6 = shufflevector <3 x float> %4, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %7 = shufflevector <9 x float> %0, <9 x float> poison, <3 x i32> <i32 0, i32 3, i32 6>
  %8 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %3, <3 x float> %7)
  %9 = shufflevector <3 x float> %8, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %10 = shufflevector <3 x float> %8, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %11 = shufflevector <3 x float> %4, <3 x float> %8, <9 x i32> <i32 0, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %12 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %7, <3 x float> %2)
  %13 = shufflevector <3 x float> %12, <3 x float> poison, <9 x i32> <i32 0, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %14 = shufflevector <3 x float> %12, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %15 = shufflevector <3 x float> %12, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %16 = shufflevector <9 x float> %11, <9 x float> %13, <9 x i32> <i32 0, i32 1, i32 9, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %17 = shufflevector <9 x float> %16, <9 x float> %5, <9 x i32> <i32 0, i32 1, i32 2, i32 10, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %18 = shufflevector <9 x float> %17, <9 x float> %9, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 10, i32 poison, i32 poison, i32 poison, i32 poison>
  %19 = shufflevector <9 x float> %18, <9 x float> %14, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 10, i32 poison, i32 poison, i32 poison>
  %20 = shufflevector <9 x float> %19, <9 x float> %6, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 11, i32 poison, i32 poison>
  %21 = shufflevector <9 x float> %20, <9 x float> %10, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 11, i32 poison>
  %22 = shufflevector <9 x float> %21, <9 x float> %15, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 11>
  %23 = tail call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.transpose.v9f32(<9 x float> %22, i32 3, i32 3)
  %24 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %7, <3 x float> %4)
  %25 = insertelement <9 x float> poison, float %24, i64 0
  %26 = shufflevector <9 x float> %25, <9 x float> poison, <9 x i32> zeroinitializer
  %27 = fdiv reassoc nnan ninf nsz arcp afn <9 x float> %23, %26
  ret <9 x float> %27
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <9 x float> @llvm.matrix.transpose.v9f32(<9 x float>, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #4 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = mul i32 %3, 3
  %5 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = add i32 %4, 1
  %7 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %2, i32 %6) [ "convergencectrl"(token %1) ]
  %8 = add i32 %4, 2
  %9 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %2, i32 %8) [ "convergencectrl"(token %1) ]
  br label %10

10:                                               ; preds = %0
  %11 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %12 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %13 = load <3 x float>, ptr %5, align 4, !tbaa !8
  %14 = load <3 x float>, ptr %7, align 4, !tbaa !8
  %15 = shufflevector <3 x float> %13, <3 x float> %14, <9 x i32> <i32 0, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %16 = load <3 x float>, ptr %9, align 4, !tbaa !8
  %17 = shufflevector <3 x float> %16, <3 x float> poison, <9 x i32> <i32 0, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %18 = shufflevector <9 x float> %15, <9 x float> %17, <9 x i32> <i32 0, i32 1, i32 9, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %19 = shufflevector <3 x float> %13, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %20 = shufflevector <9 x float> %18, <9 x float> %19, <9 x i32> <i32 0, i32 1, i32 2, i32 10, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %21 = shufflevector <3 x float> %14, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %22 = shufflevector <9 x float> %20, <9 x float> %21, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 10, i32 poison, i32 poison, i32 poison, i32 poison>
  %23 = shufflevector <3 x float> %16, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %24 = shufflevector <9 x float> %22, <9 x float> %23, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 10, i32 poison, i32 poison, i32 poison>
  %25 = shufflevector <3 x float> %13, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %26 = shufflevector <9 x float> %24, <9 x float> %25, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 11, i32 poison, i32 poison>
  %27 = shufflevector <3 x float> %14, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %28 = shufflevector <9 x float> %26, <9 x float> %27, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 11, i32 poison>
  %29 = shufflevector <9 x float> %26, <9 x float> %27, <3 x i32> <i32 1, i32 4, i32 11>
  %30 = shufflevector <3 x float> %16, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %31 = shufflevector <9 x float> %28, <9 x float> %30, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 11>
  %32 = shufflevector <9 x float> %28, <9 x float> %30, <3 x i32> <i32 2, i32 5, i32 11>
  %33 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %29, <3 x float> %32)
  %34 = shufflevector <9 x float> %24, <9 x float> %25, <3 x i32> <i32 0, i32 3, i32 11>
  %35 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %32, <3 x float> %34)
  %36 = shufflevector <3 x float> %33, <3 x float> %35, <9 x i32> <i32 0, i32 3, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %37 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %34, <3 x float> %29)
  %38 = shufflevector <3 x float> %37, <3 x float> poison, <9 x i32> <i32 0, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %39 = shufflevector <9 x float> %36, <9 x float> %38, <9 x i32> <i32 0, i32 1, i32 9, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %40 = shufflevector <3 x float> %33, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %41 = shufflevector <9 x float> %39, <9 x float> %40, <9 x i32> <i32 0, i32 1, i32 2, i32 10, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %42 = shufflevector <3 x float> %35, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %43 = shufflevector <9 x float> %41, <9 x float> %42, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 10, i32 poison, i32 poison, i32 poison, i32 poison>
  %44 = shufflevector <3 x float> %37, <3 x float> poison, <9 x i32> <i32 poison, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %45 = shufflevector <9 x float> %43, <9 x float> %44, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 10, i32 poison, i32 poison, i32 poison>
  %46 = shufflevector <3 x float> %33, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %47 = shufflevector <9 x float> %45, <9 x float> %46, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 11, i32 poison, i32 poison>
  %48 = shufflevector <3 x float> %35, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %49 = shufflevector <9 x float> %47, <9 x float> %48, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 11, i32 poison>
  %50 = shufflevector <3 x float> %37, <3 x float> poison, <9 x i32> <i32 poison, i32 poison, i32 2, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %51 = shufflevector <9 x float> %49, <9 x float> %50, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 11>
  %52 = tail call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.transpose.v9f32(<9 x float> %51, i32 3, i32 3)
  %53 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %34, <3 x float> %33)
  %54 = insertelement <9 x float> poison, float %53, i64 0
  %55 = shufflevector <9 x float> %54, <9 x float> poison, <9 x i32> zeroinitializer
  %56 = fdiv reassoc nnan ninf nsz arcp afn <9 x float> %52, %55
  %57 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %58 = shufflevector <9 x float> %56, <9 x float> poison, <3 x i32> <i32 0, i32 3, i32 6>
  %59 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %12, i32 %4) [ "convergencectrl"(token %57) ]
  store <3 x float> %58, ptr %59, align 4, !tbaa !8
  %60 = shufflevector <9 x float> %56, <9 x float> poison, <3 x i32> <i32 1, i32 4, i32 7>
  %61 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %12, i32 %6) [ "convergencectrl"(token %57) ]
  store <3 x float> %60, ptr %61, align 4, !tbaa !8
  %62 = shufflevector <9 x float> %56, <9 x float> poison, <3 x i32> <i32 2, i32 5, i32 8>
  %63 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %12, i32 %8) [ "convergencectrl"(token %57) ]
  store <3 x float> %62, ptr %63, align 4, !tbaa !8
  %64 = tail call reassoc nnan ninf nsz arcp afn <9 x float> @llvm.matrix.multiply.v9f32.v9f32.v9f32(<9 x float> %31, <9 x float> %56, i32 3, i32 3, i32 3)
  %65 = shufflevector <9 x float> %64, <9 x float> poison, <3 x i32> <i32 0, i32 4, i32 8>
  %66 = tail call reassoc nnan ninf nsz arcp afn float @llvm.vector.reduce.fadd.v3f32(float 0.000000e+00, <3 x float> %65)
  %67 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0) %11, i32 %3) [ "convergencectrl"(token %1) ]
  store float %66, ptr %67, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <9 x float> @llvm.matrix.multiply.v9f32.v9f32.v9f32(<9 x float>, <9 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t.i32(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.vector.reduce.fadd.v3f32(float, <3 x float>) #6

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!6, !6, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !6, i64 0}
