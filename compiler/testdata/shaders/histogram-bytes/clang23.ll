; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Text\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Counts\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = shl i32 %4, 4
  %6 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load <4 x i32>, ptr %6, align 4, !tbaa !8
  br label %8

8:                                                ; preds = %0
  %9 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  br label %10

10:                                               ; preds = %8
  %11 = extractelement <4 x i32> %7, i64 0
  %12 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %13 = lshr i32 %11, 4
  %14 = and i32 %13, 15
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %14) [ "convergencectrl"(token %12) ]
  %16 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %15, i32 1)
  %17 = lshr i32 %11, 12
  %18 = and i32 %17, 15
  %19 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %18) [ "convergencectrl"(token %12) ]
  %20 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %19, i32 1)
  %21 = lshr i32 %11, 20
  %22 = and i32 %21, 15
  %23 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %22) [ "convergencectrl"(token %12) ]
  %24 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %23, i32 1)
  %25 = lshr i32 %11, 28
  %26 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %25) [ "convergencectrl"(token %12) ]
  %27 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %26, i32 1)
  br label %28

28:                                               ; preds = %10
  %29 = extractelement <4 x i32> %7, i64 1
  %30 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %31 = lshr i32 %29, 4
  %32 = and i32 %31, 15
  %33 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %32) [ "convergencectrl"(token %30) ]
  %34 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %33, i32 1)
  %35 = lshr i32 %29, 12
  %36 = and i32 %35, 15
  %37 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %36) [ "convergencectrl"(token %30) ]
  %38 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %37, i32 1)
  %39 = lshr i32 %29, 20
  %40 = and i32 %39, 15
  %41 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %40) [ "convergencectrl"(token %30) ]
  %42 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %41, i32 1)
  %43 = lshr i32 %29, 28
  %44 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %43) [ "convergencectrl"(token %30) ]
  %45 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %44, i32 1)
  br label %46

46:                                               ; preds = %28
  %47 = extractelement <4 x i32> %7, i64 2
  %48 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %49 = lshr i32 %47, 4
  %50 = and i32 %49, 15
  %51 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %50) [ "convergencectrl"(token %48) ]
  %52 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %51, i32 1)
  %53 = lshr i32 %47, 12
  %54 = and i32 %53, 15
  %55 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %54) [ "convergencectrl"(token %48) ]
  %56 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %55, i32 1)
  %57 = lshr i32 %47, 20
  %58 = and i32 %57, 15
  %59 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %58) [ "convergencectrl"(token %48) ]
  %60 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %59, i32 1)
  %61 = lshr i32 %47, 28
  %62 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %61) [ "convergencectrl"(token %48) ]
  %63 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %62, i32 1)
  br label %64

64:                                               ; preds = %46
  %65 = extractelement <4 x i32> %7, i64 3
  %66 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %9) ]
  %67 = lshr i32 %65, 4
  %68 = and i32 %67, 15
  %69 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %68) [ "convergencectrl"(token %66) ]
  %70 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %69, i32 1)
  %71 = lshr i32 %65, 12
  %72 = and i32 %71, 15
  %73 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %72) [ "convergencectrl"(token %66) ]
  %74 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %73, i32 1)
  %75 = lshr i32 %65, 20
  %76 = and i32 %75, 15
  %77 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %76) [ "convergencectrl"(token %66) ]
  %78 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %77, i32 1)
  %79 = lshr i32 %65, 28
  %80 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %3, i32 %79) [ "convergencectrl"(token %66) ]
  %81 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %80, i32 1)
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
!8 = !{!6, !6, i64 0}
