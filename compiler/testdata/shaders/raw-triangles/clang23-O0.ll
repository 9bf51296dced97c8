; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::RWByteAddressBuffer" = type { target("dx.RawBuffer", i8, 1, 0) }

@_ZL7Indices = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"Indices\00", align 1
@_ZL8Vertices = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"Vertices\00", align 1
@_ZL5Faces = internal global %"class.hlsl::RWByteAddressBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Faces\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef <3 x i32> @_Z7cornersj(i32 noundef %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca <3 x i32>, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca <2 x i32>, align 4
  store i32 %0, ptr %6, align 4
  %9 = load i32, ptr %6, align 4
  %10 = mul i32 %9, 6
  store i32 %10, ptr %7, align 4
  %11 = load i32, ptr %7, align 4
  %12 = and i32 %11, -4
  store ptr @_ZL7Indices, ptr %2, align 4
  store i32 %12, ptr %3, align 4
  %13 = load ptr, ptr %2, align 4
  %14 = load target("dx.RawBuffer", i8, 0, 0), ptr %13, align 4
  %15 = load i32, ptr %3, align 4
  %16 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %14, i32 %15) [ "convergencectrl"(token %4) ]
  %17 = load <2 x i32>, ptr %16, align 4
  store <2 x i32> %17, ptr %8, align 4
  %18 = load i32, ptr %7, align 4
  %19 = and i32 %18, 2
  %20 = icmp ne i32 %19, 0
  br i1 %20, label %21, label %34

21:                                               ; preds = %1
  %22 = load <2 x i32>, ptr %8, align 4
  %23 = extractelement <2 x i32> %22, i32 0
  %24 = lshr i32 %23, 16
  %25 = insertelement <3 x i32> poison, i32 %24, i32 0
  %26 = load <2 x i32>, ptr %8, align 4
  %27 = extractelement <2 x i32> %26, i32 1
  %28 = and i32 %27, 65535
  %29 = insertelement <3 x i32> %25, i32 %28, i32 1
  %30 = load <2 x i32>, ptr %8, align 4
  %31 = extractelement <2 x i32> %30, i32 1
  %32 = lshr i32 %31, 16
  %33 = insertelement <3 x i32> %29, i32 %32, i32 2
  store <3 x i32> %33, ptr %5, align 4
  br label %47

34:                                               ; preds = %1
  %35 = load <2 x i32>, ptr %8, align 4
  %36 = extractelement <2 x i32> %35, i32 0
  %37 = and i32 %36, 65535
  %38 = insertelement <3 x i32> poison, i32 %37, i32 0
  %39 = load <2 x i32>, ptr %8, align 4
  %40 = extractelement <2 x i32> %39, i32 0
  %41 = lshr i32 %40, 16
  %42 = insertelement <3 x i32> %38, i32 %41, i32 1
  %43 = load <2 x i32>, ptr %8, align 4
  %44 = extractelement <2 x i32> %43, i32 1
  %45 = and i32 %44, 65535
  %46 = insertelement <3 x i32> %42, i32 %45, i32 2
  store <3 x i32> %46, ptr %5, align 4
  br label %47

