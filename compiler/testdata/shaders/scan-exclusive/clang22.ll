; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1
@Tree = hidden local_unnamed_addr addrspace(3) global [36 x i32] zeroinitializer, align 4

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z6paddedj(i32 noundef %0) local_unnamed_addr #0 {
  %2 = lshr i32 %0, 3
  %3 = add i32 %2, %0
  ret i32 %3
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %3 = shl i32 %2, 1
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %1, i32 %3)
  %5 = load i32, ptr %4, align 4, !tbaa !4
  %6 = lshr i32 %3, 3
  %7 = getelementptr i32, ptr addrspace(3) @Tree, i32 %3
  %8 = getelementptr i32, ptr addrspace(3) %7, i32 %6
  store i32 %5, ptr addrspace(3) %8, align 4, !tbaa !4
  %9 = or disjoint i32 %3, 1
  %10 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %1, i32 %9)
  %11 = load i32, ptr %10, align 4, !tbaa !4
  %12 = getelementptr i32, ptr addrspace(3) @Tree, i32 %9
  %13 = getelementptr i32, ptr addrspace(3) %12, i32 %6
  store i32 %11, ptr addrspace(3) %13, align 4, !tbaa !4
  %14 = add i32 %3, 2
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %15 = icmp ult i32 %2, 16
  br i1 %15, label %16, label %27

16:                                               ; preds = %0
  %17 = lshr i32 %3, 3
  %18 = getelementptr i32, ptr addrspace(3) @Tree, i32 %3
  %19 = getelementptr i32, ptr addrspace(3) %18, i32 %17
  %20 = load i32, ptr addrspace(3) %19, align 4, !tbaa !4
  %21 = lshr i32 %3, 3
  %22 = getelementptr i32, ptr addrspace(3) @Tree, i32 %3
  %23 = getelementptr i8, ptr addrspace(3) %22, i32 4
  %24 = getelementptr i32, ptr addrspace(3) %23, i32 %21
  %25 = load i32, ptr addrspace(3) %24, align 4, !tbaa !4
  %26 = add i32 %25, %20
  store i32 %26, ptr addrspace(3) %24, align 4, !tbaa !4
  br label %27

27:                                               ; preds = %16, %0
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %28 = icmp ult i32 %2, 8
  br i1 %28, label %29, label %43

29:                                               ; preds = %27
  %30 = shl nuw nsw i32 %9, 1
  %31 = add nsw i32 %30, -1
  %32 = lshr i32 %31, 3
  %33 = getelementptr i32, ptr addrspace(3) @Tree, i32 %31
  %34 = getelementptr i32, ptr addrspace(3) %33, i32 %32
  %35 = load i32, ptr addrspace(3) %34, align 4, !tbaa !4
  %36 = shl nuw nsw i32 %14, 1
  %37 = add nsw i32 %36, -1
  %38 = lshr i32 %37, 3
  %39 = getelementptr i32, ptr addrspace(3) @Tree, i32 %37
  %40 = getelementptr i32, ptr addrspace(3) %39, i32 %38
  %41 = load i32, ptr addrspace(3) %40, align 4, !tbaa !4
  %42 = add i32 %41, %35
  store i32 %42, ptr addrspace(3) %40, align 4, !tbaa !4
  br label %43

43:                                               ; preds = %29, %27
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %44 = icmp ult i32 %2, 4
  br i1 %44, label %45, label %59

45:                                               ; preds = %43
  %46 = shl nuw nsw i32 %9, 2
  %47 = add nsw i32 %46, -1
  %48 = lshr i32 %47, 3
  %49 = getelementptr i32, ptr addrspace(3) @Tree, i32 %47
  %50 = getelementptr i32, ptr addrspace(3) %49, i32 %48
  %51 = load i32, ptr addrspace(3) %50, align 4, !tbaa !4
  %52 = shl nuw nsw i32 %14, 2
  %53 = add nsw i32 %52, -1
  %54 = lshr i32 %53, 3
  %55 = getelementptr i32, ptr addrspace(3) @Tree, i32 %53
  %56 = getelementptr i32, ptr addrspace(3) %55, i32 %54
  %57 = load i32, ptr addrspace(3) %56, align 4, !tbaa !4
  %58 = add i32 %57, %51
  store i32 %58, ptr addrspace(3) %56, align 4, !tbaa !4
  br label %59

59:                                               ; preds = %45, %43
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %60 = icmp ult i32 %2, 2
  br i1 %60, label %61, label %75

61:                                               ; preds = %59
  %62 = shl nuw nsw i32 %9, 3
  %63 = add nsw i32 %62, -1
  %64 = lshr i32 %63, 3
  %65 = getelementptr i32, ptr addrspace(3) @Tree, i32 %63
  %66 = getelementptr i32, ptr addrspace(3) %65, i32 %64
  %67 = load i32, ptr addrspace(3) %66, align 4, !tbaa !4
  %68 = shl nuw nsw i32 %14, 3
  %69 = add nsw i32 %68, -1
  %70 = lshr i32 %69, 3
  %71 = getelementptr i32, ptr addrspace(3) @Tree, i32 %69
  %72 = getelementptr i32, ptr addrspace(3) %71, i32 %70
  %73 = load i32, ptr addrspace(3) %72, align 4, !tbaa !4
  %74 = add i32 %73, %67
  store i32 %74, ptr addrspace(3) %72, align 4, !tbaa !4
  br label %75

