; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.4-unknown-shadermodel6.4-compute"

@.str = private unnamed_addr constant [12 x i8] c"Activations\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Weights\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"Outputs\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  br label %2

2:                                                ; preds = %0
  %3 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %4 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = shl i32 %6, 4
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %9 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 0) [ "convergencectrl"(token %8) ]
  %10 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %4, i32 %7) [ "convergencectrl"(token %8) ]
  %11 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 4) [ "convergencectrl"(token %8) ]
  %12 = or disjoint i32 %7, 4
  %13 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %4, i32 %12) [ "convergencectrl"(token %8) ]
  %14 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 8) [ "convergencectrl"(token %8) ]
  %15 = or disjoint i32 %7, 8
  %16 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %4, i32 %15) [ "convergencectrl"(token %8) ]
  %17 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %5, i32 12) [ "convergencectrl"(token %8) ]
  %18 = or disjoint i32 %7, 12
  %19 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %4, i32 %18) [ "convergencectrl"(token %8) ]
  %20 = load i32, ptr %10, align 4, !tbaa !8
  %21 = tail call i32 @llvm.dx.dot4add.u8packed(i32 7, i32 %20, i32 %20)
  %22 = load i32, ptr %13, align 4, !tbaa !8
  %23 = tail call i32 @llvm.dx.dot4add.u8packed(i32 %21, i32 %22, i32 %22)
  %24 = load i32, ptr %16, align 4, !tbaa !8
  %25 = tail call i32 @llvm.dx.dot4add.u8packed(i32 %23, i32 %24, i32 %24)
  %26 = load i32, ptr %19, align 4, !tbaa !8
  %27 = tail call i32 @llvm.dx.dot4add.u8packed(i32 %25, i32 %26, i32 %26)
  %28 = load i32, ptr %9, align 4, !tbaa !8
  %29 = tail call i32 @llvm.dx.dot4add.i8packed(i32 -100, i32 %28, i32 %20)
  %30 = load i32, ptr %11, align 4, !tbaa !8
  %31 = tail call i32 @llvm.dx.dot4add.i8packed(i32 %29, i32 %30, i32 %22)
  %32 = load i32, ptr %14, align 4, !tbaa !8
  %33 = tail call i32 @llvm.dx.dot4add.i8packed(i32 %31, i32 %32, i32 %24)
  %34 = load i32, ptr %17, align 4, !tbaa !8
  %35 = tail call i32 @llvm.dx.dot4add.i8packed(i32 %33, i32 %34, i32 %26)
  %36 = sdiv i32 %35, 128
  %37 = insertelement <2 x i32> poison, i32 %36, i64 0
  %38 = insertelement <2 x i32> %37, i32 %27, i64 1
  %39 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %3, i32 %6) [ "convergencectrl"(token %1) ]
  store <2 x i32> %38, ptr %39, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.dot4add.i8packed(i32, i32, i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.dot4add.u8packed(i32, i32, i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!9 = !{!6, !6, i64 0}