47:                                               ; preds = %34, %21
  %48 = load <3 x i32>, ptr %5, align 4
  ret <3 x i32> %48
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <3 x float> @_Z8positionj(i32 noundef %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca i32, align 4
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca i32, align 4
  store i32 %0, ptr %5, align 4
  %6 = load i32, ptr %5, align 4
  %7 = mul i32 %6, 20
  %8 = add i32 %7, 8
  store ptr @_ZL8Vertices, ptr %2, align 4
  store i32 %8, ptr %3, align 4
  %9 = load ptr, ptr %2, align 4
  %10 = load target("dx.RawBuffer", i8, 0, 0), ptr %9, align 4
  %11 = load i32, ptr %3, align 4
  %12 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %10, i32 %11) [ "convergencectrl"(token %4) ]
  %13 = load <3 x float>, ptr %12, align 4
  ret <3 x float> %13
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca ptr, align 4
  %12 = alloca %"class.hlsl::RWByteAddressBuffer", align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca ptr, align 4
  %18 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %25 = alloca <3 x float>, align 4
  %26 = alloca <3 x float>, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca <4 x float>, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca <3 x i32>, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca <2 x i32>, align 4
  %45 = alloca <3 x i32>, align 4
  %46 = alloca <3 x i32>, align 4
  %47 = alloca <3 x float>, align 4
  %48 = alloca <3 x float>, align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca <3 x float>, align 4
  %51 = alloca <3 x float>, align 4
  %52 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store i32 0, ptr %19, align 4, !noalias !4
  store i32 0, ptr %20, align 4, !noalias !4
  store i32 1, ptr %21, align 4, !noalias !4
  store i32 0, ptr %22, align 4, !noalias !4
  store ptr @.str, ptr %23, align 4, !noalias !4
  %53 = load i32, ptr %19, align 4, !noalias !4
  %54 = load i32, ptr %20, align 4, !noalias !4
  %55 = load i32, ptr %21, align 4, !noalias !4
  %56 = load i32, ptr %22, align 4, !noalias !4
  %57 = load ptr, ptr %23, align 4, !noalias !4
  %58 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %54, i32 %53, i32 %55, i32 %56, ptr %57)
  store target("dx.RawBuffer", i8, 0, 0) %58, ptr %24, align 4, !noalias !4
  store ptr @_ZL7Indices, ptr %3, align 4
  store ptr %24, ptr %4, align 4
  %59 = load ptr, ptr %3, align 4
  %60 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %61 = load target("dx.RawBuffer", i8, 0, 0), ptr %60, align 4
  store target("dx.RawBuffer", i8, 0, 0) %61, ptr %59, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 1, ptr %13, align 4, !noalias !9
  store i32 0, ptr %14, align 4, !noalias !9
  store i32 1, ptr %15, align 4, !noalias !9
  store i32 0, ptr %16, align 4, !noalias !9
  store ptr @.str.2, ptr %17, align 4, !noalias !9
  %62 = load i32, ptr %13, align 4, !noalias !9
  %63 = load i32, ptr %14, align 4, !noalias !9
  %64 = load i32, ptr %15, align 4, !noalias !9
  %65 = load i32, ptr %16, align 4, !noalias !9
  %66 = load ptr, ptr %17, align 4, !noalias !9
  %67 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %63, i32 %62, i32 %64, i32 %65, ptr %66)
  store target("dx.RawBuffer", i8, 0, 0) %67, ptr %18, align 4, !noalias !9
  store ptr @_ZL8Vertices, ptr %5, align 4
  store ptr %18, ptr %6, align 4
  %68 = load ptr, ptr %5, align 4
  %69 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %70 = load target("dx.RawBuffer", i8, 0, 0), ptr %69, align 4
  store target("dx.RawBuffer", i8, 0, 0) %70, ptr %68, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %7, align 4, !noalias !12
  store i32 0, ptr %8, align 4, !noalias !12
  store i32 1, ptr %9, align 4, !noalias !12
  store i32 0, ptr %10, align 4, !noalias !12
  store ptr @.str.4, ptr %11, align 4, !noalias !12
  %71 = load i32, ptr %7, align 4, !noalias !12
  %72 = load i32, ptr %8, align 4, !noalias !12
  %73 = load i32, ptr %9, align 4, !noalias !12
  %74 = load i32, ptr %10, align 4, !noalias !12
  %75 = load ptr, ptr %11, align 4, !noalias !12
  %76 = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 %72, i32 %71, i32 %73, i32 %74, ptr %75)
  store target("dx.RawBuffer", i8, 1, 0) %76, ptr %12, align 4, !noalias !12
  store ptr @_ZL5Faces, ptr %1, align 4
  store ptr %12, ptr %2, align 4
  %77 = load ptr, ptr %1, align 4
  %78 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %79 = load target("dx.RawBuffer", i8, 1, 0), ptr %78, align 4
  store target("dx.RawBuffer", i8, 1, 0) %79, ptr %77, align 4
  %80 = call i32 @llvm.dx.thread.id(i32 0)
  %81 = insertelement <3 x i32> poison, i32 %80, i64 0
  %82 = call i32 @llvm.dx.thread.id(i32 1)
  %83 = insertelement <3 x i32> %81, i32 %82, i64 1
  %84 = call i32 @llvm.dx.thread.id(i32 2)
  %85 = insertelement <3 x i32> %83, i32 %84, i64 2
  store <3 x i32> %85, ptr %45, align 4
  %86 = load <3 x i32>, ptr %45, align 4
  %87 = extractelement <3 x i32> %86, i32 0
  store i32 %87, ptr %42, align 4
  %88 = load i32, ptr %42, align 4
  %89 = mul i32 %88, 6
  store i32 %89, ptr %43, align 4
  %90 = load i32, ptr %43, align 4
  %91 = and i32 %90, -4
  store ptr @_ZL7Indices, ptr %39, align 4
  store i32 %91, ptr %40, align 4
  %92 = load ptr, ptr %39, align 4
  %93 = load target("dx.RawBuffer", i8, 0, 0), ptr %92, align 4
  %94 = load i32, ptr %40, align 4
  %95 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %93, i32 %94) [ "convergencectrl"(token %52) ]
  %96 = load <2 x i32>, ptr %95, align 4
  store <2 x i32> %96, ptr %44, align 4
  %97 = load i32, ptr %43, align 4
  %98 = and i32 %97, 2
  %99 = icmp ne i32 %98, 0
  br i1 %99, label %100, label %113

