; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Light, 0, 0) }
%struct.Light = type { <2 x float>, float, float }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL6Lights = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Lights\00", align 1
@_ZL5Lists = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Lists\00", align 1
@Touching = external hidden addrspace(3) global i32, align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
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
  %22 = alloca <2 x float>, align 4
  %23 = alloca ptr, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca <2 x float>, align 4
  %28 = alloca <2 x float>, align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca <3 x i32>, align 4
  %32 = alloca i32, align 4
  %33 = alloca %struct.Light, align 1
  %34 = alloca <2 x float>, align 4
  %35 = alloca <2 x float>, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Lights, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %40 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", %struct.Light, 0, 0) poison, ptr %40, align 4
  %41 = load i32, ptr %16, align 4, !noalias !4
  %42 = load i32, ptr %17, align 4, !noalias !4
  %43 = load i32, ptr %18, align 4, !noalias !4
  %44 = load i32, ptr %19, align 4, !noalias !4
  %45 = load ptr, ptr %20, align 4, !noalias !4
  %46 = call target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32 %42, i32 %41, i32 %43, i32 %44, ptr %45)
  store target("dx.RawBuffer", %struct.Light, 0, 0) %46, ptr %21, align 4, !noalias !4
  store ptr @_ZL6Lights, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %47 = load ptr, ptr %4, align 4
  %48 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %49 = load target("dx.RawBuffer", %struct.Light, 0, 0), ptr %48, align 4
  store target("dx.RawBuffer", %struct.Light, 0, 0) %49, ptr %47, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Lists, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %50 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %50, align 4
  %51 = load i32, ptr %8, align 4, !noalias !9
  %52 = load i32, ptr %9, align 4, !noalias !9
  %53 = load i32, ptr %10, align 4, !noalias !9
  %54 = load i32, ptr %11, align 4, !noalias !9
  %55 = load ptr, ptr %12, align 4, !noalias !9
  %56 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %52, i32 %51, i32 %53, i32 %54, ptr %55)
  store target("dx.RawBuffer", i32, 1, 0) %56, ptr %14, align 4, !noalias !9
  %57 = load target("dx.RawBuffer", i32, 1, 0), ptr %14, align 4, !noalias !9
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %57, ptr %58, align 4, !noalias !9
  store ptr @_ZL5Lists, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %59 = load ptr, ptr %1, align 4
  %60 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %61 = load target("dx.RawBuffer", i32, 1, 0), ptr %60, align 4
  store target("dx.RawBuffer", i32, 1, 0) %61, ptr %59, align 4
  %62 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %63 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %62, i32 0, i32 1
  %64 = load target("dx.RawBuffer", i32, 1, 0), ptr %63, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %59, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %64, ptr %65, align 4
  %66 = call i32 @llvm.dx.group.id(i32 0)
  %67 = insertelement <3 x i32> poison, i32 %66, i64 0
  %68 = call i32 @llvm.dx.group.id(i32 1)
  %69 = insertelement <3 x i32> %67, i32 %68, i64 1
  %70 = call i32 @llvm.dx.group.id(i32 2)
  %71 = insertelement <3 x i32> %69, i32 %70, i64 2
  %72 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %71, ptr %31, align 4
  store i32 %72, ptr %32, align 4
  %73 = load i32, ptr %32, align 4
  %74 = icmp eq i32 %73, 0
  br i1 %74, label %75, label %76

75:                                               ; preds = %0
  store i32 0, ptr addrspace(3) @Touching, align 4
  br label %76

76:                                               ; preds = %75, %0
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %39) ]
  %77 = load i32, ptr %32, align 4
  store ptr @_ZL6Lights, ptr %29, align 4
  store i32 %77, ptr %30, align 4
  %78 = load ptr, ptr %29, align 4
  %79 = load target("dx.RawBuffer", %struct.Light, 0, 0), ptr %78, align 4
  %80 = load i32, ptr %30, align 4
  %81 = call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t.i32(target("dx.RawBuffer", %struct.Light, 0, 0) %79, i32 %80) [ "convergencectrl"(token %39) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %33, ptr align 1 %81, i32 16, i1 false)
  %82 = load <3 x i32>, ptr %31, align 4
  %83 = shufflevector <3 x i32> %82, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %84 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %83 to <2 x float>
  %85 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %84, splat (float 4.000000e+00)
  store <2 x float> %85, ptr %34, align 4
  %86 = load <2 x float>, ptr %33, align 1
  %87 = load <2 x float>, ptr %34, align 4
  %88 = load <2 x float>, ptr %34, align 4
  %89 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %88, splat (float 4.000000e+00)
  %90 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.nclamp.v2f32(<2 x float> %86, <2 x float> %87, <2 x float> %89)
  store <2 x float> %90, ptr %35, align 4
  %91 = getelementptr inbounds nuw %struct.Light, ptr %33, i32 0, i32 2
  %92 = load float, ptr %91, align 1
  %93 = fcmp reassoc nnan ninf nsz arcp afn ogt float %92, 1.005000e+00
  br i1 %93, label %94, label %113

