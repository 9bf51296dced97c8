; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL4Code = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Code\00", align 1
@_ZL7Results = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [8 x i8] c"Results\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z3runi(i32 noundef %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = call token @llvm.experimental.convergence.entry()
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca [8 x i32], align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  store i32 %0, ptr %8, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %9, i8 0, i64 32, i1 false)
  %13 = load i32, ptr %8, align 4
  store i32 %13, ptr %9, align 4
  %14 = getelementptr inbounds i32, ptr %9, i32 1
  %15 = getelementptr inbounds i32, ptr %9, i32 2
  %16 = getelementptr inbounds i32, ptr %9, i32 3
  %17 = getelementptr inbounds i32, ptr %9, i32 4
  %18 = getelementptr inbounds i32, ptr %9, i32 5
  %19 = getelementptr inbounds i32, ptr %9, i32 6
  %20 = getelementptr inbounds i32, ptr %9, i32 7
  store i32 0, ptr %10, align 4
  store i32 0, ptr %11, align 4
  br label %21

21:                                               ; preds = %109, %1
  %22 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %6) ]
  %23 = load i32, ptr %11, align 4
  %24 = icmp ult i32 %23, 16
  br i1 %24, label %25, label %112

25:                                               ; preds = %21
  %26 = load i32, ptr %11, align 4
  store ptr @_ZL4Code, ptr %2, align 4
  store i32 %26, ptr %3, align 4
  %27 = load ptr, ptr %2, align 4
  %28 = load target("dx.RawBuffer", i32, 0, 0), ptr %27, align 4
  %29 = load i32, ptr %3, align 4
  %30 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %28, i32 %29) [ "convergencectrl"(token %22) ]
  %31 = load i32, ptr %30, align 4
  %32 = lshr i32 %31, 8
  store i32 %32, ptr %12, align 4
  %33 = load i32, ptr %11, align 4
  store ptr @_ZL4Code, ptr %4, align 4
  store i32 %33, ptr %5, align 4
  %34 = load ptr, ptr %4, align 4
  %35 = load target("dx.RawBuffer", i32, 0, 0), ptr %34, align 4
  %36 = load i32, ptr %5, align 4
  %37 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %35, i32 %36) [ "convergencectrl"(token %22) ]
  %38 = load i32, ptr %37, align 4
  %39 = and i32 %38, 255
  switch i32 %39, label %104 [
    i32 0, label %40
    i32 3, label %45
    i32 1, label %53
    i32 2, label %64
    i32 4, label %75
    i32 5, label %84
    i32 6, label %95
  ]

40:                                               ; preds = %25
  %41 = load i32, ptr %12, align 4
  %42 = load i32, ptr %10, align 4
  %43 = add i32 %42, 1
  store i32 %43, ptr %10, align 4
  %44 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %43
  store i32 %41, ptr %44, align 4
  br label %108

45:                                               ; preds = %25
  %46 = load i32, ptr %10, align 4
  %47 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %46
  %48 = load i32, ptr %47, align 4
  %49 = sub nsw i32 0, %48
  %50 = sdiv i32 %49, 3
  %51 = load i32, ptr %10, align 4
  %52 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %51
  store i32 %50, ptr %52, align 4
  br label %53

53:                                               ; preds = %25, %45
  %54 = load i32, ptr %10, align 4
  %55 = add i32 %54, -1
  store i32 %55, ptr %10, align 4
  %56 = load i32, ptr %10, align 4
  %57 = add i32 %56, 1
  %58 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %57
  %59 = load i32, ptr %58, align 4
  %60 = load i32, ptr %10, align 4
  %61 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %60
  %62 = load i32, ptr %61, align 4
  %63 = add nsw i32 %62, %59
  store i32 %63, ptr %61, align 4
  br label %108

64:                                               ; preds = %25
  %65 = load i32, ptr %10, align 4
  %66 = add i32 %65, -1
  store i32 %66, ptr %10, align 4
  %67 = load i32, ptr %10, align 4
  %68 = add i32 %67, 1
  %69 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %68
  %70 = load i32, ptr %69, align 4
  %71 = load i32, ptr %10, align 4
  %72 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %71
  %73 = load i32, ptr %72, align 4
  %74 = mul nsw i32 %73, %70
  store i32 %74, ptr %72, align 4
  br label %108

