; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1
@Tree = external hidden local_unnamed_addr addrspace(3) global [36 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z6paddedj(i32 noundef %0) local_unnamed_addr #1 {
  %2 = lshr i32 %0, 3
  %3 = add i32 %2, %0
  ret i32 %3
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = shl i32 %3, 1
  %5 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  %6 = load i32, ptr %5, align 4, !tbaa !8
  %7 = lshr i32 %4, 3
  %8 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %4
  %9 = getelementptr [4 x i8], ptr addrspace(3) %8, i32 %7
  store i32 %6, ptr addrspace(3) %9, align 4, !tbaa !8
  %10 = or disjoint i32 %4, 1
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  %12 = load i32, ptr %11, align 4, !tbaa !8
  %13 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %10
  %14 = getelementptr [4 x i8], ptr addrspace(3) %13, i32 %7
  store i32 %12, ptr addrspace(3) %14, align 4, !tbaa !8
  %15 = add i32 %4, 2
  br label %16

16:                                               ; preds = %0
  %17 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %17) ]
  %18 = icmp ult i32 %3, 16
  br i1 %18, label %19, label %30

19:                                               ; preds = %16
  %20 = lshr i32 %4, 3
  %21 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %4
  %22 = getelementptr [4 x i8], ptr addrspace(3) %21, i32 %20
  %23 = load i32, ptr addrspace(3) %22, align 4, !tbaa !8
  %24 = lshr i32 %4, 3
  %25 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %4
  %26 = getelementptr i8, ptr addrspace(3) %25, i32 4
  %27 = getelementptr [4 x i8], ptr addrspace(3) %26, i32 %24
  %28 = load i32, ptr addrspace(3) %27, align 4, !tbaa !8
  %29 = add i32 %28, %23
  store i32 %29, ptr addrspace(3) %27, align 4, !tbaa !8
  br label %30

30:                                               ; preds = %19, %16
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %17) ]
  %31 = icmp ult i32 %3, 8
  br i1 %31, label %32, label %46

32:                                               ; preds = %30
  %33 = shl nuw nsw i32 %10, 1
  %34 = add nsw i32 %33, -1
  %35 = lshr i32 %34, 3
  %36 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %34
  %37 = getelementptr [4 x i8], ptr addrspace(3) %36, i32 %35
  %38 = load i32, ptr addrspace(3) %37, align 4, !tbaa !8
  %39 = shl nuw nsw i32 %15, 1
  %40 = add nsw i32 %39, -1
  %41 = lshr i32 %40, 3
  %42 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %40
  %43 = getelementptr [4 x i8], ptr addrspace(3) %42, i32 %41
  %44 = load i32, ptr addrspace(3) %43, align 4, !tbaa !8
  %45 = add i32 %44, %38
  store i32 %45, ptr addrspace(3) %43, align 4, !tbaa !8
  br label %46

46:                                               ; preds = %32, %30
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %17) ]
  %47 = icmp ult i32 %3, 4
  br i1 %47, label %48, label %62

48:                                               ; preds = %46
  %49 = shl nuw nsw i32 %10, 2
  %50 = add nsw i32 %49, -1
  %51 = lshr i32 %50, 3
  %52 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %50
  %53 = getelementptr [4 x i8], ptr addrspace(3) %52, i32 %51
  %54 = load i32, ptr addrspace(3) %53, align 4, !tbaa !8
  %55 = shl nuw nsw i32 %15, 2
  %56 = add nsw i32 %55, -1
  %57 = lshr i32 %56, 3
  %58 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %56
  %59 = getelementptr [4 x i8], ptr addrspace(3) %58, i32 %57
  %60 = load i32, ptr addrspace(3) %59, align 4, !tbaa !8
  %61 = add i32 %60, %54
  store i32 %61, ptr addrspace(3) %59, align 4, !tbaa !8
  br label %62

62:                                               ; preds = %48, %46
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %17) ]
  %63 = icmp ult i32 %3, 2
  br i1 %63, label %64, label %78

64:                                               ; preds = %62
  %65 = shl nuw nsw i32 %10, 3
  %66 = add nsw i32 %65, -1
  %67 = lshr i32 %66, 3
  %68 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %66
  %69 = getelementptr [4 x i8], ptr addrspace(3) %68, i32 %67
  %70 = load i32, ptr addrspace(3) %69, align 4, !tbaa !8
  %71 = shl nuw nsw i32 %15, 3
  %72 = add nsw i32 %71, -1
  %73 = lshr i32 %72, 3
  %74 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %72
  %75 = getelementptr [4 x i8], ptr addrspace(3) %74, i32 %73
  %76 = load i32, ptr addrspace(3) %75, align 4, !tbaa !8
  %77 = add i32 %76, %70
  store i32 %77, ptr addrspace(3) %75, align 4, !tbaa !8
  br label %78

78:                                               ; preds = %64, %62
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %17) ]
  %79 = icmp eq i32 %3, 0
  br i1 %79, label %80, label %81

