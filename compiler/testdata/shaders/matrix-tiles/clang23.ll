; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [2 x i8] c"A\00", align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"B\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"Product\00", align 1
@TileA = external hidden local_unnamed_addr addrspace(3) global [2 x [2 x i32]], align 4
@TileB = external hidden local_unnamed_addr addrspace(3) global [2 x [2 x i32]], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  br label %2

2:                                                ; preds = %0
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = tail call i32 @llvm.dx.thread.id(i32 0)
  %8 = tail call i32 @llvm.dx.thread.id.in.group(i32 0)
  %9 = getelementptr [4 x i8], ptr addrspace(3) @TileB, i32 %8
  %10 = tail call i32 @llvm.dx.thread.id.in.group(i32 1)
  %11 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @TileB, i32 %10
  %12 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) %11, i32 %8
  %13 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @TileA, i32 %10
  %14 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) %13, i32 %8
  %15 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %16 = shl i32 %10, 2
  %17 = add i32 %16, %7
  %18 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %4, i32 %17) [ "convergencectrl"(token %15) ]
  %19 = getelementptr inbounds nuw i8, ptr addrspace(3) %13, i32 4
  %20 = getelementptr i8, ptr addrspace(3) %9, i32 8
  %21 = insertelement <4 x i32> poison, i32 %10, i64 0
  %22 = insertelement <4 x i32> %21, i32 %6, i64 1
  %23 = shufflevector <4 x i32> %22, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  %24 = mul <4 x i32> %23, <i32 4, i32 6, i32 4, i32 4>
  %25 = insertelement <4 x i32> <i32 8, i32 poison, i32 16, i32 0>, i32 %8, i64 1
  %26 = add <4 x i32> %25, %24
  %27 = extractelement <4 x i32> %26, i64 1
  %28 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %5, i32 %27) [ "convergencectrl"(token %15) ]
  %29 = load i32, ptr %28, align 4, !tbaa !8
  store i32 %29, ptr addrspace(3) %14, align 4, !tbaa !8
  %30 = load i32, ptr %18, align 4, !tbaa !8
  store i32 %30, ptr addrspace(3) %12, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %31 = load i32, ptr addrspace(3) %13, align 4, !tbaa !8
  %32 = load i32, ptr addrspace(3) %9, align 4, !tbaa !8
  %33 = load i32, ptr addrspace(3) %19, align 4, !tbaa !8
  %34 = load i32, ptr addrspace(3) %20, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %35 = add i32 %27, 2
  %36 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %5, i32 %35) [ "convergencectrl"(token %15) ]
  %37 = load i32, ptr %36, align 4, !tbaa !8
  store i32 %37, ptr addrspace(3) %14, align 4, !tbaa !8
  %38 = insertelement <4 x i32> <i32 poison, i32 4, i32 poison, i32 poison>, i32 %7, i64 0
  %39 = shufflevector <4 x i32> %38, <4 x i32> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 0>
  %40 = add <4 x i32> %26, %39
  %41 = extractelement <4 x i32> %40, i64 0
  %42 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %4, i32 %41) [ "convergencectrl"(token %15) ]
  %43 = load i32, ptr %42, align 4, !tbaa !8
  store i32 %43, ptr addrspace(3) %12, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %44 = load i32, ptr addrspace(3) %13, align 4, !tbaa !8
  %45 = load i32, ptr addrspace(3) %9, align 4, !tbaa !8
  %46 = load i32, ptr addrspace(3) %19, align 4, !tbaa !8
  %47 = load i32, ptr addrspace(3) %20, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %48 = extractelement <4 x i32> %40, i64 1
  %49 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %5, i32 %48) [ "convergencectrl"(token %15) ]
  %50 = load i32, ptr %49, align 4, !tbaa !8
  store i32 %50, ptr addrspace(3) %14, align 4, !tbaa !8
  %51 = extractelement <4 x i32> %40, i64 2
  %52 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %4, i32 %51) [ "convergencectrl"(token %15) ]
  %53 = load i32, ptr %52, align 4, !tbaa !8
  store i32 %53, ptr addrspace(3) %12, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %54 = load i32, ptr addrspace(3) %13, align 4, !tbaa !8
  %55 = load i32, ptr addrspace(3) %9, align 4, !tbaa !8
  %56 = load i32, ptr addrspace(3) %19, align 4, !tbaa !8
  %57 = load i32, ptr addrspace(3) %20, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %15) ]
  %58 = tail call i32 @llvm.dx.imad.i32(i32 %31, i32 %32, i32 0)
  %59 = tail call i32 @llvm.dx.imad.i32(i32 %33, i32 %34, i32 %58)
  %60 = tail call i32 @llvm.dx.imad.i32(i32 %44, i32 %45, i32 %59)
  %61 = tail call i32 @llvm.dx.imad.i32(i32 %46, i32 %47, i32 %60)
  %62 = tail call i32 @llvm.dx.imad.i32(i32 %54, i32 %55, i32 %61)
  %63 = tail call i32 @llvm.dx.imad.i32(i32 %56, i32 %57, i32 %62)
  %64 = extractelement <4 x i32> %40, i64 3
  %65 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %64) [ "convergencectrl"(token %1) ]
  store i32 %63, ptr %65, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.imad.i32(i32, i32, i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="2,2,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!5, !5, i64 0}
