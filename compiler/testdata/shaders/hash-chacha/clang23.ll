; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Blocks\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z6rotatejj(i32 noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = tail call i32 @llvm.fshl.i32(i32 %0, i32 %0, i32 %1)
  ret i32 %3
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden void @_Z7quarterRjS_S_S_(ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %0, ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %1, ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %2, ptr noalias nofree noundef nonnull align 4 captures(none) dereferenceable(4) %3) local_unnamed_addr #2 {
  %5 = load i32, ptr %1, align 4, !tbaa !8
  %6 = load i32, ptr %0, align 4, !tbaa !8
  %7 = add i32 %6, %5
  %8 = load i32, ptr %3, align 4, !tbaa !8
  %9 = xor i32 %8, %7
  %10 = tail call noundef i32 @llvm.fshl.i32(i32 %9, i32 %9, i32 16)
  %11 = load i32, ptr %2, align 4, !tbaa !8
  %12 = add i32 %11, %10
  %13 = xor i32 %12, %5
  %14 = tail call noundef i32 @llvm.fshl.i32(i32 %13, i32 %13, i32 12)
  %15 = add i32 %14, %7
  store i32 %15, ptr %0, align 4, !tbaa !8
  %16 = xor i32 %15, %10
  %17 = tail call noundef i32 @llvm.fshl.i32(i32 %16, i32 %16, i32 8)
  store i32 %17, ptr %3, align 4, !tbaa !8
  %18 = add i32 %17, %12
  store i32 %18, ptr %2, align 4, !tbaa !8
  %19 = xor i32 %18, %14
  %20 = tail call noundef i32 @llvm.fshl.i32(i32 %19, i32 %19, i32 7)
  store i32 %20, ptr %1, align 4, !tbaa !8
  ret void
}

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #3 {
  %1 = alloca [16 x i32], align 4
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #8
  %5 = shl i32 %4, 4
  br label %6

6:                                                ; preds = %0
  %7 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %8 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %5) [ "convergencectrl"(token %7) ]
  %9 = load i32, ptr %8, align 4, !tbaa !8
  store i32 %9, ptr %1, align 4, !tbaa !8
  %10 = or disjoint i32 %5, 1
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %10) [ "convergencectrl"(token %7) ]
  %12 = load i32, ptr %11, align 4, !tbaa !8
  %13 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store i32 %12, ptr %13, align 4, !tbaa !8
  %14 = or disjoint i32 %5, 2
  %15 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %14) [ "convergencectrl"(token %7) ]
  %16 = load i32, ptr %15, align 4, !tbaa !8
  %17 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store i32 %16, ptr %17, align 4, !tbaa !8
  %18 = or disjoint i32 %5, 3
  %19 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %18) [ "convergencectrl"(token %7) ]
  %20 = load i32, ptr %19, align 4, !tbaa !8
  %21 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 %20, ptr %21, align 4, !tbaa !8
  %22 = or disjoint i32 %5, 4
  %23 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %22) [ "convergencectrl"(token %7) ]
  %24 = load i32, ptr %23, align 4, !tbaa !8
  %25 = getelementptr inbounds nuw i8, ptr %1, i32 16
  store i32 %24, ptr %25, align 4, !tbaa !8
  %26 = or disjoint i32 %5, 5
  %27 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %26) [ "convergencectrl"(token %7) ]
  %28 = load i32, ptr %27, align 4, !tbaa !8
  %29 = getelementptr inbounds nuw i8, ptr %1, i32 20
  store i32 %28, ptr %29, align 4, !tbaa !8
  %30 = or disjoint i32 %5, 6
  %31 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %30) [ "convergencectrl"(token %7) ]
  %32 = load i32, ptr %31, align 4, !tbaa !8
  %33 = getelementptr inbounds nuw i8, ptr %1, i32 24
  store i32 %32, ptr %33, align 4, !tbaa !8
  %34 = or disjoint i32 %5, 7
  %35 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %34) [ "convergencectrl"(token %7) ]
  %36 = load i32, ptr %35, align 4, !tbaa !8
  %37 = getelementptr inbounds nuw i8, ptr %1, i32 28
  store i32 %36, ptr %37, align 4, !tbaa !8
  %38 = or disjoint i32 %5, 8
  %39 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %38) [ "convergencectrl"(token %7) ]
  %40 = load i32, ptr %39, align 4, !tbaa !8
  %41 = getelementptr inbounds nuw i8, ptr %1, i32 32
  store i32 %40, ptr %41, align 4, !tbaa !8
  %42 = or disjoint i32 %5, 9
  %43 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %42) [ "convergencectrl"(token %7) ]
  %44 = load i32, ptr %43, align 4, !tbaa !8
  %45 = getelementptr inbounds nuw i8, ptr %1, i32 36
  store i32 %44, ptr %45, align 4, !tbaa !8
  %46 = or disjoint i32 %5, 10
  %47 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %46) [ "convergencectrl"(token %7) ]
  %48 = load i32, ptr %47, align 4, !tbaa !8
  %49 = getelementptr inbounds nuw i8, ptr %1, i32 40
  store i32 %48, ptr %49, align 4, !tbaa !8
  %50 = or disjoint i32 %5, 11
  %51 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %50) [ "convergencectrl"(token %7) ]
  %52 = load i32, ptr %51, align 4, !tbaa !8
  %53 = getelementptr inbounds nuw i8, ptr %1, i32 44
  store i32 %52, ptr %53, align 4, !tbaa !8
  %54 = or disjoint i32 %5, 12
  %55 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %54) [ "convergencectrl"(token %7) ]
  %56 = load i32, ptr %55, align 4, !tbaa !8
  %57 = getelementptr inbounds nuw i8, ptr %1, i32 48
  store i32 %56, ptr %57, align 4, !tbaa !8
  %58 = or disjoint i32 %5, 13
  %59 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %58) [ "convergencectrl"(token %7) ]
  %60 = load i32, ptr %59, align 4, !tbaa !8
  %61 = getelementptr inbounds nuw i8, ptr %1, i32 52
  store i32 %60, ptr %61, align 4, !tbaa !8
  %62 = or disjoint i32 %5, 14
  %63 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %62) [ "convergencectrl"(token %7) ]
  %64 = load i32, ptr %63, align 4, !tbaa !8
  %65 = getelementptr inbounds nuw i8, ptr %1, i32 56
  store i32 %64, ptr %65, align 4, !tbaa !8
  %66 = or disjoint i32 %5, 15
  %67 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %66) [ "convergencectrl"(token %7) ]
  %68 = load i32, ptr %67, align 4, !tbaa !8
  %69 = getelementptr inbounds nuw i8, ptr %1, i32 60
  store i32 %68, ptr %69, align 4, !tbaa !8
  br label %70