75:                                               ; preds = %61, %59
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %76 = icmp eq i32 %2, 0
  br i1 %76, label %77, label %78

77:                                               ; preds = %75
  store i32 0, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !4
  br label %78

78:                                               ; preds = %75, %77
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %76, label %79, label %83

79:                                               ; preds = %78
  %80 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 64), align 4, !tbaa !4
  %81 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !4
  store i32 %81, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 64), align 4, !tbaa !4
  %82 = add i32 %81, %80
  store i32 %82, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !4
  br label %83

83:                                               ; preds = %79, %78
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %60, label %84, label %98

84:                                               ; preds = %83
  %85 = shl nuw nsw i32 %9, 3
  %86 = add nsw i32 %85, -1
  %87 = lshr i32 %86, 3
  %88 = shl nuw nsw i32 %14, 3
  %89 = add nsw i32 %88, -1
  %90 = lshr i32 %89, 3
  %91 = getelementptr i32, ptr addrspace(3) @Tree, i32 %86
  %92 = getelementptr i32, ptr addrspace(3) %91, i32 %87
  %93 = load i32, ptr addrspace(3) %92, align 4, !tbaa !4
  %94 = getelementptr i32, ptr addrspace(3) @Tree, i32 %89
  %95 = getelementptr i32, ptr addrspace(3) %94, i32 %90
  %96 = load i32, ptr addrspace(3) %95, align 4, !tbaa !4
  store i32 %96, ptr addrspace(3) %92, align 4, !tbaa !4
  %97 = add i32 %96, %93
  store i32 %97, ptr addrspace(3) %95, align 4, !tbaa !4
  br label %98

98:                                               ; preds = %84, %83
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %44, label %99, label %113

99:                                               ; preds = %98
  %100 = shl nuw nsw i32 %9, 2
  %101 = add nsw i32 %100, -1
  %102 = lshr i32 %101, 3
  %103 = shl nuw nsw i32 %14, 2
  %104 = add nsw i32 %103, -1
  %105 = lshr i32 %104, 3
  %106 = getelementptr i32, ptr addrspace(3) @Tree, i32 %101
  %107 = getelementptr i32, ptr addrspace(3) %106, i32 %102
  %108 = load i32, ptr addrspace(3) %107, align 4, !tbaa !4
  %109 = getelementptr i32, ptr addrspace(3) @Tree, i32 %104
  %110 = getelementptr i32, ptr addrspace(3) %109, i32 %105
  %111 = load i32, ptr addrspace(3) %110, align 4, !tbaa !4
  store i32 %111, ptr addrspace(3) %107, align 4, !tbaa !4
  %112 = add i32 %111, %108
  store i32 %112, ptr addrspace(3) %110, align 4, !tbaa !4
  br label %113

113:                                              ; preds = %99, %98
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %28, label %114, label %128

114:                                              ; preds = %113
  %115 = shl nuw nsw i32 %9, 1
  %116 = add nsw i32 %115, -1
  %117 = lshr i32 %116, 3
  %118 = shl nuw nsw i32 %14, 1
  %119 = add nsw i32 %118, -1
  %120 = lshr i32 %119, 3
  %121 = getelementptr i32, ptr addrspace(3) @Tree, i32 %116
  %122 = getelementptr i32, ptr addrspace(3) %121, i32 %117
  %123 = load i32, ptr addrspace(3) %122, align 4, !tbaa !4
  %124 = getelementptr i32, ptr addrspace(3) @Tree, i32 %119
  %125 = getelementptr i32, ptr addrspace(3) %124, i32 %120
  %126 = load i32, ptr addrspace(3) %125, align 4, !tbaa !4
  store i32 %126, ptr addrspace(3) %122, align 4, !tbaa !4
  %127 = add i32 %126, %123
  store i32 %127, ptr addrspace(3) %125, align 4, !tbaa !4
  br label %128

128:                                              ; preds = %114, %113
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  br i1 %15, label %129, label %140

129:                                              ; preds = %128
  %130 = lshr i32 %3, 3
  %131 = lshr i32 %3, 3
  %132 = getelementptr i32, ptr addrspace(3) @Tree, i32 %3
  %133 = getelementptr i32, ptr addrspace(3) %132, i32 %130
  %134 = load i32, ptr addrspace(3) %133, align 4, !tbaa !4
  %135 = getelementptr i32, ptr addrspace(3) @Tree, i32 %3
  %136 = getelementptr i8, ptr addrspace(3) %135, i32 4
  %137 = getelementptr i32, ptr addrspace(3) %136, i32 %131
  %138 = load i32, ptr addrspace(3) %137, align 4, !tbaa !4
  store i32 %138, ptr addrspace(3) %133, align 4, !tbaa !4
  %139 = add i32 %138, %134
  store i32 %139, ptr addrspace(3) %137, align 4, !tbaa !4
  br label %140

140:                                              ; preds = %129, %128
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %141 = load i32, ptr addrspace(3) %8, align 4, !tbaa !4
  store i32 %141, ptr %4, align 4, !tbaa !4
  %142 = load i32, ptr addrspace(3) %13, align 4, !tbaa !4
  store i32 %142, ptr %10, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
