; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", i32, 0, 0, 0, 2), %"struct.hlsl::Texture2D<unsigned int>::mips_type" }
%"struct.hlsl::Texture2D<unsigned int>::mips_type" = type { target("dx.Texture", i32, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", i32, 1, 0, 0, 2) }

@_ZL5Cells = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Cells\00", align 1
@_ZL4Next = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Next\00", align 1
@Tile = external hidden addrspace(3) global [6 x [6 x i32]], align 4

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
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca ptr, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca %"class.hlsl::RWTexture2D", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::Texture2D", align 4
  %25 = alloca ptr, align 4
  %26 = alloca <2 x i32>, align 4
  %27 = alloca ptr, align 4
  %28 = alloca <2 x i32>, align 4
  %29 = alloca <3 x i32>, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca <2 x i32>, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Cells, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store i32 0, ptr %20, align 4, !noalias !4
  store i32 1, ptr %21, align 4, !noalias !4
  store i32 0, ptr %22, align 4, !noalias !4
  store ptr @.str, ptr %23, align 4, !noalias !4
  store ptr %24, ptr %10, align 4
  %39 = load ptr, ptr %10, align 4
  %40 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %39, i32 0, i32 1
  store ptr %40, ptr %6, align 4
  %41 = load ptr, ptr %6, align 4
  store target("dx.Texture", i32, 0, 0, 0, 2) poison, ptr %41, align 4
  store target("dx.Texture", i32, 0, 0, 0, 2) poison, ptr %39, align 4
  %42 = load i32, ptr %19, align 4, !noalias !4
  %43 = load i32, ptr %20, align 4, !noalias !4
  %44 = load i32, ptr %21, align 4, !noalias !4
  %45 = load i32, ptr %22, align 4, !noalias !4
  %46 = load ptr, ptr %23, align 4, !noalias !4
  %47 = call target("dx.Texture", i32, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_0_2t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.Texture", i32, 0, 0, 0, 2) %47, ptr %24, align 4, !noalias !4
  %48 = load target("dx.Texture", i32, 0, 0, 0, 2), ptr %24, align 4, !noalias !4
  %49 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %24, i32 0, i32 1
  store target("dx.Texture", i32, 0, 0, 0, 2) %48, ptr %49, align 4, !noalias !4
  store ptr @_ZL5Cells, ptr %8, align 4
  store ptr %24, ptr %9, align 4
  %50 = load ptr, ptr %8, align 4
  %51 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %50, i32 0, i32 1
  store ptr %51, ptr %7, align 4
  %52 = load ptr, ptr %7, align 4
  store target("dx.Texture", i32, 0, 0, 0, 2) poison, ptr %52, align 4
  %53 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %54 = load target("dx.Texture", i32, 0, 0, 0, 2), ptr %53, align 4
  store target("dx.Texture", i32, 0, 0, 0, 2) %54, ptr %50, align 4
  %55 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %56 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %55, i32 0, i32 1
  %57 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %50, i32 0, i32 1
  store ptr %57, ptr %4, align 4
  store ptr %56, ptr %5, align 4
  %58 = load ptr, ptr %4, align 4
  %59 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %60 = load target("dx.Texture", i32, 0, 0, 0, 2), ptr %59, align 4
  store target("dx.Texture", i32, 0, 0, 0, 2) %60, ptr %58, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Next, ptr %11, align 4, !noalias !9
  store i32 0, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store i32 1, ptr %14, align 4, !noalias !9
  store i32 0, ptr %15, align 4, !noalias !9
  store ptr @.str.2, ptr %16, align 4, !noalias !9
  store ptr %17, ptr %3, align 4
  %61 = load ptr, ptr %3, align 4
  store target("dx.Texture", i32, 1, 0, 0, 2) poison, ptr %61, align 4
  %62 = load i32, ptr %12, align 4, !noalias !9
  %63 = load i32, ptr %13, align 4, !noalias !9
  %64 = load i32, ptr %14, align 4, !noalias !9
  %65 = load i32, ptr %15, align 4, !noalias !9
  %66 = load ptr, ptr %16, align 4, !noalias !9
  %67 = call target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32 %63, i32 %62, i32 %64, i32 %65, ptr %66)
  store target("dx.Texture", i32, 1, 0, 0, 2) %67, ptr %17, align 4, !noalias !9
  store ptr @_ZL4Next, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %68 = load ptr, ptr %1, align 4
  %69 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %70 = load target("dx.Texture", i32, 1, 0, 0, 2), ptr %69, align 4
  store target("dx.Texture", i32, 1, 0, 0, 2) %70, ptr %68, align 4
  %71 = call i32 @llvm.dx.group.id(i32 0)
  %72 = insertelement <3 x i32> poison, i32 %71, i64 0
  %73 = call i32 @llvm.dx.group.id(i32 1)
  %74 = insertelement <3 x i32> %72, i32 %73, i64 1
  %75 = call i32 @llvm.dx.group.id(i32 2)
  %76 = insertelement <3 x i32> %74, i32 %75, i64 2
  %77 = call i32 @llvm.dx.thread.id.in.group(i32 0)
  %78 = insertelement <3 x i32> poison, i32 %77, i64 0
  %79 = call i32 @llvm.dx.thread.id.in.group(i32 1)
  %80 = insertelement <3 x i32> %78, i32 %79, i64 1
  %81 = call i32 @llvm.dx.thread.id.in.group(i32 2)
  %82 = insertelement <3 x i32> %80, i32 %81, i64 2
  %83 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %76, ptr %29, align 4
  store <3 x i32> %82, ptr %30, align 4
  store i32 %83, ptr %31, align 4
  %84 = load i32, ptr %31, align 4
  store i32 %84, ptr %32, align 4
  br label %85

85:                                               ; preds = %89, %0
  %86 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %38) ]
  %87 = load i32, ptr %32, align 4
  %88 = icmp ult i32 %87, 36
  br i1 %88, label %89, label %118

