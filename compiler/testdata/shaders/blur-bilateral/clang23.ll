; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Color\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Depth\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Result\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = tail call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %2), !noalias !8
  %9 = extractelement <2 x i32> %8, i64 0
  %10 = extractelement <2 x i32> %8, i64 1
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_0_0_0_2t.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %7) [ "convergencectrl"(token %1) ]
  %12 = load float, ptr %11, align 4, !tbaa !12
  %13 = add <2 x i32> %7, splat (i32 -1)
  %14 = ashr <2 x i32> %13, splat (i32 31)
  %15 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %14)
  %16 = xor i1 %15, true
  %17 = icmp slt <2 x i32> %13, %8
  %18 = extractelement <2 x i1> %17, i64 0
  %19 = select i1 %16, i1 %18, i1 false
  %20 = icmp slt <2 x i32> %13, %8
  %21 = extractelement <2 x i1> %20, i64 1
  %22 = select i1 %19, i1 %21, i1 false
  br i1 %22, label %23, label %31

23:                                               ; preds = %0
  %24 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %13, i32 0, <2 x i32> zeroinitializer)
  %25 = fsub reassoc nnan ninf nsz arcp afn float %24, %12
  %26 = fmul reassoc nnan ninf nsz arcp afn float %25, -2.000000e+00
  %27 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %26, float %25, float -1.000000e+00)
  %28 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %27)
  %29 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %13, i32 0, <2 x i32> zeroinitializer)
  %30 = fmul reassoc nnan ninf nsz arcp afn float %28, %29
  br label %31

31:                                               ; preds = %23, %0
  %32 = phi nsz float [ %28, %23 ], [ 0.000000e+00, %0 ]
  %33 = phi nsz float [ %30, %23 ], [ 0.000000e+00, %0 ]
  %34 = add <2 x i32> %7, <i32 0, i32 -1>
  %35 = ashr <2 x i32> %34, splat (i32 31)
  %36 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %35)
  %37 = xor i1 %36, true
  %38 = icmp slt i32 %4, %9
  %39 = select i1 %37, i1 %38, i1 false
  %40 = icmp slt <2 x i32> %34, %8
  %41 = extractelement <2 x i1> %40, i64 1
  %42 = select i1 %39, i1 %41, i1 false
  br i1 %42, label %43, label %52

43:                                               ; preds = %31
  %44 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %34, i32 0, <2 x i32> zeroinitializer)
  %45 = fsub reassoc nnan ninf nsz arcp afn float %44, %12
  %46 = fmul reassoc nnan ninf nsz arcp afn float %45, -2.000000e+00
  %47 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %46, float %45, float -5.000000e-01)
  %48 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %47)
  %49 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %34, i32 0, <2 x i32> zeroinitializer)
  %50 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %48, float %49, float %33)
  %51 = fadd reassoc nnan ninf nsz arcp afn float %48, %32
  br label %52

52:                                               ; preds = %43, %31
  %53 = phi nsz float [ %51, %43 ], [ %32, %31 ]
  %54 = phi nsz float [ %50, %43 ], [ %33, %31 ]
  %55 = add <2 x i32> %7, <i32 1, i32 -1>
  %56 = ashr <2 x i32> %55, splat (i32 31)
  %57 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %56)
  %58 = xor i1 %57, true
  %59 = icmp slt <2 x i32> %55, %8
  %60 = extractelement <2 x i1> %59, i64 0
  %61 = select i1 %58, i1 %60, i1 false
  %62 = icmp slt <2 x i32> %55, %8
  %63 = extractelement <2 x i1> %62, i64 1
  %64 = select i1 %61, i1 %63, i1 false
  br i1 %64, label %65, label %74

65:                                               ; preds = %52
  %66 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %55, i32 0, <2 x i32> zeroinitializer)
  %67 = fsub reassoc nnan ninf nsz arcp afn float %66, %12
  %68 = fmul reassoc nnan ninf nsz arcp afn float %67, -2.000000e+00
  %69 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %68, float %67, float -1.000000e+00)
  %70 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %69)
  %71 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %55, i32 0, <2 x i32> zeroinitializer)
  %72 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %70, float %71, float %54)
  %73 = fadd reassoc nnan ninf nsz arcp afn float %70, %53
  br label %74

