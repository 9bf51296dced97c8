; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Camera = type <{ [4 x <4 x float>], [4 x <4 x float>], <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, float }>

@Camera.cb = internal global target("dx.CBuffer", %__cblayout_Camera) poison
@View = external hidden local_unnamed_addr addrspace(2) global [4 x <4 x float>], align 4
@Projection = external hidden local_unnamed_addr addrspace(2) global [4 x <4 x float>], align 4
@Rotation = external hidden local_unnamed_addr addrspace(2) global <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, align 4
@Scale = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Camera.str = private unnamed_addr constant [7 x i8] c"Camera\00", align 1
@.str = private unnamed_addr constant [7 x i8] c"Points\00", align 1
@.str.2 = private unnamed_addr constant [10 x i8] c"Projected\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Turned\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Camera.cb], section "llvm.metadata"

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Camerast(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #1

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.CBuffer", %__cblayout_Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Camerast(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Camera.str)
  store target("dx.CBuffer", %__cblayout_Camera) %2, ptr @Camera.cb, align 4
  %3 = tail call target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0) %3, i32 %6) [ "convergencectrl"(token %1) ]
  %8 = load <3 x float>, ptr %7, align 4, !tbaa !9
  %9 = load float, ptr addrspace(2) @Scale, align 4, !tbaa !10
  %10 = insertelement <3 x float> poison, float %9, i64 0
  %11 = shufflevector <3 x float> %10, <3 x float> poison, <3 x i32> zeroinitializer
  %12 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %11, %8
  %13 = shufflevector <3 x float> %12, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %14 = load <16 x float>, ptr addrspace(2) @Projection, align 4, !tbaa !10
  %15 = load <16 x float>, ptr addrspace(2) @View, align 4, !tbaa !10
  %16 = tail call reassoc nnan ninf nsz arcp afn <16 x float> @llvm.matrix.multiply.v16f32.v16f32.v16f32(<16 x float> %14, <16 x float> %15, i32 4, i32 4, i32 4)
  %17 = insertelement <4 x float> %13, float 1.000000e+00, i64 3
  %18 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %16, <4 x float> %17, i32 4, i32 4, i32 1)
  %19 = insertelement <4 x float> %18, float 1.000000e+00, i64 3
  %20 = shufflevector <4 x float> %18, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %21 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %19, %20
  %22 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %4, i32 %6) [ "convergencectrl"(token %1) ]
  store <4 x float> %21, ptr %22, align 4, !tbaa !9
  %23 = load <3 x float>, ptr addrspace(2) @Rotation, align 4
  %24 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Rotation, i32 16), align 4
  %25 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Rotation, i32 32), align 4
  %26 = shufflevector <3 x float> %23, <3 x float> %24, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %27 = shufflevector <3 x float> %25, <3 x float> poison, <6 x i32> <i32 0, i32 1, i32 2, i32 poison, i32 poison, i32 poison>
  %28 = shufflevector <6 x float> %26, <6 x float> %27, <9 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8>
  %29 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v3f32.v9f32(<3 x float> %12, <9 x float> %28, i32 1, i32 3, i32 3)
  %30 = call noundef nonnull align 4 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0) %5, i32 %6) [ "convergencectrl"(token %1) ]
  store <3 x float> %29, ptr %30, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <16 x float> @llvm.matrix.multiply.v16f32.v16f32.v16f32(<16 x float>, <16 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v3f32.v9f32(<3 x float>, <9 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <3 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v3f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_0_0t.i32(target("dx.RawBuffer", <3 x float>, 0, 0), i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v3f32_1_0t.i32(target("dx.RawBuffer", <3 x float>, 1, 0), i32) #1

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Camera.cb, ptr addrspace(2) @View, ptr addrspace(2) @Projection, ptr addrspace(2) @Rotation, ptr addrspace(2) @Scale}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !7, i64 0}
