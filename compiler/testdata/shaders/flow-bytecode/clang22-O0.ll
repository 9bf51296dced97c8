; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL4Code = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Code\00", align 1
@_ZL7Results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Results\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z3runi(i32 noundef %0) #0 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca [8 x i32], align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  store i32 %0, ptr %7, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %8, i8 0, i64 32, i1 false)
  %12 = load i32, ptr %7, align 4
  store i32 %12, ptr %8, align 4
  %13 = getelementptr inbounds i32, ptr %8, i32 1
  %14 = getelementptr inbounds i32, ptr %8, i32 2
  %15 = getelementptr inbounds i32, ptr %8, i32 3
  %16 = getelementptr inbounds i32, ptr %8, i32 4
  %17 = getelementptr inbounds i32, ptr %8, i32 5
  %18 = getelementptr inbounds i32, ptr %8, i32 6
  %19 = getelementptr inbounds i32, ptr %8, i32 7
  store i32 0, ptr %9, align 4
  store i32 0, ptr %10, align 4
  br label %20

20:                                               ; preds = %107, %1
  %21 = load i32, ptr %10, align 4
  %22 = icmp ult i32 %21, 16
  br i1 %22, label %23, label %110

23:                                               ; preds = %20
  %24 = load i32, ptr %10, align 4
  store ptr @_ZL4Code, ptr %2, align 4
  store i32 %24, ptr %3, align 4
  %25 = load ptr, ptr %2, align 4
  %26 = load target("dx.RawBuffer", i32, 0, 0), ptr %25, align 4
  %27 = load i32, ptr %3, align 4
  %28 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %26, i32 %27)
  %29 = load i32, ptr %28, align 4
  %30 = lshr i32 %29, 8
  store i32 %30, ptr %11, align 4
  %31 = load i32, ptr %10, align 4
  store ptr @_ZL4Code, ptr %4, align 4
  store i32 %31, ptr %5, align 4
  %32 = load ptr, ptr %4, align 4
  %33 = load target("dx.RawBuffer", i32, 0, 0), ptr %32, align 4
  %34 = load i32, ptr %5, align 4
  %35 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %33, i32 %34)
  %36 = load i32, ptr %35, align 4
  %37 = and i32 %36, 255
  switch i32 %37, label %102 [
    i32 0, label %38
    i32 3, label %43
    i32 1, label %51
    i32 2, label %62
    i32 4, label %73
    i32 5, label %82
    i32 6, label %93
  ]

38:                                               ; preds = %23
  %39 = load i32, ptr %11, align 4
  %40 = load i32, ptr %9, align 4
  %41 = add i32 %40, 1
  store i32 %41, ptr %9, align 4
  %42 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %41
  store i32 %39, ptr %42, align 4
  br label %106

43:                                               ; preds = %23
  %44 = load i32, ptr %9, align 4
  %45 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %44
  %46 = load i32, ptr %45, align 4
  %47 = sub nsw i32 0, %46
  %48 = sdiv i32 %47, 3
  %49 = load i32, ptr %9, align 4
  %50 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %49
  store i32 %48, ptr %50, align 4
  br label %51

51:                                               ; preds = %23, %43
  %52 = load i32, ptr %9, align 4
  %53 = add i32 %52, -1
  store i32 %53, ptr %9, align 4
  %54 = load i32, ptr %9, align 4
  %55 = add i32 %54, 1
  %56 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %55
  %57 = load i32, ptr %56, align 4
  %58 = load i32, ptr %9, align 4
  %59 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %58
  %60 = load i32, ptr %59, align 4
  %61 = add nsw i32 %60, %57
  store i32 %61, ptr %59, align 4
  br label %106

62:                                               ; preds = %23
  %63 = load i32, ptr %9, align 4
  %64 = add i32 %63, -1
  store i32 %64, ptr %9, align 4
  %65 = load i32, ptr %9, align 4
  %66 = add i32 %65, 1
  %67 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %66
  %68 = load i32, ptr %67, align 4
  %69 = load i32, ptr %9, align 4
  %70 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %69
  %71 = load i32, ptr %70, align 4
  %72 = mul nsw i32 %71, %68
  store i32 %72, ptr %70, align 4
  br label %106

