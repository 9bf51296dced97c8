; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Blocks\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z6rotatejj(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.fshl.i32(i32 %0, i32 %0, i32 %1)
  ret i32 %3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z7quarterRjS_S_S_(ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %0, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %1, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %2, ptr noalias noundef nonnull align 4 captures(none) dereferenceable(4) %3) local_unnamed_addr #1 {
  %5 = load i32, ptr %1, align 4, !tbaa !4
  %6 = load i32, ptr %0, align 4, !tbaa !4
  %7 = add i32 %6, %5
  %8 = load i32, ptr %3, align 4, !tbaa !4
  %9 = xor i32 %8, %7
  %10 = tail call noundef i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 16)
  %11 = load i32, ptr %2, align 4, !tbaa !4
  %12 = add i32 %11, %10
  %13 = xor i32 %12, %5
  %14 = tail call noundef i32 @llvm.fshl.i32(i32 %13, i32 %13, i32 12)
  %15 = add i32 %14, %7
  store i32 %15, ptr %0, align 4, !tbaa !4
  %16 = xor i32 %15, %10
  %17 = tail call noundef i32 @llvm.fshl.i32(i32 %16, i32 %16, i32 8)
  store i32 %17, ptr %3, align 4, !tbaa !4
  %18 = add i32 %17, %12
  store i32 %18, ptr %2, align 4, !tbaa !4
  %19 = xor i32 %18, %14
  %20 = tail call noundef i32 @llvm.fshl.i32(i32 %19, i32 %19, i32 7)
  store i32 %20, ptr %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #2 {
  %1 = alloca [16 x i32], align 4
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #7
  %4 = shl i32 %3, 4
  %5 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %4)
  %6 = load i32, ptr %5, align 4, !tbaa !4
  store i32 %6, ptr %1, align 4, !tbaa !4
  %7 = or disjoint i32 %4, 1
  %8 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %7)
  %9 = load i32, ptr %8, align 4, !tbaa !4
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 %9, ptr %10, align 4, !tbaa !4
  %11 = or disjoint i32 %4, 2
  %12 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %11)
  %13 = load i32, ptr %12, align 4, !tbaa !4
  %14 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %13, ptr %14, align 4, !tbaa !4
  %15 = or disjoint i32 %4, 3
  %16 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %15)
  %17 = load i32, ptr %16, align 4, !tbaa !4
  %18 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 %17, ptr %18, align 4, !tbaa !4
  %19 = or disjoint i32 %4, 4
  %20 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %19)
  %21 = load i32, ptr %20, align 4, !tbaa !4
  %22 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 %21, ptr %22, align 4, !tbaa !4
  %23 = or disjoint i32 %4, 5
  %24 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %23)
  %25 = load i32, ptr %24, align 4, !tbaa !4
  %26 = getelementptr inbounds nuw i8, ptr %1, i32 20
  store i32 %25, ptr %26, align 4, !tbaa !4
  %27 = or disjoint i32 %4, 6
  %28 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %27)
  %29 = load i32, ptr %28, align 4, !tbaa !4
  %30 = getelementptr inbounds nuw i8, ptr %1, i32 24
  store i32 %29, ptr %30, align 4, !tbaa !4
  %31 = or disjoint i32 %4, 7
  %32 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %31)
  %33 = load i32, ptr %32, align 4, !tbaa !4
  %34 = getelementptr inbounds nuw i8, ptr %1, i32 28
  store i32 %33, ptr %34, align 4, !tbaa !4
  %35 = or disjoint i32 %4, 8
  %36 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %35)
  %37 = load i32, ptr %36, align 4, !tbaa !4
  %38 = getelementptr inbounds nuw i8, ptr %1, i32 32
  store i32 %37, ptr %38, align 4, !tbaa !4
  %39 = or disjoint i32 %4, 9
  %40 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %39)
  %41 = load i32, ptr %40, align 4, !tbaa !4
  %42 = getelementptr inbounds nuw i8, ptr %1, i32 36
  store i32 %41, ptr %42, align 4, !tbaa !4
  %43 = or disjoint i32 %4, 10
  %44 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %43)
  %45 = load i32, ptr %44, align 4, !tbaa !4
  %46 = getelementptr inbounds nuw i8, ptr %1, i32 40
  store i32 %45, ptr %46, align 4, !tbaa !4
  %47 = or disjoint i32 %4, 11
  %48 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %47)
  %49 = load i32, ptr %48, align 4, !tbaa !4
  %50 = getelementptr inbounds nuw i8, ptr %1, i32 44
  store i32 %49, ptr %50, align 4, !tbaa !4
  %51 = or disjoint i32 %4, 12
  %52 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %51)
  %53 = load i32, ptr %52, align 4, !tbaa !4
  %54 = getelementptr inbounds nuw i8, ptr %1, i32 48
  store i32 %53, ptr %54, align 4, !tbaa !4
  %55 = or disjoint i32 %4, 13
  %56 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %55)
  %57 = load i32, ptr %56, align 4, !tbaa !4
  %58 = getelementptr inbounds nuw i8, ptr %1, i32 52
  store i32 %57, ptr %58, align 4, !tbaa !4
  %59 = or disjoint i32 %4, 14
  %60 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %59)
  %61 = load i32, ptr %60, align 4, !tbaa !4
  %62 = getelementptr inbounds nuw i8, ptr %1, i32 56
  store i32 %61, ptr %62, align 4, !tbaa !4
  %63 = or disjoint i32 %4, 15
  %64 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %63)
  %65 = load i32, ptr %64, align 4, !tbaa !4
  %66 = getelementptr inbounds nuw i8, ptr %1, i32 60
  store i32 %65, ptr %66, align 4, !tbaa !4
  br label %115