100:                                              ; preds = %0
  %101 = load <2 x i32>, ptr %44, align 4
  %102 = extractelement <2 x i32> %101, i32 0
  %103 = lshr i32 %102, 16
  %104 = insertelement <3 x i32> poison, i32 %103, i32 0
  %105 = load <2 x i32>, ptr %44, align 4
  %106 = extractelement <2 x i32> %105, i32 1
  %107 = and i32 %106, 65535
  %108 = insertelement <3 x i32> %104, i32 %107, i32 1
  %109 = load <2 x i32>, ptr %44, align 4
  %110 = extractelement <2 x i32> %109, i32 1
  %111 = lshr i32 %110, 16
  %112 = insertelement <3 x i32> %108, i32 %111, i32 2
  store <3 x i32> %112, ptr %41, align 4
  br label %126

113:                                              ; preds = %0
  %114 = load <2 x i32>, ptr %44, align 4
  %115 = extractelement <2 x i32> %114, i32 0
  %116 = and i32 %115, 65535
  %117 = insertelement <3 x i32> poison, i32 %116, i32 0
  %118 = load <2 x i32>, ptr %44, align 4
  %119 = extractelement <2 x i32> %118, i32 0
  %120 = lshr i32 %119, 16
  %121 = insertelement <3 x i32> %117, i32 %120, i32 1
  %122 = load <2 x i32>, ptr %44, align 4
  %123 = extractelement <2 x i32> %122, i32 1
  %124 = and i32 %123, 65535
  %125 = insertelement <3 x i32> %121, i32 %124, i32 2
  store <3 x i32> %125, ptr %41, align 4
  br label %126