73:                                               ; preds = %23
  %74 = load i32, ptr %9, align 4
  %75 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %74
  %76 = load i32, ptr %75, align 4
  %77 = load i32, ptr %9, align 4
  %78 = add i32 %77, 1
  %79 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %78
  store i32 %76, ptr %79, align 4
  %80 = load i32, ptr %9, align 4
  %81 = add i32 %80, 1
  store i32 %81, ptr %9, align 4
  br label %107

82:                                               ; preds = %23
  %83 = load i32, ptr %9, align 4
  %84 = add i32 %83, -1
  store i32 %84, ptr %9, align 4
  %85 = load i32, ptr %9, align 4
  %86 = add i32 %85, 1
  %87 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %86
  %88 = load i32, ptr %87, align 4
  %89 = load i32, ptr %9, align 4
  %90 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %89
  %91 = load i32, ptr %90, align 4
  %92 = srem i32 %91, %88
  store i32 %92, ptr %90, align 4
  br label %106

93:                                               ; preds = %23
  %94 = load i32, ptr %9, align 4
  %95 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %94
  %96 = load i32, ptr %95, align 4
  %97 = icmp eq i32 %96, 0
  br i1 %97, label %98, label %101

98:                                               ; preds = %93
  %99 = load i32, ptr %11, align 4
  %100 = sub nsw i32 0, %99
  store i32 %100, ptr %6, align 4
  br label %111

101:                                              ; preds = %93
  br label %106

102:                                              ; preds = %23
  %103 = load i32, ptr %9, align 4
  %104 = getelementptr inbounds nuw [8 x i32], ptr %8, i32 0, i32 %103
  %105 = load i32, ptr %104, align 4
  store i32 %105, ptr %6, align 4
  br label %111

106:                                              ; preds = %101, %82, %62, %51, %38
  br label %107

107:                                              ; preds = %106, %73
  %108 = load i32, ptr %10, align 4
  %109 = add i32 %108, 1
  store i32 %109, ptr %10, align 4
  br label %20, !llvm.loop !4

110:                                              ; preds = %20
  store i32 -1, ptr %6, align 4
  br label %111