75:                                               ; preds = %25
  %76 = load i32, ptr %10, align 4
  %77 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %76
  %78 = load i32, ptr %77, align 4
  %79 = load i32, ptr %10, align 4
  %80 = add i32 %79, 1
  %81 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %80
  store i32 %78, ptr %81, align 4
  %82 = load i32, ptr %10, align 4
  %83 = add i32 %82, 1
  store i32 %83, ptr %10, align 4
  br label %109

84:                                               ; preds = %25
  %85 = load i32, ptr %10, align 4
  %86 = add i32 %85, -1
  store i32 %86, ptr %10, align 4
  %87 = load i32, ptr %10, align 4
  %88 = add i32 %87, 1
  %89 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %88
  %90 = load i32, ptr %89, align 4
  %91 = load i32, ptr %10, align 4
  %92 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %91
  %93 = load i32, ptr %92, align 4
  %94 = srem i32 %93, %90
  store i32 %94, ptr %92, align 4
  br label %108

95:                                               ; preds = %25
  %96 = load i32, ptr %10, align 4
  %97 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %96
  %98 = load i32, ptr %97, align 4
  %99 = icmp eq i32 %98, 0
  br i1 %99, label %100, label %103

100:                                              ; preds = %95
  %101 = load i32, ptr %12, align 4
  %102 = sub nsw i32 0, %101
  store i32 %102, ptr %7, align 4
  br label %113

103:                                              ; preds = %95
  br label %108

104:                                              ; preds = %25
  %105 = load i32, ptr %10, align 4
  %106 = getelementptr inbounds nuw [8 x i32], ptr %9, i32 0, i32 %105
  %107 = load i32, ptr %106, align 4
  store i32 %107, ptr %7, align 4
  br label %113

108:                                              ; preds = %103, %84, %64, %53, %40
  br label %109

109:                                              ; preds = %108, %75
  %110 = load i32, ptr %11, align 4
  %111 = add i32 %110, 1
  store i32 %111, ptr %11, align 4
  br label %21, !llvm.loop !4

112:                                              ; preds = %21
  store i32 -1, ptr %7, align 4
  br label %113