67:                                               ; preds = %120
  %68 = load i32, ptr %1, align 4, !tbaa !4
  %69 = add i32 %6, %68
  store i32 %69, ptr %5, align 4, !tbaa !4
  %70 = load i32, ptr %10, align 4, !tbaa !4
  %71 = load i32, ptr %8, align 4, !tbaa !4
  %72 = add i32 %71, %70
  store i32 %72, ptr %8, align 4, !tbaa !4
  %73 = load i32, ptr %14, align 4, !tbaa !4
  %74 = load i32, ptr %12, align 4, !tbaa !4
  %75 = add i32 %74, %73
  store i32 %75, ptr %12, align 4, !tbaa !4
  %76 = load i32, ptr %18, align 4, !tbaa !4
  %77 = load i32, ptr %16, align 4, !tbaa !4
  %78 = add i32 %77, %76
  store i32 %78, ptr %16, align 4, !tbaa !4
  %79 = load i32, ptr %22, align 4, !tbaa !4
  %80 = load i32, ptr %20, align 4, !tbaa !4
  %81 = add i32 %80, %79
  store i32 %81, ptr %20, align 4, !tbaa !4
  %82 = load i32, ptr %26, align 4, !tbaa !4
  %83 = load i32, ptr %24, align 4, !tbaa !4
  %84 = add i32 %83, %82
  store i32 %84, ptr %24, align 4, !tbaa !4
  %85 = load i32, ptr %30, align 4, !tbaa !4
  %86 = load i32, ptr %28, align 4, !tbaa !4
  %87 = add i32 %86, %85
  store i32 %87, ptr %28, align 4, !tbaa !4
  %88 = load i32, ptr %34, align 4, !tbaa !4
  %89 = load i32, ptr %32, align 4, !tbaa !4
  %90 = add i32 %89, %88
  store i32 %90, ptr %32, align 4, !tbaa !4
  %91 = load i32, ptr %38, align 4, !tbaa !4
  %92 = load i32, ptr %36, align 4, !tbaa !4
  %93 = add i32 %92, %91
  store i32 %93, ptr %36, align 4, !tbaa !4
  %94 = load i32, ptr %42, align 4, !tbaa !4
  %95 = load i32, ptr %40, align 4, !tbaa !4
  %96 = add i32 %95, %94
  store i32 %96, ptr %40, align 4, !tbaa !4
  %97 = load i32, ptr %46, align 4, !tbaa !4
  %98 = load i32, ptr %44, align 4, !tbaa !4
  %99 = add i32 %98, %97
  store i32 %99, ptr %44, align 4, !tbaa !4
  %100 = load i32, ptr %50, align 4, !tbaa !4
  %101 = load i32, ptr %48, align 4, !tbaa !4
  %102 = add i32 %101, %100
  store i32 %102, ptr %48, align 4, !tbaa !4
  %103 = load i32, ptr %54, align 4, !tbaa !4
  %104 = load i32, ptr %52, align 4, !tbaa !4
  %105 = add i32 %104, %103
  store i32 %105, ptr %52, align 4, !tbaa !4
  %106 = load i32, ptr %58, align 4, !tbaa !4
  %107 = load i32, ptr %56, align 4, !tbaa !4
  %108 = add i32 %107, %106
  store i32 %108, ptr %56, align 4, !tbaa !4
  %109 = load i32, ptr %62, align 4, !tbaa !4
  %110 = load i32, ptr %60, align 4, !tbaa !4
  %111 = add i32 %110, %109
  store i32 %111, ptr %60, align 4, !tbaa !4
  %112 = load i32, ptr %66, align 4, !tbaa !4
  %113 = load i32, ptr %64, align 4, !tbaa !4
  %114 = add i32 %113, %112
  store i32 %114, ptr %64, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #7
  ret void