111:                                              ; preds = %110, %102, %98
  %112 = load i32, ptr %6, align 4
  ret i32 %112
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca %"class.hlsl::StructuredBuffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca [8 x i32], align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca <3 x i32>, align 16
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL4Code, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %35 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %35, align 4
  %36 = load i32, ptr %16, align 4, !noalias !6
  %37 = load i32, ptr %17, align 4, !noalias !6
  %38 = load i32, ptr %18, align 4, !noalias !6
  %39 = load i32, ptr %19, align 4, !noalias !6
  %40 = load ptr, ptr %20, align 4, !noalias !6
  %41 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("dx.RawBuffer", i32, 0, 0) %41, ptr %21, align 4, !noalias !6
  store ptr @_ZL4Code, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %42 = load ptr, ptr %4, align 4
  %43 = load ptr, ptr %5, align 4, !nonnull !9, !align !10
  %44 = load target("dx.RawBuffer", i32, 0, 0), ptr %43, align 4
  store target("dx.RawBuffer", i32, 0, 0) %44, ptr %42, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL7Results, ptr %7, align 4, !noalias !11
  store i32 0, ptr %8, align 4, !noalias !11
  store i32 0, ptr %9, align 4, !noalias !11
  store i32 1, ptr %10, align 4, !noalias !11
  store i32 0, ptr %11, align 4, !noalias !11
  store ptr @.str.2, ptr %12, align 4, !noalias !11
  store i32 0, ptr %13, align 4, !noalias !11
  store ptr %14, ptr %3, align 4
  %45 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %45, align 4
  %46 = load i32, ptr %8, align 4, !noalias !11
  %47 = load i32, ptr %9, align 4, !noalias !11
  %48 = load i32, ptr %10, align 4, !noalias !11
  %49 = load i32, ptr %11, align 4, !noalias !11
  %50 = load ptr, ptr %12, align 4, !noalias !11
  %51 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %47, i32 %46, i32 %48, i32 %49, ptr %50)
  store target("dx.RawBuffer", i32, 1, 0) %51, ptr %14, align 4, !noalias !11
  %52 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !11
  %53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %52, ptr %53, align 4, !noalias !11
  store ptr @_ZL7Results, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %54 = load ptr, ptr %1, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %56 = load target("dx.RawBuffer", i32, 1, 0), ptr %55, align 4
  store target("dx.RawBuffer", i32, 1, 0) %56, ptr %54, align 4
  %57 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %57, i32 0, i32 1
  %59 = load target("dx.RawBuffer", i32, 1, 0), ptr %58, align 4
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %59, ptr %60, align 4
  %61 = call i32 @llvm.dx.thread.id(i32 0)
  %62 = insertelement <3 x i32> poison, i32 %61, i64 0
  %63 = call i32 @llvm.dx.thread.id(i32 1)
  %64 = insertelement <3 x i32> %62, i32 %63, i64 1
  %65 = call i32 @llvm.dx.thread.id(i32 2)
  %66 = insertelement <3 x i32> %64, i32 %65, i64 2
  store <3 x i32> %66, ptr %34, align 16
  %67 = load <3 x i32>, ptr %34, align 16
  %68 = extractelement <3 x i32> %67, i32 0
  %69 = mul nsw i32 %68, 5
  %70 = sub nsw i32 %69, 13
  store i32 %70, ptr %29, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %30, i8 0, i64 32, i1 false)
  %71 = load i32, ptr %29, align 4
  store i32 %71, ptr %30, align 4
  %72 = getelementptr inbounds i32, ptr %30, i32 1
  %73 = getelementptr inbounds i32, ptr %30, i32 2
  %74 = getelementptr inbounds i32, ptr %30, i32 3
  %75 = getelementptr inbounds i32, ptr %30, i32 4
  %76 = getelementptr inbounds i32, ptr %30, i32 5
  %77 = getelementptr inbounds i32, ptr %30, i32 6
  %78 = getelementptr inbounds i32, ptr %30, i32 7
  store i32 0, ptr %31, align 4
  store i32 0, ptr %32, align 4
  br label %79

79:                                               ; preds = %166, %0
  %80 = load i32, ptr %32, align 4
  %81 = icmp ult i32 %80, 16
  br i1 %81, label %82, label %169

82:                                               ; preds = %79
  %83 = load i32, ptr %32, align 4
  store ptr @_ZL4Code, ptr %24, align 4
  store i32 %83, ptr %25, align 4
  %84 = load ptr, ptr %24, align 4
  %85 = load target("dx.RawBuffer", i32, 0, 0), ptr %84, align 4
  %86 = load i32, ptr %25, align 4
  %87 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %85, i32 %86)
  %88 = load i32, ptr %87, align 4
  %89 = lshr i32 %88, 8
  store i32 %89, ptr %33, align 4
  %90 = load i32, ptr %32, align 4
  store ptr @_ZL4Code, ptr %26, align 4
  store i32 %90, ptr %27, align 4
  %91 = load ptr, ptr %26, align 4
  %92 = load target("dx.RawBuffer", i32, 0, 0), ptr %91, align 4
  %93 = load i32, ptr %27, align 4
  %94 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %92, i32 %93)
  %95 = load i32, ptr %94, align 4
  %96 = and i32 %95, 255
  switch i32 %96, label %161 [
    i32 0, label %97
    i32 3, label %102
    i32 1, label %110
    i32 2, label %121
    i32 4, label %132
    i32 5, label %141
    i32 6, label %152
  ]

97:                                               ; preds = %82
  %98 = load i32, ptr %33, align 4
  %99 = load i32, ptr %31, align 4
  %100 = add i32 %99, 1
  store i32 %100, ptr %31, align 4
  %101 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %100
  store i32 %98, ptr %101, align 4
  br label %165