113:                                              ; preds = %112, %104, %100
  %114 = load i32, ptr %7, align 4
  ret i32 %114
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent noinline norecurse
define void @main() #3 {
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
  %34 = alloca <3 x i32>, align 4
  %35 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !6)
  store ptr @_ZL4Code, ptr %15, align 4, !noalias !6
  store i32 0, ptr %16, align 4, !noalias !6
  store i32 0, ptr %17, align 4, !noalias !6
  store i32 1, ptr %18, align 4, !noalias !6
  store i32 0, ptr %19, align 4, !noalias !6
  store ptr @.str, ptr %20, align 4, !noalias !6
  store ptr %21, ptr %6, align 4
  %36 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %36, align 4
  %37 = load i32, ptr %16, align 4, !noalias !6
  %38 = load i32, ptr %17, align 4, !noalias !6
  %39 = load i32, ptr %18, align 4, !noalias !6
  %40 = load i32, ptr %19, align 4, !noalias !6
  %41 = load ptr, ptr %20, align 4, !noalias !6
  %42 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %38, i32 %37, i32 %39, i32 %40, ptr %41)
  store target("dx.RawBuffer", i32, 0, 0) %42, ptr %21, align 4, !noalias !6
  store ptr @_ZL4Code, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %43 = load ptr, ptr %4, align 4
  %44 = load ptr, ptr %5, align 4, !nonnull !9, !align !10
  %45 = load target("dx.RawBuffer", i32, 0, 0), ptr %44, align 4
  store target("dx.RawBuffer", i32, 0, 0) %45, ptr %43, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr @_ZL7Results, ptr %7, align 4, !noalias !11
  store i32 0, ptr %8, align 4, !noalias !11
  store i32 0, ptr %9, align 4, !noalias !11
  store i32 1, ptr %10, align 4, !noalias !11
  store i32 0, ptr %11, align 4, !noalias !11
  store ptr @.str.2, ptr %12, align 4, !noalias !11
  store i32 0, ptr %13, align 4, !noalias !11
  store ptr %14, ptr %3, align 4
  %46 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %46, align 4
  %47 = load i32, ptr %8, align 4, !noalias !11
  %48 = load i32, ptr %9, align 4, !noalias !11
  %49 = load i32, ptr %10, align 4, !noalias !11
  %50 = load i32, ptr %11, align 4, !noalias !11
  %51 = load ptr, ptr %12, align 4, !noalias !11
  %52 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %48, i32 %47, i32 %49, i32 %50, ptr %51)
  store target("dx.RawBuffer", i32, 1, 0) %52, ptr %14, align 4, !noalias !11
  %53 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !11
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %54, align 4, !noalias !11
  store ptr @_ZL7Results, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %55 = load ptr, ptr %1, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %57 = load target("dx.RawBuffer", i32, 1, 0), ptr %56, align 4
  store target("dx.RawBuffer", i32, 1, 0) %57, ptr %55, align 4
  %58 = load ptr, ptr %2, align 4, !nonnull !9, !align !10
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %58, i32 0, i32 1
  %60 = load target("dx.RawBuffer", i32, 1, 0), ptr %59, align 4
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %60, ptr %61, align 4
  %62 = call i32 @llvm.dx.thread.id(i32 0)
  %63 = insertelement <3 x i32> poison, i32 %62, i64 0
  %64 = call i32 @llvm.dx.thread.id(i32 1)
  %65 = insertelement <3 x i32> %63, i32 %64, i64 1
  %66 = call i32 @llvm.dx.thread.id(i32 2)
  %67 = insertelement <3 x i32> %65, i32 %66, i64 2
  store <3 x i32> %67, ptr %34, align 4
  %68 = load <3 x i32>, ptr %34, align 4
  %69 = extractelement <3 x i32> %68, i32 0
  %70 = mul nsw i32 %69, 5
  %71 = sub nsw i32 %70, 13
  store i32 %71, ptr %29, align 4
  call void @llvm.memset.p0.i64(ptr align 4 %30, i8 0, i64 32, i1 false)
  %72 = load i32, ptr %29, align 4
  store i32 %72, ptr %30, align 4
  %73 = getelementptr inbounds i32, ptr %30, i32 1
  %74 = getelementptr inbounds i32, ptr %30, i32 2
  %75 = getelementptr inbounds i32, ptr %30, i32 3
  %76 = getelementptr inbounds i32, ptr %30, i32 4
  %77 = getelementptr inbounds i32, ptr %30, i32 5
  %78 = getelementptr inbounds i32, ptr %30, i32 6
  %79 = getelementptr inbounds i32, ptr %30, i32 7
  store i32 0, ptr %31, align 4
  store i32 0, ptr %32, align 4
  br label %80

80:                                               ; preds = %168, %0
  %81 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %35) ]
  %82 = load i32, ptr %32, align 4
  %83 = icmp ult i32 %82, 16
  br i1 %83, label %84, label %171

84:                                               ; preds = %80
  %85 = load i32, ptr %32, align 4
  store ptr @_ZL4Code, ptr %24, align 4
  store i32 %85, ptr %25, align 4
  %86 = load ptr, ptr %24, align 4
  %87 = load target("dx.RawBuffer", i32, 0, 0), ptr %86, align 4
  %88 = load i32, ptr %25, align 4
  %89 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %87, i32 %88) [ "convergencectrl"(token %81) ]
  %90 = load i32, ptr %89, align 4
  %91 = lshr i32 %90, 8
  store i32 %91, ptr %33, align 4
  %92 = load i32, ptr %32, align 4
  store ptr @_ZL4Code, ptr %26, align 4
  store i32 %92, ptr %27, align 4
  %93 = load ptr, ptr %26, align 4
  %94 = load target("dx.RawBuffer", i32, 0, 0), ptr %93, align 4
  %95 = load i32, ptr %27, align 4
  %96 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %94, i32 %95) [ "convergencectrl"(token %81) ]
  %97 = load i32, ptr %96, align 4
  %98 = and i32 %97, 255
  switch i32 %98, label %163 [
    i32 0, label %99
    i32 3, label %104
    i32 1, label %112
    i32 2, label %123
    i32 4, label %134
    i32 5, label %143
    i32 6, label %154
  ]

99:                                               ; preds = %84
  %100 = load i32, ptr %33, align 4
  %101 = load i32, ptr %31, align 4
  %102 = add i32 %101, 1
  store i32 %102, ptr %31, align 4
  %103 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %102
  store i32 %100, ptr %103, align 4
  br label %167

