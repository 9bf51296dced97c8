; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }

@_ZL4Data = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [5 x i8] c"Data\00", align 1
@Tree = hidden addrspace(3) global [36 x i32] zeroinitializer, align 4

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z6paddedj(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = lshr i32 %4, 3
  %6 = add i32 %3, %5
  ret i32 %6
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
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
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL4Data, ptr %4, align 4, !noalias !4
  store i32 0, ptr %5, align 4, !noalias !4
  store i32 0, ptr %6, align 4, !noalias !4
  store i32 1, ptr %7, align 4, !noalias !4
  store i32 0, ptr %8, align 4, !noalias !4
  store ptr @.str, ptr %9, align 4, !noalias !4
  store i32 0, ptr %10, align 4, !noalias !4
  store ptr %11, ptr %3, align 4
  %36 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %36, align 4
  %37 = load i32, ptr %5, align 4, !noalias !4
  %38 = load i32, ptr %6, align 4, !noalias !4
  %39 = load i32, ptr %7, align 4, !noalias !4
  %40 = load i32, ptr %8, align 4, !noalias !4
  %41 = load ptr, ptr %9, align 4, !noalias !4
  %42 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %38, i32 %37, i32 %39, i32 %40, ptr %41)
  store target("dx.RawBuffer", i32, 1, 0) %42, ptr %11, align 4, !noalias !4
  %43 = load target("dx.RawBuffer", i32, 1, 0), ptr %11, align 4, !noalias !4
  %44 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %11, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %43, ptr %44, align 4, !noalias !4
  store ptr @_ZL4Data, ptr %1, align 4
  store ptr %11, ptr %2, align 4
  %45 = load ptr, ptr %1, align 4
  %46 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %47 = load target("dx.RawBuffer", i32, 1, 0), ptr %46, align 4
  store target("dx.RawBuffer", i32, 1, 0) %47, ptr %45, align 4
  %48 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %48, i32 0, i32 1
  %50 = load target("dx.RawBuffer", i32, 1, 0), ptr %49, align 4
  %51 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %45, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %50, ptr %51, align 4
  %52 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %52, ptr %29, align 4
  %53 = load i32, ptr %29, align 4
  %54 = mul i32 2, %53
  store ptr @_ZL4Data, ptr %12, align 4
  store i32 %54, ptr %13, align 4
  %55 = load ptr, ptr %12, align 4
  %56 = load target("dx.RawBuffer", i32, 1, 0), ptr %55, align 4
  %57 = load i32, ptr %13, align 4
  %58 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %56, i32 %57)
  %59 = load i32, ptr %58, align 4
  %60 = load i32, ptr %29, align 4
  %61 = mul i32 2, %60
  store i32 %61, ptr %20, align 4
  %62 = load i32, ptr %20, align 4
  %63 = load i32, ptr %20, align 4
  %64 = lshr i32 %63, 3
  %65 = add i32 %62, %64
  %66 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %65
  store i32 %59, ptr addrspace(3) %66, align 4
  %67 = load i32, ptr %29, align 4
  %68 = mul i32 2, %67
  %69 = add i32 %68, 1
  store ptr @_ZL4Data, ptr %14, align 4
  store i32 %69, ptr %15, align 4
  %70 = load ptr, ptr %14, align 4
  %71 = load target("dx.RawBuffer", i32, 1, 0), ptr %70, align 4
  %72 = load i32, ptr %15, align 4
  %73 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %71, i32 %72)
  %74 = load i32, ptr %73, align 4
  %75 = load i32, ptr %29, align 4
  %76 = mul i32 2, %75
  %77 = add i32 %76, 1
  store i32 %77, ptr %21, align 4
  %78 = load i32, ptr %21, align 4
  %79 = load i32, ptr %21, align 4
  %80 = lshr i32 %79, 3
  %81 = add i32 %78, %80
  %82 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %81
  store i32 %74, ptr addrspace(3) %82, align 4
  store i32 1, ptr %30, align 4
  store i32 16, ptr %31, align 4
  br label %83

83:                                               ; preds = %116, %0
  %84 = load i32, ptr %31, align 4
  %85 = icmp ugt i32 %84, 0
  br i1 %85, label %86, label %121

86:                                               ; preds = %83
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %87 = load i32, ptr %29, align 4
  %88 = load i32, ptr %31, align 4
  %89 = icmp ult i32 %87, %88
  br i1 %89, label %90, label %116

90:                                               ; preds = %86
  %91 = load i32, ptr %30, align 4
  %92 = load i32, ptr %29, align 4
  %93 = mul i32 2, %92
  %94 = add i32 %93, 1
  %95 = mul i32 %91, %94
  %96 = sub i32 %95, 1
  store i32 %96, ptr %22, align 4
  %97 = load i32, ptr %22, align 4
  %98 = load i32, ptr %22, align 4
  %99 = lshr i32 %98, 3
  %100 = add i32 %97, %99
  %101 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %100
  %102 = load i32, ptr addrspace(3) %101, align 4
  %103 = load i32, ptr %30, align 4
  %104 = load i32, ptr %29, align 4
  %105 = mul i32 2, %104
  %106 = add i32 %105, 2
  %107 = mul i32 %103, %106
  %108 = sub i32 %107, 1
  store i32 %108, ptr %23, align 4
  %109 = load i32, ptr %23, align 4
  %110 = load i32, ptr %23, align 4
  %111 = lshr i32 %110, 3
  %112 = add i32 %109, %111
  %113 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %112
  %114 = load i32, ptr addrspace(3) %113, align 4
  %115 = add i32 %114, %102
  store i32 %115, ptr addrspace(3) %113, align 4
  br label %116

