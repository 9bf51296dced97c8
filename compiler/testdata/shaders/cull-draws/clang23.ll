; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Mesh = type { i32, i32, i32, i32 }
%struct.Draw = type { i32, i32, <2 x i32> }

@.str = private unnamed_addr constant [7 x i8] c"Meshes\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Draws\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Total\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", %struct.Mesh, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Meshs_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", %struct.Draw, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Draws_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_s_struct.Meshs_0_0t(target("dx.RawBuffer", %struct.Mesh, 0, 0) %2), !noalias !8
  br label %5

5:                                                ; preds = %35, %0
  %6 = phi i32 [ 0, %0 ], [ %37, %35 ]
  %7 = phi i32 [ 0, %0 ], [ %36, %35 ]
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %9 = icmp eq i32 %6, %4
  br i1 %9, label %38, label %10

10:                                               ; preds = %5
  %11 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Meshs_0_0t.i32(target("dx.RawBuffer", %struct.Mesh, 0, 0) %2, i32 %6) [ "convergencectrl"(token %8) ]
  %12 = getelementptr inbounds nuw i8, ptr %11, i32 8
  %13 = load i32, ptr %12, align 1, !tbaa !12
  %14 = icmp ugt i32 %13, 70
  br i1 %14, label %35, label %15

15:                                               ; preds = %10
  %16 = getelementptr inbounds nuw i8, ptr %11, i32 12
  %17 = load i32, ptr %16, align 1, !tbaa !12
  %18 = getelementptr inbounds nuw i8, ptr %11, i32 4
  %19 = load i32, ptr %18, align 1, !tbaa !12
  %20 = load <2 x i32>, ptr %11, align 1
  %21 = trunc nuw nsw i32 %13 to i8
  %22 = udiv i8 %21, 25
  %23 = zext nneg i8 %22 to i32
  %24 = lshr i32 %19, %23
  %25 = mul i32 %24, 3
  %26 = and i32 %17, 1
  %27 = add nuw nsw i32 %26, 1
  %28 = shl i32 %6, 4
  %29 = insertelement <2 x i32> %20, i32 %28, i64 1
  %30 = tail call i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Draws_1_0t(target("dx.RawBuffer", %struct.Draw, 1, 0) %3, i8 1)
  %31 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Draws_1_0t.i32(target("dx.RawBuffer", %struct.Draw, 1, 0) %3, i32 %30) [ "convergencectrl"(token %8) ]
  store i32 %25, ptr %31, align 1, !tbaa !12
  %32 = getelementptr inbounds nuw i8, ptr %31, i32 4
  store i32 %27, ptr %32, align 1, !tbaa !12
  %33 = getelementptr inbounds nuw i8, ptr %31, i32 8
  store <2 x i32> %29, ptr %33, align 1, !tbaa !13
  %34 = add i32 %25, %7
  br label %35

35:                                               ; preds = %15, %10
  %36 = phi i32 [ %34, %15 ], [ %7, %10 ]
  %37 = add i32 %6, 1
  br label %5, !llvm.loop !14

38:                                               ; preds = %5
  %39 = tail call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %40 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %39, i32 0) [ "convergencectrl"(token %1) ]
  store i32 %7, ptr %40, align 4, !tbaa !12
  ret void
}

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Mesh, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Meshs_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Draw, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Draws_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_s_struct.Meshs_0_0t(target("dx.RawBuffer", %struct.Mesh, 0, 0)) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Meshs_0_0t.i32(target("dx.RawBuffer", %struct.Mesh, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_s_struct.Draws_1_0t(target("dx.RawBuffer", %struct.Draw, 1, 0), i8) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Draws_1_0t.i32(target("dx.RawBuffer", %struct.Draw, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }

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
!8 = !{!9, !11}
!9 = distinct !{!9, !10, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_"}
!11 = distinct !{!11, !10, !"_ZN4hlsl16StructuredBufferI4MeshE13GetDimensionsERjS3_: argument 1"}
!12 = !{!5, !5, i64 0}
!13 = !{!6, !6, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