70:                                               ; preds = %6, %75
  %71 = phi i32 [ %76, %75 ], [ 0, %6 ]
  %72 = and i32 %71, 1
  %73 = shl nuw nsw i32 %71, 1
  %74 = mul nuw nsw i32 %72, 3
  br label %78

75:                                               ; preds = %78
  %76 = add nuw nsw i32 %71, 1
  %77 = icmp eq i32 %76, 8
  br i1 %77, label %109, label %70, !llvm.loop !9

78:                                               ; preds = %70, %78
  %79 = phi i32 [ 0, %70 ], [ %107, %78 ]
  %80 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %79
  %81 = load i32, ptr %80, align 4, !tbaa !8
  %82 = add nuw nsw i32 %79, %72
  %83 = or i32 %82, 4
  %84 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %83
  %85 = load i32, ptr %84, align 4, !tbaa !8
  %86 = add nuw nsw i32 %79, %73
  %87 = and i32 %86, 3
  %88 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %87
  %89 = getelementptr inbounds nuw i8, ptr %88, i32 32
  %90 = load i32, ptr %89, align 4, !tbaa !8
  %91 = add nuw nsw i32 %79, %74
  %92 = or i32 %91, 12
  %93 = getelementptr inbounds nuw [4 x i8], ptr %1, i32 %92
  %94 = load i32, ptr %93, align 4, !tbaa !8
  %95 = add i32 %85, %81
  %96 = xor i32 %94, %95
  %97 = tail call noundef i32 @llvm.fshl.i32(i32 %96, i32 %96, i32 16)
  %98 = add i32 %97, %90
  %99 = xor i32 %98, %85
  %100 = tail call noundef i32 @llvm.fshl.i32(i32 %99, i32 %99, i32 12)
  %101 = add i32 %100, %95
  %102 = xor i32 %101, %97
  %103 = tail call noundef i32 @llvm.fshl.i32(i32 %102, i32 %102, i32 8)
  %104 = add i32 %103, %98
  %105 = xor i32 %104, %100
  %106 = tail call noundef i32 @llvm.fshl.i32(i32 %105, i32 %105, i32 7)
  store i32 %101, ptr %80, align 4, !tbaa !8
  store i32 %106, ptr %84, align 4, !tbaa !8
  store i32 %104, ptr %89, align 4, !tbaa !8
  store i32 %103, ptr %93, align 4, !tbaa !8
  %107 = add nuw nsw i32 %79, 1
  %108 = icmp eq i32 %107, 4
  br i1 %108, label %75, label %78, !llvm.loop !12

