; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"B\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"Product\00", align 1
@TileA = hidden local_unnamed_addr addrspace(3) global [2 x [2 x i32]] zeroinitializer, align 4
@TileB = hidden local_unnamed_addr addrspace(3) global [2 x [2 x i32]] zeroinitializer, align 4

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #0 {
  %1 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = tail call i32 @llvm.dx.thread.id(i32 1)
  %6 = tail call i32 @llvm.dx.thread.id.in.group(i32 0)
  %7 = tail call i32 @llvm.dx.thread.id.in.group(i32 1)
  %8 = mul i32 %5, 6
  %9 = add i32 %6, %8
  %10 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) @TileA, i32 %7
  %11 = getelementptr inbounds nuw i32, ptr addrspace(3) %10, i32 %6
  %12 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) @TileB, i32 %7
  %13 = getelementptr inbounds nuw i32, ptr addrspace(3) %12, i32 %6
  %14 = getelementptr i32, ptr addrspace(3) @TileB, i32 %6
  %15 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %9)
  %16 = load i32, ptr %15, align 4, !tbaa !4
  store i32 %16, ptr addrspace(3) %11, align 4, !tbaa !4
  %17 = shl i32 %7, 2
  %18 = add i32 %17, %4
  %19 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %2, i32 %18)
  %20 = load i32, ptr %19, align 4, !tbaa !4
  store i32 %20, ptr addrspace(3) %13, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %21 = load i32, ptr addrspace(3) %10, align 4, !tbaa !4
  %22 = load i32, ptr addrspace(3) %14, align 4, !tbaa !4
  %23 = tail call i32 @llvm.dx.imad.i32(i32 %21, i32 %22, i32 0)
  %24 = getelementptr inbounds nuw i8, ptr addrspace(3) %10, i32 4
  %25 = load i32, ptr addrspace(3) %24, align 4, !tbaa !4
  %26 = getelementptr i8, ptr addrspace(3) %14, i32 8
  %27 = load i32, ptr addrspace(3) %26, align 4, !tbaa !4
  %28 = tail call i32 @llvm.dx.imad.i32(i32 %25, i32 %27, i32 %23)
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %29 = add i32 %9, 2
  %30 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %29)
  %31 = load i32, ptr %30, align 4, !tbaa !4
  store i32 %31, ptr addrspace(3) %11, align 4, !tbaa !4
  %32 = shl i32 %7, 2
  %33 = add i32 %32, 8
  %34 = add i32 %33, %4
  %35 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %2, i32 %34)
  %36 = load i32, ptr %35, align 4, !tbaa !4
  store i32 %36, ptr addrspace(3) %13, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %37 = load i32, ptr addrspace(3) %10, align 4, !tbaa !4
  %38 = load i32, ptr addrspace(3) %14, align 4, !tbaa !4
  %39 = tail call i32 @llvm.dx.imad.i32(i32 %37, i32 %38, i32 %28)
  %40 = load i32, ptr addrspace(3) %24, align 4, !tbaa !4
  %41 = load i32, ptr addrspace(3) %26, align 4, !tbaa !4
  %42 = tail call i32 @llvm.dx.imad.i32(i32 %40, i32 %41, i32 %39)
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %43 = add i32 %9, 4
  %44 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %1, i32 %43)
  %45 = load i32, ptr %44, align 4, !tbaa !4
  store i32 %45, ptr addrspace(3) %11, align 4, !tbaa !4
  %46 = shl i32 %7, 2
  %47 = add i32 %46, 16
  %48 = add i32 %47, %4
  %49 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %2, i32 %48)
  %50 = load i32, ptr %49, align 4, !tbaa !4
  store i32 %50, ptr addrspace(3) %13, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %51 = load i32, ptr addrspace(3) %10, align 4, !tbaa !4
  %52 = load i32, ptr addrspace(3) %14, align 4, !tbaa !4
  %53 = tail call i32 @llvm.dx.imad.i32(i32 %51, i32 %52, i32 %42)
  %54 = load i32, ptr addrspace(3) %24, align 4, !tbaa !4
  %55 = load i32, ptr addrspace(3) %26, align 4, !tbaa !4
  %56 = tail call i32 @llvm.dx.imad.i32(i32 %54, i32 %55, i32 %53)
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %57 = shl i32 %5, 2
  %58 = add i32 %57, %4
  %59 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i32 %58)
  store i32 %56, ptr %59, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.imad.i32(i32, i32, i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

attributes #0 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
