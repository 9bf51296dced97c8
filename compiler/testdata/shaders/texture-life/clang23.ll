; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Cells\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Next\00", align 1
@Tile = external hidden local_unnamed_addr addrspace(3) global [6 x [6 x i32]], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.Texture", i32, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.group.id(i32 0)
  %4 = insertelement <2 x i32> poison, i32 %3, i64 0
  %5 = tail call i32 @llvm.dx.group.id(i32 1)
  %6 = insertelement <2 x i32> %4, i32 %5, i64 1
  %7 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %8 = shl <2 x i32> %6, splat (i32 2)
  %9 = add <2 x i32> %8, splat (i32 7)
  br label %10

10:                                               ; preds = %50, %0
  %11 = phi i32 [ %7, %0 ], [ %68, %50 ]
  %12 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %13 = icmp ult i32 %11, 36
  br i1 %13, label %50, label %14

14:                                               ; preds = %10
  %15 = tail call target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %16 = tail call i32 @llvm.dx.thread.id.in.group(i32 0)
  %17 = tail call i32 @llvm.dx.thread.id.in.group(i32 1)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %18 = getelementptr [24 x i8], ptr addrspace(3) @Tile, i32 %17
  %19 = getelementptr [4 x i8], ptr addrspace(3) %18, i32 %16
  %20 = getelementptr i8, ptr addrspace(3) %19, i32 8
  %21 = load i32, ptr addrspace(3) %20, align 4, !tbaa !8, !range !10, !noundef !11
  %22 = getelementptr i8, ptr addrspace(3) %19, i32 24
  %23 = load i32, ptr addrspace(3) %22, align 4, !tbaa !8, !range !10, !noundef !11
  %24 = getelementptr i8, ptr addrspace(3) %19, i32 28
  %25 = getelementptr i8, ptr addrspace(3) %19, i32 48
  %26 = load <2 x i32>, ptr addrspace(3) %19, align 4, !tbaa !8
  %27 = load <2 x i32>, ptr addrspace(3) %24, align 4, !tbaa !8
  %28 = load i32, ptr addrspace(3) %24, align 4, !tbaa !8, !range !10, !noundef !11
  %29 = load <2 x i32>, ptr addrspace(3) %25, align 4, !tbaa !8
  %30 = getelementptr i8, ptr addrspace(3) %19, i32 56
  %31 = load i32, ptr addrspace(3) %30, align 4, !tbaa !8, !range !10, !noundef !11
  %32 = insertelement <8 x i32> poison, i32 %21, i64 2
  %33 = insertelement <8 x i32> %32, i32 %23, i64 3
  %34 = shufflevector <2 x i32> %26, <2 x i32> poison, <8 x i32> <i32 1, i32 0, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %35 = shufflevector <8 x i32> %34, <8 x i32> %33, <8 x i32> <i32 0, i32 1, i32 10, i32 11, i32 poison, i32 poison, i32 poison, i32 poison>
  %36 = shufflevector <2 x i32> %27, <2 x i32> poison, <8 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %37 = shufflevector <8 x i32> %35, <8 x i32> %36, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 8, i32 9, i32 poison, i32 poison>
  %38 = shufflevector <2 x i32> %29, <2 x i32> poison, <8 x i32> <i32 0, i32 1, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %39 = shufflevector <8 x i32> %37, <8 x i32> %38, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 8, i32 9>
  %40 = tail call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %39)
  %41 = add i32 %40, %31
  %42 = icmp eq i32 %41, 3
  %43 = icmp eq i32 %41, 4
  %44 = select i1 %43, i32 %28, i32 0
  %45 = select i1 %42, i32 1, i32 %44
  %46 = insertelement <2 x i32> poison, i32 %16, i64 0
  %47 = insertelement <2 x i32> %46, i32 %17, i64 1
  %48 = add <2 x i32> %8, %47
  %49 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2) %15, <2 x i32> %48) [ "convergencectrl"(token %1) ]
  store i32 %45, ptr %49, align 4, !tbaa !12
  ret void

50:                                               ; preds = %10
  %51 = trunc nuw nsw i32 %11 to i8
  %52 = freeze i8 %51
  %53 = udiv i8 %52, 6
  %54 = mul i8 %53, 6
  %55 = sub i8 %52, %54
  %56 = zext nneg i8 %55 to i32
  %57 = insertelement <2 x i32> poison, i32 %56, i64 0
  %58 = zext nneg i8 %53 to i32
  %59 = insertelement <2 x i32> %57, i32 %58, i64 1
  %60 = add <2 x i32> %9, %59
  %61 = and <2 x i32> %60, splat (i32 7)
  %62 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_0_2t.v2i32(target("dx.Texture", i32, 0, 0, 0, 2) %2, <2 x i32> %61) [ "convergencectrl"(token %12) ]
  %63 = load i32, ptr %62, align 4, !tbaa !12
  %64 = icmp ne i32 %63, 0
  %65 = getelementptr inbounds nuw [24 x i8], ptr addrspace(3) @Tile, i32 %58
  %66 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) %65, i32 %56
  %67 = zext i1 %64 to i32
  store i32 %67, ptr addrspace(3) %66, align 4, !tbaa !8
  %68 = add nuw nsw i32 %11, 16
  br label %10, !llvm.loop !13
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_0_2t.v2i32(target("dx.Texture", i32, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #5

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"bool", !6, i64 0}
!10 = !{i32 0, i32 2}
!11 = !{}
!12 = !{!5, !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
