; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [8 x i8] c"Message\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@Table = external hidden local_unnamed_addr addrspace(3) global [16 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent nofree noinline norecurse nosync nounwind
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %3 = icmp ult i32 %2, 16
  br i1 %3, label %4, label %30

4:                                                ; preds = %0
  %5 = and i32 %2, 1
  %6 = icmp eq i32 %5, 0
  br label %7

7:                                                ; preds = %4, %7
  %8 = phi i32 [ %28, %7 ], [ %2, %4 ]
  %9 = lshr i32 %8, 1
  %10 = xor i32 %9, -306674912
  %11 = select i1 %6, i32 %9, i32 %10
  %12 = and i32 %11, 1
  %13 = icmp eq i32 %12, 0
  %14 = lshr i32 %11, 1
  %15 = xor i32 %14, -306674912
  %16 = select i1 %13, i32 %14, i32 %15
  %17 = and i32 %16, 1
  %18 = icmp eq i32 %17, 0
  %19 = lshr i32 %16, 1
  %20 = xor i32 %19, -306674912
  %21 = select i1 %18, i32 %19, i32 %20
  %22 = and i32 %21, 1
  %23 = icmp eq i32 %22, 0
  %24 = lshr i32 %21, 1
  %25 = xor i32 %24, -306674912
  %26 = select i1 %23, i32 %24, i32 %25
  %27 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %8
  store i32 %26, ptr addrspace(3) %27, align 4, !tbaa !8
  %28 = add nuw nsw i32 %8, 4
  %29 = icmp samesign ult i32 %8, 12
  br i1 %29, label %7, label %30, !llvm.loop !9