126:                                              ; preds = %100, %113
  %127 = load <3 x i32>, ptr %41, align 4
  store <3 x i32> %127, ptr %46, align 4
  %128 = load <3 x i32>, ptr %46, align 4
  %129 = extractelement <3 x i32> %128, i32 0
  store i32 %129, ptr %36, align 4
  %130 = load i32, ptr %36, align 4
  %131 = mul i32 %130, 20
  %132 = add i32 %131, 8
  store ptr @_ZL8Vertices, ptr %34, align 4
  store i32 %132, ptr %35, align 4
  %133 = load ptr, ptr %34, align 4
  %134 = load target("dx.RawBuffer", i8, 0, 0), ptr %133, align 4
  %135 = load i32, ptr %35, align 4
  %136 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %134, i32 %135) [ "convergencectrl"(token %52) ]
  %137 = load <3 x float>, ptr %136, align 4
  store <3 x float> %137, ptr %47, align 4
  %138 = load <3 x i32>, ptr %46, align 4
  %139 = extractelement <3 x i32> %138, i32 1
  store i32 %139, ptr %37, align 4
  %140 = load i32, ptr %37, align 4
  %141 = mul i32 %140, 20
  %142 = add i32 %141, 8
  store ptr @_ZL8Vertices, ptr %32, align 4
  store i32 %142, ptr %33, align 4
  %143 = load ptr, ptr %32, align 4
  %144 = load target("dx.RawBuffer", i8, 0, 0), ptr %143, align 4
  %145 = load i32, ptr %33, align 4
  %146 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %144, i32 %145) [ "convergencectrl"(token %52) ]
  %147 = load <3 x float>, ptr %146, align 4
  %148 = load <3 x float>, ptr %47, align 4
  %149 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %147, %148
  %150 = load <3 x i32>, ptr %46, align 4
  %151 = extractelement <3 x i32> %150, i32 2
  store i32 %151, ptr %38, align 4
  %152 = load i32, ptr %38, align 4
  %153 = mul i32 %152, 20
  %154 = add i32 %153, 8
  store ptr @_ZL8Vertices, ptr %30, align 4
  store i32 %154, ptr %31, align 4
  %155 = load ptr, ptr %30, align 4
  %156 = load target("dx.RawBuffer", i8, 0, 0), ptr %155, align 4
  %157 = load i32, ptr %31, align 4
  %158 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %156, i32 %157) [ "convergencectrl"(token %52) ]
  %159 = load <3 x float>, ptr %158, align 4
  %160 = load <3 x float>, ptr %47, align 4
  %161 = fsub reassoc nnan ninf nsz arcp afn <3 x float> %159, %160
  %162 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.cross.v3f32(<3 x float> %149, <3 x float> %161)
  store <3 x float> %162, ptr %48, align 4
  %163 = load <3 x i32>, ptr %45, align 4
  %164 = extractelement <3 x i32> %163, i32 0
  %165 = mul i32 %164, 16
  %166 = load <3 x float>, ptr %48, align 4
  store <3 x float> %166, ptr %26, align 4
  %167 = load <3 x float>, ptr %26, align 4
  store <3 x float> %167, ptr %25, align 4
  %168 = load <3 x float>, ptr %25, align 4
  %169 = load <3 x float>, ptr %25, align 4
  %170 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %168, <3 x float> %169)
  %171 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %170)
  %172 = fmul reassoc nnan ninf nsz arcp afn float 5.000000e-01, %171
  %173 = load <3 x float>, ptr %48, align 4
  %174 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %173)
  store <3 x float> %174, ptr %49, align 4
  %175 = load <3 x float>, ptr %49, align 4
  %176 = extractelement <3 x float> %175, i64 0
  %177 = insertelement <4 x float> poison, float %176, i32 0
  %178 = load <3 x float>, ptr %48, align 4
  %179 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %178)
  store <3 x float> %179, ptr %50, align 4
  %180 = load <3 x float>, ptr %50, align 4
  %181 = extractelement <3 x float> %180, i64 1
  %182 = insertelement <4 x float> %177, float %181, i32 1
  %183 = load <3 x float>, ptr %48, align 4
  %184 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.normalize.v3f32(<3 x float> %183)
  store <3 x float> %184, ptr %51, align 4
  %185 = load <3 x float>, ptr %51, align 4
  %186 = extractelement <3 x float> %185, i64 2
  %187 = insertelement <4 x float> %182, float %186, i32 2
  %188 = insertelement <4 x float> %187, float %172, i32 3
  store ptr @_ZL5Faces, ptr %27, align 4
  store i32 %165, ptr %28, align 4
  store <4 x float> %188, ptr %29, align 4
  %189 = load ptr, ptr %27, align 4
  %190 = load <4 x float>, ptr %29, align 4
  %191 = load target("dx.RawBuffer", i8, 1, 0), ptr %189, align 4
  %192 = load i32, ptr %28, align 4
  %193 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %191, i32 %192) [ "convergencectrl"(token %52) ]
  store <4 x float> %190, ptr %193, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.cross.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.normalize.v3f32(<3 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="3,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc"}