74:                                               ; preds = %65, %52
  %75 = phi nsz float [ %73, %65 ], [ %53, %52 ]
  %76 = phi nsz float [ %72, %65 ], [ %54, %52 ]
  %77 = add <2 x i32> %7, <i32 -1, i32 0>
  %78 = ashr <2 x i32> %77, splat (i32 31)
  %79 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %78)
  %80 = xor i1 %79, true
  %81 = icmp slt <2 x i32> %77, %8
  %82 = extractelement <2 x i1> %81, i64 0
  %83 = select i1 %80, i1 %82, i1 false
  %84 = icmp slt i32 %6, %10
  %85 = select i1 %83, i1 %84, i1 false
  br i1 %85, label %86, label %95

86:                                               ; preds = %74
  %87 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %77, i32 0, <2 x i32> zeroinitializer)
  %88 = fsub reassoc nnan ninf nsz arcp afn float %87, %12
  %89 = fmul reassoc nnan ninf nsz arcp afn float %88, -2.000000e+00
  %90 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %89, float %88, float -5.000000e-01)
  %91 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %90)
  %92 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %77, i32 0, <2 x i32> zeroinitializer)
  %93 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %91, float %92, float %76)
  %94 = fadd reassoc nnan ninf nsz arcp afn float %91, %75
  br label %95

95:                                               ; preds = %86, %74
  %96 = phi nsz float [ %94, %86 ], [ %75, %74 ]
  %97 = phi nsz float [ %93, %86 ], [ %76, %74 ]
  %98 = ashr <2 x i32> %7, splat (i32 31)
  %99 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %98)
  %100 = xor i1 %99, true
  %101 = icmp slt i32 %4, %9
  %102 = select i1 %100, i1 %101, i1 false
  %103 = icmp slt i32 %6, %10
  %104 = select i1 %102, i1 %103, i1 false
  br i1 %104, label %105, label %114

105:                                              ; preds = %95
  %106 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %7, i32 0, <2 x i32> zeroinitializer)
  %107 = fsub reassoc nnan ninf nsz arcp afn float %106, %12
  %108 = fmul reassoc nnan ninf nsz arcp afn float %107, %107
  %109 = fmul reassoc nnan ninf nsz arcp afn float %108, -2.000000e+00
  %110 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %109)
  %111 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %7, i32 0, <2 x i32> zeroinitializer)
  %112 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %110, float %111, float %97)
  %113 = fadd reassoc nnan ninf nsz arcp afn float %110, %96
  br label %114

114:                                              ; preds = %105, %95
  %115 = phi nsz float [ %113, %105 ], [ %96, %95 ]
  %116 = phi nsz float [ %112, %105 ], [ %97, %95 ]
  %117 = add <2 x i32> %7, <i32 1, i32 0>
  %118 = ashr <2 x i32> %117, splat (i32 31)
  %119 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %118)
  %120 = xor i1 %119, true
  %121 = icmp slt <2 x i32> %117, %8
  %122 = extractelement <2 x i1> %121, i64 0
  %123 = select i1 %120, i1 %122, i1 false
  %124 = icmp slt i32 %6, %10
  %125 = select i1 %123, i1 %124, i1 false
  br i1 %125, label %126, label %135

126:                                              ; preds = %114
  %127 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %117, i32 0, <2 x i32> zeroinitializer)
  %128 = fsub reassoc nnan ninf nsz arcp afn float %127, %12
  %129 = fmul reassoc nnan ninf nsz arcp afn float %128, -2.000000e+00
  %130 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %129, float %128, float -5.000000e-01)
  %131 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %130)
  %132 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %117, i32 0, <2 x i32> zeroinitializer)
  %133 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %131, float %132, float %116)
  %134 = fadd reassoc nnan ninf nsz arcp afn float %131, %115
  br label %135

135:                                              ; preds = %126, %114
  %136 = phi nsz float [ %134, %126 ], [ %115, %114 ]
  %137 = phi nsz float [ %133, %126 ], [ %116, %114 ]
  %138 = add <2 x i32> %7, <i32 -1, i32 1>
  %139 = ashr <2 x i32> %138, splat (i32 31)
  %140 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %139)
  %141 = xor i1 %140, true
  %142 = icmp slt <2 x i32> %138, %8
  %143 = extractelement <2 x i1> %142, i64 0
  %144 = select i1 %141, i1 %143, i1 false
  %145 = icmp slt <2 x i32> %138, %8
  %146 = extractelement <2 x i1> %145, i64 1
  %147 = select i1 %144, i1 %146, i1 false
  br i1 %147, label %148, label %157

