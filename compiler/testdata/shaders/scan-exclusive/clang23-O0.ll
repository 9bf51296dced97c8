; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL4Data = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1
@Tree = external hidden addrspace(3) global [36 x i32], align 4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z6paddedj(i32 noundef %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  %5 = load i32, ptr %3, align 4
  %6 = lshr i32 %5, 3
  %7 = add i32 %4, %6
  ret i32 %7
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca ptr, align 4
  %10 = alloca i32, align 4
  %11 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL4Data, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %37 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %37, align 4
  %38 = load i32, ptr %5, align 4, !noalias !4
  %39 = load i32, ptr %6, align 4, !noalias !4
  %40 = load i32, ptr %7, align 4, !noalias !4
  %41 = load i32, ptr %8, align 4, !noalias !4
  %42 = load ptr, ptr %9, align 4, !noalias !4
  %43 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %39, i32 %38, i32 %40, i32 %41, ptr %42)
  store target("dx.RawBuffer", i32, 1, 0) %43, ptr %11, align 4, !noalias !4
  %44 = load target("dx.RawBuffer", i32, 1, 0), ptr %11, align 4, !noalias !4
  %45 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %44, ptr %45, align 4, !noalias !4
  store ptr @_ZL4Data, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %46 = load ptr, ptr %1, align 4
  %47 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %48 = load target("dx.RawBuffer", i32, 1, 0), ptr %47, align 4
  store target("dx.RawBuffer", i32, 1, 0) %48, ptr %46, align 4
  %49 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %49, i32 0, i32 1
  %51 = load target("dx.RawBuffer", i32, 1, 0), ptr %50, align 4
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %46, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %51, ptr %52, align 4
  %53 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %53, ptr %29, align 4
  %54 = load i32, ptr %29, align 4
  %55 = mul i32 2, %54
  store ptr @_ZL4Data, ptr %12, align 4
  store i32 %55, ptr %13, align 4
  %56 = load ptr, ptr %12, align 4
  %57 = load target("dx.RawBuffer", i32, 1, 0), ptr %56, align 4
  %58 = load i32, ptr %13, align 4
  %59 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %57, i32 %58) [ "convergencectrl"(token %36) ]
  %60 = load i32, ptr %59, align 4
  %61 = load i32, ptr %29, align 4
  %62 = mul i32 2, %61
  store i32 %62, ptr %20, align 4
  %63 = load i32, ptr %20, align 4
  %64 = load i32, ptr %20, align 4
  %65 = lshr i32 %64, 3
  %66 = add i32 %63, %65
  %67 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %66
  store i32 %60, ptr addrspace(3) %67, align 4
  %68 = load i32, ptr %29, align 4
  %69 = mul i32 2, %68
  %70 = add i32 %69, 1
  store ptr @_ZL4Data, ptr %14, align 4
  store i32 %70, ptr %15, align 4
  %71 = load ptr, ptr %14, align 4
  %72 = load target("dx.RawBuffer", i32, 1, 0), ptr %71, align 4
  %73 = load i32, ptr %15, align 4
  %74 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %72, i32 %73) [ "convergencectrl"(token %36) ]
  %75 = load i32, ptr %74, align 4
  %76 = load i32, ptr %29, align 4
  %77 = mul i32 2, %76
  %78 = add i32 %77, 1
  store i32 %78, ptr %21, align 4
  %79 = load i32, ptr %21, align 4
  %80 = load i32, ptr %21, align 4
  %81 = lshr i32 %80, 3
  %82 = add i32 %79, %81
  %83 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %82
  store i32 %75, ptr addrspace(3) %83, align 4
  store i32 1, ptr %30, align 4
  store i32 16, ptr %31, align 4
  br label %84

84:                                               ; preds = %118, %0
  %85 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %36) ]
  %86 = load i32, ptr %31, align 4
  %87 = icmp ugt i32 %86, 0
  br i1 %87, label %88, label %123

88:                                               ; preds = %84
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %85) ]
  %89 = load i32, ptr %29, align 4
  %90 = load i32, ptr %31, align 4
  %91 = icmp ult i32 %89, %90
  br i1 %91, label %92, label %118

92:                                               ; preds = %88
  %93 = load i32, ptr %30, align 4
  %94 = load i32, ptr %29, align 4
  %95 = mul i32 2, %94
  %96 = add i32 %95, 1
  %97 = mul i32 %93, %96
  %98 = sub i32 %97, 1
  store i32 %98, ptr %22, align 4
  %99 = load i32, ptr %22, align 4
  %100 = load i32, ptr %22, align 4
  %101 = lshr i32 %100, 3
  %102 = add i32 %99, %101
  %103 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %102
  %104 = load i32, ptr addrspace(3) %103, align 4
  %105 = load i32, ptr %30, align 4
  %106 = load i32, ptr %29, align 4
  %107 = mul i32 2, %106
  %108 = add i32 %107, 2
  %109 = mul i32 %105, %108
  %110 = sub i32 %109, 1
  store i32 %110, ptr %23, align 4
  %111 = load i32, ptr %23, align 4
  %112 = load i32, ptr %23, align 4
  %113 = lshr i32 %112, 3
  %114 = add i32 %111, %113
  %115 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %114
  %116 = load i32, ptr addrspace(3) %115, align 4
  %117 = add i32 %116, %104
  store i32 %117, ptr addrspace(3) %115, align 4
  br label %118