89:                                               ; preds = %85
  %90 = load i32, ptr %32, align 4
  %91 = urem i32 %90, 6
  %92 = insertelement <2 x i32> poison, i32 %91, i32 0
  %93 = load i32, ptr %32, align 4
  %94 = udiv i32 %93, 6
  %95 = insertelement <2 x i32> %92, i32 %94, i32 1
  store <2 x i32> %95, ptr %33, align 4
  %96 = load <3 x i32>, ptr %29, align 4
  %97 = shufflevector <3 x i32> %96, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %98 = mul <2 x i32> %97, splat (i32 4)
  %99 = load <2 x i32>, ptr %33, align 4
  %100 = add <2 x i32> %98, %99
  %101 = add <2 x i32> %100, splat (i32 7)
  %102 = urem <2 x i32> %101, splat (i32 8)
  store ptr @_ZL5Cells, ptr %27, align 4
  store <2 x i32> %102, ptr %28, align 4
  %103 = load ptr, ptr %27, align 4
  %104 = load target("dx.Texture", i32, 0, 0, 0, 2), ptr %103, align 4
  %105 = load <2 x i32>, ptr %28, align 4
  %106 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_0_2t.v2i32(target("dx.Texture", i32, 0, 0, 0, 2) %104, <2 x i32> %105) [ "convergencectrl"(token %86) ]
  %107 = load i32, ptr %106, align 4
  %108 = icmp ne i32 %107, 0
  %109 = load <2 x i32>, ptr %33, align 4
  %110 = extractelement <2 x i32> %109, i32 1
  %111 = getelementptr inbounds nuw [6 x [6 x i32]], ptr addrspace(3) @Tile, i32 0, i32 %110
  %112 = load <2 x i32>, ptr %33, align 4
  %113 = extractelement <2 x i32> %112, i32 0
  %114 = getelementptr inbounds nuw [6 x i32], ptr addrspace(3) %111, i32 0, i32 %113
  %115 = zext i1 %108 to i32
  store i32 %115, ptr addrspace(3) %114, align 4
  %116 = load i32, ptr %32, align 4
  %117 = add i32 %116, 16
  store i32 %117, ptr %32, align 4
  br label %85, !llvm.loop !12

118:                                              ; preds = %85
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %38) ]
  store i32 0, ptr %34, align 4
  store i32 0, ptr %35, align 4
  br label %119

119:                                              ; preds = %147, %118
  %120 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %38) ]
  %121 = load i32, ptr %35, align 4
  %122 = icmp ult i32 %121, 3
  br i1 %122, label %123, label %150

