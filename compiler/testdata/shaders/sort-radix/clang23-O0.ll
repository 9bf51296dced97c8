; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }

@_ZL4Keys = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Keys\00", align 1
@Masks = external hidden addrspace(3) global [4 x i32], align 4
@Sorted = external hidden addrspace(3) global [16 x i32], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca %"class.hlsl::RWBuffer", align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca ptr, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL4Keys, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store ptr %10, ptr %3, align 4
  %24 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %24, align 4
  %25 = load i32, ptr %5, align 4, !noalias !4
  %26 = load i32, ptr %6, align 4, !noalias !4
  %27 = load i32, ptr %7, align 4, !noalias !4
  %28 = load i32, ptr %8, align 4, !noalias !4
  %29 = load ptr, ptr %9, align 4, !noalias !4
  %30 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %26, i32 %25, i32 %27, i32 %28, ptr %29)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %30, ptr %10, align 4, !noalias !4
  store ptr @_ZL4Keys, ptr %1, align 4
  store ptr %10, ptr %2, align 4
  %31 = load ptr, ptr %1, align 4
  %32 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %33 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %32, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %33, ptr %31, align 4
  %34 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %34, ptr %17, align 4
  %35 = load i32, ptr %17, align 4
  store ptr @_ZL4Keys, ptr %13, align 4
  store i32 %35, ptr %14, align 4
  %36 = load ptr, ptr %13, align 4
  %37 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %36, align 4
  %38 = load i32, ptr %14, align 4
  %39 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %37, i32 %38) [ "convergencectrl"(token %23) ]
  %40 = load i32, ptr %39, align 4
  store i32 %40, ptr %18, align 4
  store i32 0, ptr %19, align 4
  br label %41

41:                                               ; preds = %88, %0
  %42 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %23) ]
  %43 = load i32, ptr %19, align 4
  %44 = icmp ult i32 %43, 8
  br i1 %44, label %45, label %97

45:                                               ; preds = %41
  %46 = load i32, ptr %17, align 4
  %47 = icmp ult i32 %46, 4
  br i1 %47, label %48, label %51

48:                                               ; preds = %45
  %49 = load i32, ptr %17, align 4
  %50 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @Masks, i32 0, i32 %49
  store i32 0, ptr addrspace(3) %50, align 4
  br label %51

51:                                               ; preds = %48, %45
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %42) ]
  %52 = load i32, ptr %18, align 4
  %53 = load i32, ptr %19, align 4
  %54 = and i32 %53, 31
  %55 = lshr i32 %52, %54
  %56 = and i32 %55, 3
  store i32 %56, ptr %20, align 4
  %57 = load i32, ptr %20, align 4
  %58 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @Masks, i32 0, i32 %57
  %59 = load i32, ptr %17, align 4
  %60 = and i32 %59, 31
  %61 = shl i32 1, %60
  %62 = call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %58, i32 %61)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %42) ]
  %63 = load i32, ptr %20, align 4
  %64 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @Masks, i32 0, i32 %63
  %65 = load i32, ptr addrspace(3) %64, align 4
  %66 = load i32, ptr %17, align 4
  %67 = and i32 %66, 31
  %68 = shl i32 1, %67
  %69 = sub i32 %68, 1
  %70 = and i32 %65, %69
  store i32 %70, ptr %11, align 4
  %71 = load i32, ptr %11, align 4
  %72 = call noundef i32 @llvm.ctpop.i32(i32 %71)
  store i32 %72, ptr %21, align 4
  store i32 0, ptr %22, align 4
  br label %73

73:                                               ; preds = %78, %51
  %74 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %42) ]
  %75 = load i32, ptr %22, align 4
  %76 = load i32, ptr %20, align 4
  %77 = icmp ult i32 %75, %76
  br i1 %77, label %78, label %88

78:                                               ; preds = %73
  %79 = load i32, ptr %22, align 4
  %80 = getelementptr inbounds nuw [4 x i32], ptr addrspace(3) @Masks, i32 0, i32 %79
  %81 = load i32, ptr addrspace(3) %80, align 4
  store i32 %81, ptr %12, align 4
  %82 = load i32, ptr %12, align 4
  %83 = call noundef i32 @llvm.ctpop.i32(i32 %82)
  %84 = load i32, ptr %21, align 4
  %85 = add i32 %84, %83
  store i32 %85, ptr %21, align 4
  %86 = load i32, ptr %22, align 4
  %87 = add i32 %86, 1
  store i32 %87, ptr %22, align 4
  br label %73, !llvm.loop !9

88:                                               ; preds = %73
  %89 = load i32, ptr %18, align 4
  %90 = load i32, ptr %21, align 4
  %91 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Sorted, i32 0, i32 %90
  store i32 %89, ptr addrspace(3) %91, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %42) ]
  %92 = load i32, ptr %17, align 4
  %93 = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Sorted, i32 0, i32 %92
  %94 = load i32, ptr addrspace(3) %93, align 4
  store i32 %94, ptr %18, align 4
  %95 = load i32, ptr %19, align 4
  %96 = add i32 %95, 2
  store i32 %96, ptr %19, align 4
  br label %41, !llvm.loop !11

97:                                               ; preds = %41
  %98 = load i32, ptr %18, align 4
  %99 = load i32, ptr %17, align 4
  store ptr @_ZL4Keys, ptr %15, align 4
  store i32 %99, ptr %16, align 4
  %100 = load ptr, ptr %15, align 4
  %101 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %100, align 4
  %102 = load i32, ptr %16, align 4
  %103 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %101, i32 %102) [ "convergencectrl"(token %23) ]
  store i32 %98, ptr %103, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