115:                                              ; preds = %0, %120
  %116 = phi i32 [ %121, %120 ], [ 0, %0 ]
  %117 = and i32 %116, 1
  %118 = shl nuw nsw i32 %116, 1
  %119 = mul nuw nsw i32 %117, 3
  br label %123

120:                                              ; preds = %123
  %121 = add nuw nsw i32 %116, 1
  %122 = icmp eq i32 %121, 8
  br i1 %122, label %67, label %115, !llvm.loop !8

123:                                              ; preds = %115, %123
  %124 = phi i32 [ 0, %115 ], [ %152, %123 ]
  %125 = getelementptr inbounds nuw i32, ptr %1, i32 %124
  %126 = load i32, ptr %125, align 4, !tbaa !4
  %127 = add nuw nsw i32 %124, %117
  %128 = or i32 %127, 4
  %129 = getelementptr inbounds nuw i32, ptr %1, i32 %128
  %130 = load i32, ptr %129, align 4, !tbaa !4
  %131 = add nuw nsw i32 %124, %118
  %132 = and i32 %131, 3
  %133 = getelementptr inbounds nuw i32, ptr %1, i32 %132
  %134 = getelementptr inbounds nuw i8, ptr %133, i32 32
  %135 = load i32, ptr %134, align 4, !tbaa !4
  %136 = add nuw nsw i32 %124, %119
  %137 = or i32 %136, 12
  %138 = getelementptr inbounds nuw i32, ptr %1, i32 %137
  %139 = load i32, ptr %138, align 4, !tbaa !4
  %140 = add i32 %130, %126
  %141 = xor i32 %139, %140
  %142 = tail call noundef i32 @llvm.fshl.i32(i32 %141, i32 %141, i32 16)
  %143 = add i32 %142, %135
  %144 = xor i32 %143, %130
  %145 = tail call noundef i32 @llvm.fshl.i32(i32 %144, i32 %144, i32 12)
  %146 = add i32 %145, %140
  %147 = xor i32 %146, %142
  %148 = tail call noundef i32 @llvm.fshl.i32(i32 %147, i32 %147, i32 8)
  %149 = add i32 %148, %143
  %150 = xor i32 %149, %145
  %151 = tail call noundef i32 @llvm.fshl.i32(i32 %150, i32 %150, i32 7)
  store i32 %146, ptr %125, align 4, !tbaa !4
  store i32 %151, ptr %129, align 4, !tbaa !4
  store i32 %149, ptr %134, align 4, !tbaa !4
  store i32 %148, ptr %138, align 4, !tbaa !4
  %152 = add nuw nsw i32 %124, 1
  %153 = icmp eq i32 %152, 4
  br i1 %153, label %120, label %123, !llvm.loop !11
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #6

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }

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
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