118:                                              ; preds = %92, %88
  %119 = load i32, ptr %30, align 4
  %120 = mul i32 %119, 2
  store i32 %120, ptr %30, align 4
  %121 = load i32, ptr %31, align 4
  %122 = lshr i32 %121, 1
  store i32 %122, ptr %31, align 4
  br label %84, !llvm.loop !9

123:                                              ; preds = %84
  %124 = load i32, ptr %29, align 4
  %125 = icmp eq i32 %124, 0
  br i1 %125, label %126, label %132

126:                                              ; preds = %123
  store i32 31, ptr %24, align 4
  %127 = load i32, ptr %24, align 4
  %128 = load i32, ptr %24, align 4
  %129 = lshr i32 %128, 3
  %130 = add i32 %127, %129
  %131 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %130
  store i32 0, ptr addrspace(3) %131, align 4
  br label %132

132:                                              ; preds = %126, %123
  store i32 1, ptr %32, align 4
  br label %133

133:                                              ; preds = %177, %132
  %134 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %36) ]
  %135 = load i32, ptr %32, align 4
  %136 = icmp ult i32 %135, 32
  br i1 %136, label %137, label %180

137:                                              ; preds = %133
  %138 = load i32, ptr %30, align 4
  %139 = lshr i32 %138, 1
  store i32 %139, ptr %30, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %134) ]
  %140 = load i32, ptr %29, align 4
  %141 = load i32, ptr %32, align 4
  %142 = icmp ult i32 %140, %141
  br i1 %142, label %143, label %177

143:                                              ; preds = %137
  %144 = load i32, ptr %30, align 4
  %145 = load i32, ptr %29, align 4
  %146 = mul i32 2, %145
  %147 = add i32 %146, 1
  %148 = mul i32 %144, %147
  %149 = sub i32 %148, 1
  store i32 %149, ptr %25, align 4
  %150 = load i32, ptr %25, align 4
  %151 = load i32, ptr %25, align 4
  %152 = lshr i32 %151, 3
  %153 = add i32 %150, %152
  store i32 %153, ptr %33, align 4
  %154 = load i32, ptr %30, align 4
  %155 = load i32, ptr %29, align 4
  %156 = mul i32 2, %155
  %157 = add i32 %156, 2
  %158 = mul i32 %154, %157
  %159 = sub i32 %158, 1
  store i32 %159, ptr %26, align 4
  %160 = load i32, ptr %26, align 4
  %161 = load i32, ptr %26, align 4
  %162 = lshr i32 %161, 3
  %163 = add i32 %160, %162
  store i32 %163, ptr %34, align 4
  %164 = load i32, ptr %33, align 4
  %165 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %164
  %166 = load i32, ptr addrspace(3) %165, align 4
  store i32 %166, ptr %35, align 4
  %167 = load i32, ptr %34, align 4
  %168 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %167
  %169 = load i32, ptr addrspace(3) %168, align 4
  %170 = load i32, ptr %33, align 4
  %171 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %170
  store i32 %169, ptr addrspace(3) %171, align 4
  %172 = load i32, ptr %35, align 4
  %173 = load i32, ptr %34, align 4
  %174 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %173
  %175 = load i32, ptr addrspace(3) %174, align 4
  %176 = add i32 %175, %172
  store i32 %176, ptr addrspace(3) %174, align 4
  br label %177

177:                                              ; preds = %143, %137
  %178 = load i32, ptr %32, align 4
  %179 = mul i32 %178, 2
  store i32 %179, ptr %32, align 4
  br label %133, !llvm.loop !11

180:                                              ; preds = %133
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %36) ]
  %181 = load i32, ptr %29, align 4
  %182 = mul i32 2, %181
  store i32 %182, ptr %27, align 4
  %183 = load i32, ptr %27, align 4
  %184 = load i32, ptr %27, align 4
  %185 = lshr i32 %184, 3
  %186 = add i32 %183, %185
  %187 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %186
  %188 = load i32, ptr addrspace(3) %187, align 4
  %189 = load i32, ptr %29, align 4
  %190 = mul i32 2, %189
  store ptr @_ZL4Data, ptr %16, align 4
  store i32 %190, ptr %17, align 4
  %191 = load ptr, ptr %16, align 4
  %192 = load target("dx.RawBuffer", i32, 1, 0), ptr %191, align 4
  %193 = load i32, ptr %17, align 4
  %194 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %192, i32 %193) [ "convergencectrl"(token %36) ]
  store i32 %188, ptr %194, align 4
  %195 = load i32, ptr %29, align 4
  %196 = mul i32 2, %195
  %197 = add i32 %196, 1
  store i32 %197, ptr %28, align 4
  %198 = load i32, ptr %28, align 4
  %199 = load i32, ptr %28, align 4
  %200 = lshr i32 %199, 3
  %201 = add i32 %198, %200
  %202 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %201
  %203 = load i32, ptr addrspace(3) %202, align 4
  %204 = load i32, ptr %29, align 4
  %205 = mul i32 2, %204
  %206 = add i32 %205, 1
  store ptr @_ZL4Data, ptr %18, align 4
  store i32 %206, ptr %19, align 4
  %207 = load ptr, ptr %18, align 4
  %208 = load target("dx.RawBuffer", i32, 1, 0), ptr %207, align 4
  %209 = load i32, ptr %19, align 4
  %210 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %208, i32 %209) [ "convergencectrl"(token %36) ]
  store i32 %203, ptr %210, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