109:                                              ; preds = %75
  %110 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %2) ]
  %111 = load i32, ptr %1, align 4, !tbaa !8
  %112 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %5) [ "convergencectrl"(token %110) ]
  %113 = load i32, ptr %112, align 4, !tbaa !8
  %114 = add i32 %113, %111
  store i32 %114, ptr %112, align 4, !tbaa !8
  %115 = load i32, ptr %13, align 4, !tbaa !8
  %116 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %10) [ "convergencectrl"(token %110) ]
  %117 = load i32, ptr %116, align 4, !tbaa !8
  %118 = add i32 %117, %115
  store i32 %118, ptr %116, align 4, !tbaa !8
  %119 = load i32, ptr %17, align 4, !tbaa !8
  %120 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %14) [ "convergencectrl"(token %110) ]
  %121 = load i32, ptr %120, align 4, !tbaa !8
  %122 = add i32 %121, %119
  store i32 %122, ptr %120, align 4, !tbaa !8
  %123 = load i32, ptr %21, align 4, !tbaa !8
  %124 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %18) [ "convergencectrl"(token %110) ]
  %125 = load i32, ptr %124, align 4, !tbaa !8
  %126 = add i32 %125, %123
  store i32 %126, ptr %124, align 4, !tbaa !8
  %127 = load i32, ptr %25, align 4, !tbaa !8
  %128 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %22) [ "convergencectrl"(token %110) ]
  %129 = load i32, ptr %128, align 4, !tbaa !8
  %130 = add i32 %129, %127
  store i32 %130, ptr %128, align 4, !tbaa !8
  %131 = load i32, ptr %29, align 4, !tbaa !8
  %132 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %26) [ "convergencectrl"(token %110) ]
  %133 = load i32, ptr %132, align 4, !tbaa !8
  %134 = add i32 %133, %131
  store i32 %134, ptr %132, align 4, !tbaa !8
  %135 = load i32, ptr %33, align 4, !tbaa !8
  %136 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %30) [ "convergencectrl"(token %110) ]
  %137 = load i32, ptr %136, align 4, !tbaa !8
  %138 = add i32 %137, %135
  store i32 %138, ptr %136, align 4, !tbaa !8
  %139 = load i32, ptr %37, align 4, !tbaa !8
  %140 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %34) [ "convergencectrl"(token %110) ]
  %141 = load i32, ptr %140, align 4, !tbaa !8
  %142 = add i32 %141, %139
  store i32 %142, ptr %140, align 4, !tbaa !8
  %143 = load i32, ptr %41, align 4, !tbaa !8
  %144 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %38) [ "convergencectrl"(token %110) ]
  %145 = load i32, ptr %144, align 4, !tbaa !8
  %146 = add i32 %145, %143
  store i32 %146, ptr %144, align 4, !tbaa !8
  %147 = load i32, ptr %45, align 4, !tbaa !8
  %148 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %42) [ "convergencectrl"(token %110) ]
  %149 = load i32, ptr %148, align 4, !tbaa !8
  %150 = add i32 %149, %147
  store i32 %150, ptr %148, align 4, !tbaa !8
  %151 = load i32, ptr %49, align 4, !tbaa !8
  %152 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %46) [ "convergencectrl"(token %110) ]
  %153 = load i32, ptr %152, align 4, !tbaa !8
  %154 = add i32 %153, %151
  store i32 %154, ptr %152, align 4, !tbaa !8
  %155 = load i32, ptr %53, align 4, !tbaa !8
  %156 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %50) [ "convergencectrl"(token %110) ]
  %157 = load i32, ptr %156, align 4, !tbaa !8
  %158 = add i32 %157, %155
  store i32 %158, ptr %156, align 4, !tbaa !8
  %159 = load i32, ptr %57, align 4, !tbaa !8
  %160 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %54) [ "convergencectrl"(token %110) ]
  %161 = load i32, ptr %160, align 4, !tbaa !8
  %162 = add i32 %161, %159
  store i32 %162, ptr %160, align 4, !tbaa !8
  %163 = load i32, ptr %61, align 4, !tbaa !8
  %164 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %58) [ "convergencectrl"(token %110) ]
  %165 = load i32, ptr %164, align 4, !tbaa !8
  %166 = add i32 %165, %163
  store i32 %166, ptr %164, align 4, !tbaa !8
  %167 = load i32, ptr %65, align 4, !tbaa !8
  %168 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %62) [ "convergencectrl"(token %110) ]
  %169 = load i32, ptr %168, align 4, !tbaa !8
  %170 = add i32 %169, %167
  store i32 %170, ptr %168, align 4, !tbaa !8
  %171 = load i32, ptr %69, align 4, !tbaa !8
  %172 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %3, i32 %66) [ "convergencectrl"(token %110) ]
  %173 = load i32, ptr %172, align 4, !tbaa !8
  %174 = add i32 %173, %171
  store i32 %174, ptr %172, align 4, !tbaa !8
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #6

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshl.i32(i32, i32, i32) #7

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }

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
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