116:                                              ; preds = %90, %86
  %117 = load i32, ptr %30, align 4
  %118 = mul i32 %117, 2
  store i32 %118, ptr %30, align 4
  %119 = load i32, ptr %31, align 4
  %120 = lshr i32 %119, 1
  store i32 %120, ptr %31, align 4
  br label %83, !llvm.loop !9

121:                                              ; preds = %83
  %122 = load i32, ptr %29, align 4
  %123 = icmp eq i32 %122, 0
  br i1 %123, label %124, label %130

124:                                              ; preds = %121
  store i32 31, ptr %24, align 4
  %125 = load i32, ptr %24, align 4
  %126 = load i32, ptr %24, align 4
  %127 = lshr i32 %126, 3
  %128 = add i32 %125, %127
  %129 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %128
  store i32 0, ptr addrspace(3) %129, align 4
  br label %130

130:                                              ; preds = %124, %121
  store i32 1, ptr %32, align 4
  br label %131

131:                                              ; preds = %174, %130
  %132 = load i32, ptr %32, align 4
  %133 = icmp ult i32 %132, 32
  br i1 %133, label %134, label %177

134:                                              ; preds = %131
  %135 = load i32, ptr %30, align 4
  %136 = lshr i32 %135, 1
  store i32 %136, ptr %30, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %137 = load i32, ptr %29, align 4
  %138 = load i32, ptr %32, align 4
  %139 = icmp ult i32 %137, %138
  br i1 %139, label %140, label %174

140:                                              ; preds = %134
  %141 = load i32, ptr %30, align 4
  %142 = load i32, ptr %29, align 4
  %143 = mul i32 2, %142
  %144 = add i32 %143, 1
  %145 = mul i32 %141, %144
  %146 = sub i32 %145, 1
  store i32 %146, ptr %25, align 4
  %147 = load i32, ptr %25, align 4
  %148 = load i32, ptr %25, align 4
  %149 = lshr i32 %148, 3
  %150 = add i32 %147, %149
  store i32 %150, ptr %33, align 4
  %151 = load i32, ptr %30, align 4
  %152 = load i32, ptr %29, align 4
  %153 = mul i32 2, %152
  %154 = add i32 %153, 2
  %155 = mul i32 %151, %154
  %156 = sub i32 %155, 1
  store i32 %156, ptr %26, align 4
  %157 = load i32, ptr %26, align 4
  %158 = load i32, ptr %26, align 4
  %159 = lshr i32 %158, 3
  %160 = add i32 %157, %159
  store i32 %160, ptr %34, align 4
  %161 = load i32, ptr %33, align 4
  %162 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %161
  %163 = load i32, ptr addrspace(3) %162, align 4
  store i32 %163, ptr %35, align 4
  %164 = load i32, ptr %34, align 4
  %165 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %164
  %166 = load i32, ptr addrspace(3) %165, align 4
  %167 = load i32, ptr %33, align 4
  %168 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %167
  store i32 %166, ptr addrspace(3) %168, align 4
  %169 = load i32, ptr %35, align 4
  %170 = load i32, ptr %34, align 4
  %171 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %170
  %172 = load i32, ptr addrspace(3) %171, align 4
  %173 = add i32 %172, %169
  store i32 %173, ptr addrspace(3) %171, align 4
  br label %174

174:                                              ; preds = %140, %134
  %175 = load i32, ptr %32, align 4
  %176 = mul i32 %175, 2
  store i32 %176, ptr %32, align 4
  br label %131, !llvm.loop !11

177:                                              ; preds = %131
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %178 = load i32, ptr %29, align 4
  %179 = mul i32 2, %178
  store i32 %179, ptr %27, align 4
  %180 = load i32, ptr %27, align 4
  %181 = load i32, ptr %27, align 4
  %182 = lshr i32 %181, 3
  %183 = add i32 %180, %182
  %184 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %183
  %185 = load i32, ptr addrspace(3) %184, align 4
  %186 = load i32, ptr %29, align 4
  %187 = mul i32 2, %186
  store ptr @_ZL4Data, ptr %16, align 4
  store i32 %187, ptr %17, align 4
  %188 = load ptr, ptr %16, align 4
  %189 = load target("dx.RawBuffer", i32, 1, 0), ptr %188, align 4
  %190 = load i32, ptr %17, align 4
  %191 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %189, i32 %190)
  store i32 %185, ptr %191, align 4
  %192 = load i32, ptr %29, align 4
  %193 = mul i32 2, %192
  %194 = add i32 %193, 1
  store i32 %194, ptr %28, align 4
  %195 = load i32, ptr %28, align 4
  %196 = load i32, ptr %28, align 4
  %197 = lshr i32 %196, 3
  %198 = add i32 %195, %197
  %199 = getelementptr inbounds nuw [36 x i32], ptr addrspace(3) @Tree, i32 0, i32 %198
  %200 = load i32, ptr addrspace(3) %199, align 4
  %201 = load i32, ptr %29, align 4
  %202 = mul i32 2, %201
  %203 = add i32 %202, 1
  store ptr @_ZL4Data, ptr %18, align 4
  store i32 %203, ptr %19, align 4
  %204 = load ptr, ptr %18, align 4
  %205 = load target("dx.RawBuffer", i32, 1, 0), ptr %204, align 4
  %206 = load i32, ptr %19, align 4
  %207 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %205, i32 %206)
  store i32 %200, ptr %207, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = distinct !{!11, !10}