104:                                              ; preds = %84
  %105 = load i32, ptr %31, align 4
  %106 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %105
  %107 = load i32, ptr %106, align 4
  %108 = sub nsw i32 0, %107
  %109 = sdiv i32 %108, 3
  %110 = load i32, ptr %31, align 4
  %111 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %110
  store i32 %109, ptr %111, align 4
  br label %112

112:                                              ; preds = %104, %84
  %113 = load i32, ptr %31, align 4
  %114 = add i32 %113, -1
  store i32 %114, ptr %31, align 4
  %115 = load i32, ptr %31, align 4
  %116 = add i32 %115, 1
  %117 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %116
  %118 = load i32, ptr %117, align 4
  %119 = load i32, ptr %31, align 4
  %120 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %119
  %121 = load i32, ptr %120, align 4
  %122 = add nsw i32 %121, %118
  store i32 %122, ptr %120, align 4
  br label %167

123:                                              ; preds = %84
  %124 = load i32, ptr %31, align 4
  %125 = add i32 %124, -1
  store i32 %125, ptr %31, align 4
  %126 = load i32, ptr %31, align 4
  %127 = add i32 %126, 1
  %128 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %127
  %129 = load i32, ptr %128, align 4
  %130 = load i32, ptr %31, align 4
  %131 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %130
  %132 = load i32, ptr %131, align 4
  %133 = mul nsw i32 %132, %129
  store i32 %133, ptr %131, align 4
  br label %167

134:                                              ; preds = %84
  %135 = load i32, ptr %31, align 4
  %136 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %135
  %137 = load i32, ptr %136, align 4
  %138 = load i32, ptr %31, align 4
  %139 = add i32 %138, 1
  %140 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %139
  store i32 %137, ptr %140, align 4
  %141 = load i32, ptr %31, align 4
  %142 = add i32 %141, 1
  store i32 %142, ptr %31, align 4
  br label %168

143:                                              ; preds = %84
  %144 = load i32, ptr %31, align 4
  %145 = add i32 %144, -1
  store i32 %145, ptr %31, align 4
  %146 = load i32, ptr %31, align 4
  %147 = add i32 %146, 1
  %148 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %147
  %149 = load i32, ptr %148, align 4
  %150 = load i32, ptr %31, align 4
  %151 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %150
  %152 = load i32, ptr %151, align 4
  %153 = srem i32 %152, %149
  store i32 %153, ptr %151, align 4
  br label %167

154:                                              ; preds = %84
  %155 = load i32, ptr %31, align 4
  %156 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %155
  %157 = load i32, ptr %156, align 4
  %158 = icmp eq i32 %157, 0
  br i1 %158, label %159, label %162

159:                                              ; preds = %154
  %160 = load i32, ptr %33, align 4
  %161 = sub nsw i32 0, %160
  store i32 %161, ptr %28, align 4
  br label %172

162:                                              ; preds = %154
  br label %167

163:                                              ; preds = %84
  %164 = load i32, ptr %31, align 4
  %165 = getelementptr inbounds nuw [8 x i32], ptr %30, i32 0, i32 %164
  %166 = load i32, ptr %165, align 4
  store i32 %166, ptr %28, align 4
  br label %172

167:                                              ; preds = %162, %143, %123, %112, %99
  br label %168

168:                                              ; preds = %167, %134
  %169 = load i32, ptr %32, align 4
  %170 = add i32 %169, 1
  store i32 %170, ptr %32, align 4
  br label %80, !llvm.loop !4

171:                                              ; preds = %80
  store i32 -1, ptr %28, align 4
  br label %172

172:                                              ; preds = %159, %163, %171
  %173 = load i32, ptr %28, align 4
  %174 = load <3 x i32>, ptr %34, align 4
  %175 = extractelement <3 x i32> %174, i32 0
  store ptr @_ZL7Results, ptr %22, align 4
  store i32 %175, ptr %23, align 4
  %176 = load ptr, ptr %22, align 4
  %177 = load target("dx.RawBuffer", i32, 1, 0), ptr %176, align 4
  %178 = load i32, ptr %23, align 4
  %179 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %177, i32 %178) [ "convergencectrl"(token %35) ]
  store i32 %173, ptr %179, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #3 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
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