30:                                               ; preds = %7, %0
  %31 = tail call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %32 = tail call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %33 = mul i32 %2, 12
  %34 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %32, i32 %33) [ "convergencectrl"(token %1) ]
  %35 = load <3 x i32>, ptr %34, align 4, !tbaa !11
  %36 = extractelement <3 x i32> %35, i64 0
  %37 = and i32 %36, 15
  %38 = xor i32 %37, 15
  %39 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %38
  %40 = load i32, ptr addrspace(3) %39, align 4, !tbaa !8
  %41 = xor i32 %40, 268435455
  %42 = lshr i32 %36, 4
  %43 = xor i32 %42, %41
  %44 = and i32 %43, 15
  %45 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %44
  %46 = load i32, ptr addrspace(3) %45, align 4, !tbaa !8
  %47 = lshr i32 %41, 4
  %48 = xor i32 %46, %47
  %49 = lshr i32 %36, 8
  %50 = xor i32 %49, %48
  %51 = and i32 %50, 15
  %52 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %51
  %53 = load i32, ptr addrspace(3) %52, align 4, !tbaa !8
  %54 = lshr i32 %48, 4
  %55 = xor i32 %53, %54
  %56 = lshr i32 %36, 12
  %57 = xor i32 %56, %55
  %58 = and i32 %57, 15
  %59 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %58
  %60 = load i32, ptr addrspace(3) %59, align 4, !tbaa !8
  %61 = lshr i32 %55, 4
  %62 = xor i32 %60, %61
  %63 = lshr i32 %36, 16
  %64 = xor i32 %63, %62
  %65 = and i32 %64, 15
  %66 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %65
  %67 = load i32, ptr addrspace(3) %66, align 4, !tbaa !8
  %68 = lshr i32 %62, 4
  %69 = xor i32 %67, %68
  %70 = lshr i32 %36, 20
  %71 = xor i32 %70, %69
  %72 = and i32 %71, 15
  %73 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %72
  %74 = load i32, ptr addrspace(3) %73, align 4, !tbaa !8
  %75 = lshr i32 %69, 4
  %76 = xor i32 %74, %75
  %77 = lshr i32 %36, 24
  %78 = xor i32 %77, %76
  %79 = and i32 %78, 15
  %80 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %79
  %81 = load i32, ptr addrspace(3) %80, align 4, !tbaa !8
  %82 = lshr i32 %76, 4
  %83 = xor i32 %81, %82
  %84 = lshr i32 %36, 28
  %85 = and i32 %83, 15
  %86 = xor i32 %84, %85
  %87 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %86
  %88 = load i32, ptr addrspace(3) %87, align 4, !tbaa !8
  %89 = lshr i32 %83, 4
  %90 = xor i32 %88, %89
  %91 = extractelement <3 x i32> %35, i64 1
  %92 = xor i32 %91, %90
  %93 = and i32 %92, 15
  %94 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %93
  %95 = load i32, ptr addrspace(3) %94, align 4, !tbaa !8
  %96 = lshr i32 %90, 4
  %97 = xor i32 %95, %96
  %98 = lshr i32 %91, 4
  %99 = xor i32 %98, %97
  %100 = and i32 %99, 15
  %101 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %100
  %102 = load i32, ptr addrspace(3) %101, align 4, !tbaa !8
  %103 = lshr i32 %97, 4
  %104 = xor i32 %102, %103
  %105 = lshr i32 %91, 8
  %106 = xor i32 %105, %104
  %107 = and i32 %106, 15
  %108 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %107
  %109 = load i32, ptr addrspace(3) %108, align 4, !tbaa !8
  %110 = lshr i32 %104, 4
  %111 = xor i32 %109, %110
  %112 = lshr i32 %91, 12
  %113 = xor i32 %112, %111
  %114 = and i32 %113, 15
  %115 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %114
  %116 = load i32, ptr addrspace(3) %115, align 4, !tbaa !8
  %117 = lshr i32 %111, 4
  %118 = xor i32 %116, %117
  %119 = lshr i32 %91, 16
  %120 = xor i32 %119, %118
  %121 = and i32 %120, 15
  %122 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %121
  %123 = load i32, ptr addrspace(3) %122, align 4, !tbaa !8
  %124 = lshr i32 %118, 4
  %125 = xor i32 %123, %124
  %126 = lshr i32 %91, 20
  %127 = xor i32 %126, %125
  %128 = and i32 %127, 15
  %129 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %128
  %130 = load i32, ptr addrspace(3) %129, align 4, !tbaa !8
  %131 = lshr i32 %125, 4
  %132 = xor i32 %130, %131
  %133 = lshr i32 %91, 24
  %134 = xor i32 %133, %132
  %135 = and i32 %134, 15
  %136 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %135
  %137 = load i32, ptr addrspace(3) %136, align 4, !tbaa !8
  %138 = lshr i32 %132, 4
  %139 = xor i32 %137, %138
  %140 = lshr i32 %91, 28
  %141 = and i32 %139, 15
  %142 = xor i32 %140, %141
  %143 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %142
  %144 = load i32, ptr addrspace(3) %143, align 4, !tbaa !8
  %145 = lshr i32 %139, 4
  %146 = xor i32 %144, %145
  %147 = extractelement <3 x i32> %35, i64 2
  %148 = xor i32 %147, %146
  %149 = and i32 %148, 15
  %150 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %149
  %151 = load i32, ptr addrspace(3) %150, align 4, !tbaa !8
  %152 = lshr i32 %146, 4
  %153 = xor i32 %151, %152
  %154 = lshr i32 %147, 4
  %155 = xor i32 %154, %153
  %156 = and i32 %155, 15
  %157 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %156
  %158 = load i32, ptr addrspace(3) %157, align 4, !tbaa !8
  %159 = lshr i32 %153, 4
  %160 = xor i32 %158, %159
  %161 = lshr i32 %147, 8
  %162 = xor i32 %161, %160
  %163 = and i32 %162, 15
  %164 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %163
  %165 = load i32, ptr addrspace(3) %164, align 4, !tbaa !8
  %166 = lshr i32 %160, 4
  %167 = xor i32 %165, %166
  %168 = lshr i32 %147, 12
  %169 = xor i32 %168, %167
  %170 = and i32 %169, 15
  %171 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %170
  %172 = load i32, ptr addrspace(3) %171, align 4, !tbaa !8
  %173 = lshr i32 %167, 4
  %174 = xor i32 %172, %173
  %175 = lshr i32 %147, 16
  %176 = xor i32 %175, %174
  %177 = and i32 %176, 15
  %178 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %177
  %179 = load i32, ptr addrspace(3) %178, align 4, !tbaa !8
  %180 = lshr i32 %174, 4
  %181 = xor i32 %179, %180
  %182 = lshr i32 %147, 20
  %183 = xor i32 %182, %181
  %184 = and i32 %183, 15
  %185 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %184
  %186 = load i32, ptr addrspace(3) %185, align 4, !tbaa !8
  %187 = lshr i32 %181, 4
  %188 = xor i32 %186, %187
  %189 = lshr i32 %147, 24
  %190 = xor i32 %189, %188
  %191 = and i32 %190, 15
  %192 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %191
  %193 = load i32, ptr addrspace(3) %192, align 4, !tbaa !8
  %194 = lshr i32 %188, 4
  %195 = xor i32 %193, %194
  %196 = lshr i32 %147, 28
  %197 = and i32 %195, 15
  %198 = xor i32 %196, %197
  %199 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @Table, i32 %198
  %200 = load i32, ptr addrspace(3) %199, align 4, !tbaa !8
  %201 = lshr i32 %195, 4
  %202 = xor i32 %200, %201
  %203 = shl i32 %2, 2
  %204 = xor i32 %202, -1
  %205 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %31, i32 %203) [ "convergencectrl"(token %1) ]
  store i32 %204, ptr %205, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent nofree noinline norecurse nosync nounwind "frame-pointer"="all" "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!6, !6, i64 0}