94:                                               ; preds = %76
  %95 = load <2 x float>, ptr %35, align 4
  %96 = load <2 x float>, ptr %33, align 1
  store <2 x float> %95, ptr %27, align 4
  store <2 x float> %96, ptr %28, align 4
  %97 = load <2 x float>, ptr %27, align 4
  %98 = load <2 x float>, ptr %28, align 4
  %99 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %97, %98
  store <2 x float> %99, ptr %22, align 4
  %100 = load <2 x float>, ptr %22, align 4
  %101 = load <2 x float>, ptr %22, align 4
  %102 = call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v2f32(<2 x float> %100, <2 x float> %101)
  %103 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.sqrt.f32(float %102)
  %104 = getelementptr inbounds nuw %struct.Light, ptr %33, i32 0, i32 1
  %105 = load float, ptr %104, align 1
  %106 = fmul reassoc nnan ninf nsz arcp afn float %105, 3.000000e-01
  %107 = fcmp reassoc nnan ninf nsz arcp afn olt float %103, %106
  br i1 %107, label %108, label %113

108:                                              ; preds = %94
  %109 = load i32, ptr %32, align 4
  %110 = and i32 %109, 31
  %111 = shl i32 1, %110
  %112 = call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) @Touching, i32 %111)
  br label %113

113:                                              ; preds = %108, %94, %76
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %39) ]
  %114 = load i32, ptr %32, align 4
  %115 = icmp ne i32 %114, 0
  br i1 %115, label %116, label %117

116:                                              ; preds = %113
  br label %157

117:                                              ; preds = %113
  %118 = load <3 x i32>, ptr %31, align 4
  %119 = extractelement <3 x i32> %118, i32 1
  %120 = mul i32 %119, 2
  %121 = load <3 x i32>, ptr %31, align 4
  %122 = extractelement <3 x i32> %121, i32 0
  %123 = add i32 %120, %122
  %124 = mul i32 %123, 8
  store i32 %124, ptr %36, align 4
  store i32 0, ptr %37, align 4
  %125 = load i32, ptr addrspace(3) @Touching, align 4
  store i32 %125, ptr %38, align 4
  br label %126

126:                                              ; preds = %135, %117
  %127 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %39) ]
  %128 = load i32, ptr %38, align 4
  %129 = icmp ne i32 %128, 0
  br i1 %129, label %130, label %133

130:                                              ; preds = %126
  %131 = load i32, ptr %37, align 4
  %132 = icmp ult i32 %131, 7
  br label %133

133:                                              ; preds = %130, %126
  %134 = phi i1 [ false, %126 ], [ %132, %130 ]
  br i1 %134, label %135, label %150

135:                                              ; preds = %133
  %136 = load i32, ptr %38, align 4
  %137 = call i32 @llvm.dx.firstbitlow.i32(i32 %136)
  %138 = load i32, ptr %36, align 4
  %139 = load i32, ptr %37, align 4
  %140 = add i32 %139, 1
  store i32 %140, ptr %37, align 4
  %141 = add i32 %138, %140
  store ptr @_ZL5Lists, ptr %25, align 4
  store i32 %141, ptr %26, align 4
  %142 = load ptr, ptr %25, align 4
  %143 = load target("dx.RawBuffer", i32, 1, 0), ptr %142, align 4
  %144 = load i32, ptr %26, align 4
  %145 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %143, i32 %144) [ "convergencectrl"(token %127) ]
  store i32 %137, ptr %145, align 4
  %146 = load i32, ptr %38, align 4
  %147 = sub i32 %146, 1
  %148 = load i32, ptr %38, align 4
  %149 = and i32 %148, %147
  store i32 %149, ptr %38, align 4
  br label %126, !llvm.loop !12

150:                                              ; preds = %133
  %151 = load i32, ptr %37, align 4
  %152 = load i32, ptr %36, align 4
  store ptr @_ZL5Lists, ptr %23, align 4
  store i32 %152, ptr %24, align 4
  %153 = load ptr, ptr %23, align 4
  %154 = load target("dx.RawBuffer", i32, 1, 0), ptr %153, align 4
  %155 = load i32, ptr %24, align 4
  %156 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %154, i32 %155) [ "convergencectrl"(token %39) ]
  store i32 %151, ptr %156, align 4
  br label %157

157:                                              ; preds = %116, %150
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.nclamp.v2f32(<2 x float>, <2 x float>, <2 x float>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.firstbitlow.i32(i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Light, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Lights_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v2f32(<2 x float>, <2 x float>) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Lights_0_0t.i32(target("dx.RawBuffer", %struct.Light, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI5LightE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI5LightE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