102:                                              ; preds = %82
  %103 = load i32, ptr %31, align 4
  %104 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %103
  %105 = load i32, ptr %104, align 4
  %106 = sub nsw i32 0, %105
  %107 = sdiv i32 %106, 3
  %108 = load i32, ptr %31, align 4
  %109 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %108
  store i32 %107, ptr %109, align 4
  br label %110

110:                                              ; preds = %102, %82
  %111 = load i32, ptr %31, align 4
  %112 = add i32 %111, -1
  store i32 %112, ptr %31, align 4
  %113 = load i32, ptr %31, align 4
  %114 = add i32 %113, 1
  %115 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %114
  %116 = load i32, ptr %115, align 4
  %117 = load i32, ptr %31, align 4
  %118 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %117
  %119 = load i32, ptr %118, align 4
  %120 = add nsw i32 %119, %116
  store i32 %120, ptr %118, align 4
  br label %165

121:                                              ; preds = %82
  %122 = load i32, ptr %31, align 4
  %123 = add i32 %122, -1
  store i32 %123, ptr %31, align 4
  %124 = load i32, ptr %31, align 4
  %125 = add i32 %124, 1
  %126 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %125
  %127 = load i32, ptr %126, align 4
  %128 = load i32, ptr %31, align 4
  %129 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %128
  %130 = load i32, ptr %129, align 4
  %131 = mul nsw i32 %130, %127
  store i32 %131, ptr %129, align 4
  br label %165

132:                                              ; preds = %82
  %133 = load i32, ptr %31, align 4
  %134 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %133
  %135 = load i32, ptr %134, align 4
  %136 = load i32, ptr %31, align 4
  %137 = add i32 %136, 1
  %138 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %137
  store i32 %135, ptr %138, align 4
  %139 = load i32, ptr %31, align 4
  %140 = add i32 %139, 1
  store i32 %140, ptr %31, align 4
  br label %166

141:                                              ; preds = %82
  %142 = load i32, ptr %31, align 4
  %143 = add i32 %142, -1
  store i32 %143, ptr %31, align 4
  %144 = load i32, ptr %31, align 4
  %145 = add i32 %144, 1
  %146 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %145
  %147 = load i32, ptr %146, align 4
  %148 = load i32, ptr %31, align 4
  %149 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %148
  %150 = load i32, ptr %149, align 4
  %151 = srem i32 %150, %147
  store i32 %151, ptr %149, align 4
  br label %165

152:                                              ; preds = %82
  %153 = load i32, ptr %31, align 4
  %154 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %153
  %155 = load i32, ptr %154, align 4
  %156 = icmp eq i32 %155, 0
  br i1 %156, label %157, label %160

157:                                              ; preds = %152
  %158 = load i32, ptr %33, align 4
  %159 = sub nsw i32 0, %158
  store i32 %159, ptr %28, align 4
  br label %170

160:                                              ; preds = %152
  br label %165

161:                                              ; preds = %82
  %162 = load i32, ptr %31, align 4
  %163 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %162
  %164 = load i32, ptr %163, align 4
  store i32 %164, ptr %28, align 4
  br label %170

165:                                              ; preds = %160, %141, %121, %110, %97
  br label %166

166:                                              ; preds = %165, %132
  %167 = load i32, ptr %32, align 4
  %168 = add i32 %167, 1
  store i32 %168, ptr %32, align 4
  br label %79, !llvm.loop !4

169:                                              ; preds = %79
  store i32 -1, ptr %28, align 4
  br label %170

170:                                              ; preds = %157, %161, %169
  %171 = load i32, ptr %28, align 4
  %172 = load <3 x i32>, ptr %34, align 16
  %173 = extractelement <3 x i32> %172, i32 0
  store ptr @_ZL7Results, ptr %22, align 4
  store i32 %173, ptr %23, align 4
  %174 = load ptr, ptr %22, align 4
  %175 = load target("dx.RawBuffer", i32, 1, 0), ptr %174, align 4
  %176 = load i32, ptr %23, align 4
  %177 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %175, i32 %176)
  store i32 %171, ptr %177, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = distinct !{!4, !5}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!7}
!7 = distinct !{!7, !8, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!8 = distinct !{!8, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!9 = !{}
!10 = !{i64 4}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