148:                                              ; preds = %135
  %149 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %138, i32 0, <2 x i32> zeroinitializer)
  %150 = fsub reassoc nnan ninf nsz arcp afn float %149, %12
  %151 = fmul reassoc nnan ninf nsz arcp afn float %150, -2.000000e+00
  %152 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %151, float %150, float -1.000000e+00)
  %153 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %152)
  %154 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %138, i32 0, <2 x i32> zeroinitializer)
  %155 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %153, float %154, float %137)
  %156 = fadd reassoc nnan ninf nsz arcp afn float %153, %136
  br label %157

157:                                              ; preds = %148, %135
  %158 = phi nsz float [ %156, %148 ], [ %136, %135 ]
  %159 = phi nsz float [ %155, %148 ], [ %137, %135 ]
  %160 = add <2 x i32> %7, <i32 0, i32 1>
  %161 = ashr <2 x i32> %160, splat (i32 31)
  %162 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %161)
  %163 = xor i1 %162, true
  %164 = icmp slt i32 %4, %9
  %165 = select i1 %163, i1 %164, i1 false
  %166 = icmp slt <2 x i32> %160, %8
  %167 = extractelement <2 x i1> %166, i64 1
  %168 = select i1 %165, i1 %167, i1 false
  br i1 %168, label %169, label %178

169:                                              ; preds = %157
  %170 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %160, i32 0, <2 x i32> zeroinitializer)
  %171 = fsub reassoc nnan ninf nsz arcp afn float %170, %12
  %172 = fmul reassoc nnan ninf nsz arcp afn float %171, -2.000000e+00
  %173 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %172, float %171, float -5.000000e-01)
  %174 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %173)
  %175 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %160, i32 0, <2 x i32> zeroinitializer)
  %176 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %174, float %175, float %159)
  %177 = fadd reassoc nnan ninf nsz arcp afn float %174, %158
  br label %178

178:                                              ; preds = %169, %157
  %179 = phi nsz float [ %177, %169 ], [ %158, %157 ]
  %180 = phi nsz float [ %176, %169 ], [ %159, %157 ]
  %181 = add <2 x i32> %7, splat (i32 1)
  %182 = ashr <2 x i32> %181, splat (i32 31)
  %183 = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %182)
  %184 = xor i1 %183, true
  %185 = icmp slt <2 x i32> %181, %8
  %186 = extractelement <2 x i1> %185, i64 0
  %187 = select i1 %184, i1 %186, i1 false
  %188 = icmp slt <2 x i32> %181, %8
  %189 = extractelement <2 x i1> %188, i64 1
  %190 = select i1 %187, i1 %189, i1 false
  br i1 %190, label %191, label %200

191:                                              ; preds = %178
  %192 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %3, <2 x i32> %181, i32 0, <2 x i32> zeroinitializer)
  %193 = fsub reassoc nnan ninf nsz arcp afn float %192, %12
  %194 = fmul reassoc nnan ninf nsz arcp afn float %193, -2.000000e+00
  %195 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %194, float %193, float -1.000000e+00)
  %196 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp.f32(float %195)
  %197 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, <2 x i32> %181, i32 0, <2 x i32> zeroinitializer)
  %198 = tail call reassoc nnan ninf nsz arcp afn float @llvm.fmuladd.f32(float %196, float %197, float %180)
  %199 = fadd reassoc nnan ninf nsz arcp afn float %196, %179
  br label %200

200:                                              ; preds = %191, %178
  %201 = phi nsz float [ %199, %191 ], [ %179, %178 ]
  %202 = phi nsz float [ %198, %191 ], [ %180, %178 ]
  %203 = tail call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %204 = fdiv reassoc nnan ninf nsz arcp afn float %202, %201
  %205 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2) %203, <2 x i32> %7) [ "convergencectrl"(token %1) ]
  store float %204, ptr %205, align 4, !tbaa !12
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v2i32(<2 x i32>) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp.f32(float) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2)) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_0_0_0_2t.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_f32_1_0_0_2t.v2i32(target("dx.Texture", float, 1, 0, 0, 2), <2 x i32>) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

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
!8 = !{!9, !11}
!9 = distinct !{!9, !10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_"}
!11 = distinct !{!11, !10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 1"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !6, i64 0}