123:                                              ; preds = %119
  store i32 0, ptr %36, align 4
  br label %124

124:                                              ; preds = %128, %123
  %125 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %120) ]
  %126 = load i32, ptr %36, align 4
  %127 = icmp ult i32 %126, 3
  br i1 %127, label %128, label %147

128:                                              ; preds = %124
  %129 = load <3 x i32>, ptr %30, align 4
  %130 = extractelement <3 x i32> %129, i32 1
  %131 = load i32, ptr %35, align 4
  %132 = add i32 %130, %131
  %133 = getelementptr inbounds nuw [6 x [6 x i32]], ptr addrspace(3) @Tile, i32 0, i32 %132
  %134 = load <3 x i32>, ptr %30, align 4
  %135 = extractelement <3 x i32> %134, i32 0
  %136 = load i32, ptr %36, align 4
  %137 = add i32 %135, %136
  %138 = getelementptr inbounds nuw [6 x i32], ptr addrspace(3) %133, i32 0, i32 %137
  %139 = load i32, ptr addrspace(3) %138, align 4
  %140 = icmp ne i32 %139, 0
  %141 = zext i1 %140 to i64
  %142 = select i1 %140, i32 1, i32 0
  %143 = load i32, ptr %34, align 4
  %144 = add i32 %143, %142
  store i32 %144, ptr %34, align 4
  %145 = load i32, ptr %36, align 4
  %146 = add i32 %145, 1
  store i32 %146, ptr %36, align 4
  br label %124, !llvm.loop !14

147:                                              ; preds = %124
  %148 = load i32, ptr %35, align 4
  %149 = add i32 %148, 1
  store i32 %149, ptr %35, align 4
  br label %119, !llvm.loop !15

150:                                              ; preds = %119
  %151 = load <3 x i32>, ptr %30, align 4
  %152 = extractelement <3 x i32> %151, i32 1
  %153 = add i32 %152, 1
  %154 = getelementptr inbounds nuw [6 x [6 x i32]], ptr addrspace(3) @Tile, i32 0, i32 %153
  %155 = load <3 x i32>, ptr %30, align 4
  %156 = extractelement <3 x i32> %155, i32 0
  %157 = add i32 %156, 1
  %158 = getelementptr inbounds nuw [6 x i32], ptr addrspace(3) %154, i32 0, i32 %157
  %159 = load i32, ptr addrspace(3) %158, align 4
  %160 = icmp ne i32 %159, 0
  %161 = zext i1 %160 to i32
  store i32 %161, ptr %37, align 4
  %162 = load i32, ptr %34, align 4
  %163 = icmp eq i32 %162, 3
  br i1 %163, label %172, label %164

164:                                              ; preds = %150
  %165 = load i32, ptr %37, align 4
  %166 = icmp ne i32 %165, 0
  br i1 %166, label %167, label %170

167:                                              ; preds = %164
  %168 = load i32, ptr %34, align 4
  %169 = icmp eq i32 %168, 4
  br label %170

170:                                              ; preds = %167, %164
  %171 = phi i1 [ false, %164 ], [ %169, %167 ]
  br label %172

172:                                              ; preds = %150, %170
  %173 = phi i1 [ true, %150 ], [ %171, %170 ]
  %174 = zext i1 %173 to i32
  %175 = load <3 x i32>, ptr %29, align 4
  %176 = shufflevector <3 x i32> %175, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %177 = mul <2 x i32> %176, splat (i32 4)
  %178 = load <3 x i32>, ptr %30, align 4
  %179 = shufflevector <3 x i32> %178, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %180 = add <2 x i32> %177, %179
  store ptr @_ZL4Next, ptr %25, align 4
  store <2 x i32> %180, ptr %26, align 4
  %181 = load ptr, ptr %25, align 4
  %182 = load target("dx.Texture", i32, 1, 0, 0, 2), ptr %181, align 4
  %183 = load <2 x i32>, ptr %26, align 4
  %184 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2) %182, <2 x i32> %183) [ "convergencectrl"(token %38) ]
  store i32 %174, ptr %184, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id.in.group(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_0_2t.v2i32(target("dx.Texture", i32, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl11RWTexture2DIjE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl11RWTexture2DIjE19__createFromBindingEjjijPKc"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = distinct !{!15, !13}