80:                                               ; preds = %78
  store i32 0, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !8
  br label %81

81:                                               ; preds = %78, %80
  %82 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %82) ]
  br i1 %79, label %83, label %87

83:                                               ; preds = %81
  %84 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 64), align 4, !tbaa !8
  %85 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !8
  store i32 %85, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 64), align 4, !tbaa !8
  %86 = add i32 %85, %84
  store i32 %86, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @Tree, i32 136), align 4, !tbaa !8
  br label %87

87:                                               ; preds = %83, %81
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %82) ]
  br i1 %63, label %88, label %102

88:                                               ; preds = %87
  %89 = shl nuw nsw i32 %10, 3
  %90 = add nsw i32 %89, -1
  %91 = lshr i32 %90, 3
  %92 = shl nuw nsw i32 %15, 3
  %93 = add nsw i32 %92, -1
  %94 = lshr i32 %93, 3
  %95 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %90
  %96 = getelementptr [4 x i8], ptr addrspace(3) %95, i32 %91
  %97 = load i32, ptr addrspace(3) %96, align 4, !tbaa !8
  %98 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %93
  %99 = getelementptr [4 x i8], ptr addrspace(3) %98, i32 %94
  %100 = load i32, ptr addrspace(3) %99, align 4, !tbaa !8
  store i32 %100, ptr addrspace(3) %96, align 4, !tbaa !8
  %101 = add i32 %100, %97
  store i32 %101, ptr addrspace(3) %99, align 4, !tbaa !8
  br label %102

102:                                              ; preds = %88, %87
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %82) ]
  br i1 %47, label %103, label %117

103:                                              ; preds = %102
  %104 = shl nuw nsw i32 %10, 2
  %105 = add nsw i32 %104, -1
  %106 = lshr i32 %105, 3
  %107 = shl nuw nsw i32 %15, 2
  %108 = add nsw i32 %107, -1
  %109 = lshr i32 %108, 3
  %110 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %105
  %111 = getelementptr [4 x i8], ptr addrspace(3) %110, i32 %106
  %112 = load i32, ptr addrspace(3) %111, align 4, !tbaa !8
  %113 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %108
  %114 = getelementptr [4 x i8], ptr addrspace(3) %113, i32 %109
  %115 = load i32, ptr addrspace(3) %114, align 4, !tbaa !8
  store i32 %115, ptr addrspace(3) %111, align 4, !tbaa !8
  %116 = add i32 %115, %112
  store i32 %116, ptr addrspace(3) %114, align 4, !tbaa !8
  br label %117

117:                                              ; preds = %103, %102
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %82) ]
  br i1 %31, label %118, label %132

118:                                              ; preds = %117
  %119 = shl nuw nsw i32 %10, 1
  %120 = add nsw i32 %119, -1
  %121 = lshr i32 %120, 3
  %122 = shl nuw nsw i32 %15, 1
  %123 = add nsw i32 %122, -1
  %124 = lshr i32 %123, 3
  %125 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %120
  %126 = getelementptr [4 x i8], ptr addrspace(3) %125, i32 %121
  %127 = load i32, ptr addrspace(3) %126, align 4, !tbaa !8
  %128 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %123
  %129 = getelementptr [4 x i8], ptr addrspace(3) %128, i32 %124
  %130 = load i32, ptr addrspace(3) %129, align 4, !tbaa !8
  store i32 %130, ptr addrspace(3) %126, align 4, !tbaa !8
  %131 = add i32 %130, %127
  store i32 %131, ptr addrspace(3) %129, align 4, !tbaa !8
  br label %132

132:                                              ; preds = %118, %117
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %82) ]
  br i1 %18, label %133, label %144

133:                                              ; preds = %132
  %134 = lshr i32 %4, 3
  %135 = lshr i32 %4, 3
  %136 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %4
  %137 = getelementptr [4 x i8], ptr addrspace(3) %136, i32 %134
  %138 = load i32, ptr addrspace(3) %137, align 4, !tbaa !8
  %139 = getelementptr [4 x i8], ptr addrspace(3) @Tree, i32 %4
  %140 = getelementptr i8, ptr addrspace(3) %139, i32 4
  %141 = getelementptr [4 x i8], ptr addrspace(3) %140, i32 %135
  %142 = load i32, ptr addrspace(3) %141, align 4, !tbaa !8
  store i32 %142, ptr addrspace(3) %137, align 4, !tbaa !8
  %143 = add i32 %142, %138
  store i32 %143, ptr addrspace(3) %141, align 4, !tbaa !8
  br label %144

144:                                              ; preds = %132, %133
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %145 = load i32, ptr addrspace(3) %9, align 4, !tbaa !8
  %146 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %4) [ "convergencectrl"(token %1) ]
  store i32 %145, ptr %146, align 4, !tbaa !8
  %147 = load i32, ptr addrspace(3) %14, align 4, !tbaa !8
  %148 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  store i32 %147, ptr %148, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
