; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@Items = hidden local_unnamed_addr addrspace(3) global [16 x <2 x i32>] zeroinitializer, align 8

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i1 @_Z6beforeDv2_jS_(<2 x i32> noundef %0, <2 x i32> noundef %1) local_unnamed_addr #0 {
  %3 = extractelement <2 x i32> %0, i64 0
  %4 = extractelement <2 x i32> %1, i64 0
  %5 = icmp ult i32 %3, %4
  br i1 %5, label %11, label %6

6:                                                ; preds = %2
  %7 = icmp eq i32 %3, %4
  br i1 %7, label %8, label %11

8:                                                ; preds = %6
  %9 = icmp ult <2 x i32> %0, %1
  %10 = extractelement <2 x i1> %9, i64 1
  br label %11

11:                                               ; preds = %6, %8, %2
  %12 = phi i1 [ true, %2 ], [ false, %6 ], [ %10, %8 ]
  ret i1 %12
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %2 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %3 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %1, i32 %2)
  %4 = load <2 x i32>, ptr %3, align 8, !tbaa !8
  %5 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @Items, i32 %2
  store <2 x i32> %4, ptr addrspace(3) %5, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %6 = and i32 %2, 2
  %7 = icmp eq i32 %6, 0
  %8 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %9 = xor i32 %2, 1
  %10 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @Items, i32 %9
  %11 = load <2 x i32>, ptr addrspace(3) %10, align 8, !tbaa !8
  %12 = and i32 %2, 1
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %13 = extractelement <2 x i32> %11, i64 0
  %14 = extractelement <2 x i32> %8, i64 0
  %15 = icmp ult i32 %13, %14
  br i1 %15, label %197, label %200

16:                                               ; preds = %212
  %17 = icmp eq i32 %219, %220
  br i1 %17, label %20, label %18

18:                                               ; preds = %16
  %19 = xor i1 %214, %7
  br i1 %19, label %28, label %29

20:                                               ; preds = %16
  %21 = icmp ult <2 x i32> %218, %215
  %22 = extractelement <2 x i1> %21, i64 1
  %23 = xor i1 %7, %22
  %24 = xor i1 %214, %23
  br i1 %24, label %28, label %29

25:                                               ; preds = %212
  %26 = icmp ne i32 %6, 0
  %27 = xor i1 %214, %26
  br i1 %27, label %28, label %29

28:                                               ; preds = %25, %20, %18
  store <2 x i32> %218, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %29

29:                                               ; preds = %28, %25, %20, %18
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %30 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %31 = load <2 x i32>, ptr addrspace(3) %10, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %32 = extractelement <2 x i32> %31, i64 0
  %33 = extractelement <2 x i32> %30, i64 0
  %34 = icmp ult i32 %32, %33
  br i1 %34, label %46, label %35

35:                                               ; preds = %29
  %36 = icmp eq i32 %32, %33
  br i1 %36, label %40, label %37

37:                                               ; preds = %35
  %38 = icmp eq i32 %12, 0
  %39 = xor i1 %214, %38
  br i1 %39, label %49, label %50

40:                                               ; preds = %35
  %41 = icmp ult <2 x i32> %31, %30
  %42 = extractelement <2 x i1> %41, i64 1
  %43 = icmp eq i32 %12, 0
  %44 = xor i1 %43, %42
  %45 = xor i1 %214, %44
  br i1 %45, label %49, label %50

46:                                               ; preds = %29
  %47 = icmp ne i32 %12, 0
  %48 = xor i1 %214, %47
  br i1 %48, label %49, label %50

49:                                               ; preds = %46, %40, %37
  store <2 x i32> %31, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %50

50:                                               ; preds = %49, %46, %40, %37
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %51 = and i32 %2, 8
  %52 = icmp eq i32 %51, 0
  %53 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %54 = xor i32 %2, 4
  %55 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @Items, i32 %54
  %56 = load <2 x i32>, ptr addrspace(3) %55, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %57 = extractelement <2 x i32> %56, i64 0
  %58 = extractelement <2 x i32> %53, i64 0
  %59 = icmp ult i32 %57, %58
  br i1 %59, label %69, label %60

60:                                               ; preds = %50
  %61 = icmp eq i32 %57, %58
  br i1 %61, label %64, label %62

62:                                               ; preds = %60
  %63 = xor i1 %52, %214
  br i1 %63, label %72, label %73

64:                                               ; preds = %60
  %65 = icmp ult <2 x i32> %56, %53
  %66 = extractelement <2 x i1> %65, i64 1
  %67 = xor i1 %214, %66
  %68 = xor i1 %52, %67
  br i1 %68, label %72, label %73

69:                                               ; preds = %50
  %70 = icmp ne i32 %213, 0
  %71 = xor i1 %52, %70
  br i1 %71, label %72, label %73

72:                                               ; preds = %69, %64, %62
  store <2 x i32> %56, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %73

73:                                               ; preds = %72, %69, %64, %62
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %74 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %75 = load <2 x i32>, ptr addrspace(3) %217, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %76 = extractelement <2 x i32> %75, i64 0
  %77 = extractelement <2 x i32> %74, i64 0
  %78 = icmp ult i32 %76, %77
  br i1 %78, label %88, label %79

79:                                               ; preds = %73
  %80 = icmp eq i32 %76, %77
  br i1 %80, label %83, label %81

81:                                               ; preds = %79
  %82 = xor i1 %52, %7
  br i1 %82, label %91, label %92

83:                                               ; preds = %79
  %84 = icmp ult <2 x i32> %75, %74
  %85 = extractelement <2 x i1> %84, i64 1
  %86 = xor i1 %7, %85
  %87 = xor i1 %52, %86
  br i1 %87, label %91, label %92

88:                                               ; preds = %73
  %89 = icmp ne i32 %6, 0
  %90 = xor i1 %52, %89
  br i1 %90, label %91, label %92

91:                                               ; preds = %88, %83, %81
  store <2 x i32> %75, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %92

92:                                               ; preds = %91, %88, %83, %81
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %93 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %94 = load <2 x i32>, ptr addrspace(3) %10, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %95 = extractelement <2 x i32> %94, i64 0
  %96 = extractelement <2 x i32> %93, i64 0
  %97 = icmp ult i32 %95, %96
  br i1 %97, label %109, label %98

98:                                               ; preds = %92
  %99 = icmp eq i32 %95, %96
  br i1 %99, label %103, label %100

100:                                              ; preds = %98
  %101 = icmp eq i32 %12, 0
  %102 = xor i1 %52, %101
  br i1 %102, label %112, label %113

103:                                              ; preds = %98
  %104 = icmp ult <2 x i32> %94, %93
  %105 = extractelement <2 x i1> %104, i64 1
  %106 = icmp eq i32 %12, 0
  %107 = xor i1 %106, %105
  %108 = xor i1 %52, %107
  br i1 %108, label %112, label %113

109:                                              ; preds = %92
  %110 = icmp ne i32 %12, 0
  %111 = xor i1 %52, %110
  br i1 %111, label %112, label %113

112:                                              ; preds = %109, %103, %100
  store <2 x i32> %94, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %113

113:                                              ; preds = %112, %109, %103, %100
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %114 = and i32 %2, 16
  %115 = icmp eq i32 %114, 0
  %116 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %117 = xor i32 %2, 8
  %118 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @Items, i32 %117
  %119 = load <2 x i32>, ptr addrspace(3) %118, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %120 = extractelement <2 x i32> %119, i64 0
  %121 = extractelement <2 x i32> %116, i64 0
  %122 = icmp ult i32 %120, %121
  br i1 %122, label %132, label %123

123:                                              ; preds = %113
  %124 = icmp eq i32 %120, %121
  br i1 %124, label %127, label %125

125:                                              ; preds = %123
  %126 = xor i1 %115, %52
  br i1 %126, label %135, label %136

127:                                              ; preds = %123
  %128 = icmp ult <2 x i32> %119, %116
  %129 = extractelement <2 x i1> %128, i64 1
  %130 = xor i1 %52, %129
  %131 = xor i1 %115, %130
  br i1 %131, label %135, label %136

132:                                              ; preds = %113
  %133 = icmp ne i32 %51, 0
  %134 = xor i1 %115, %133
  br i1 %134, label %135, label %136

135:                                              ; preds = %132, %127, %125
  store <2 x i32> %119, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %136

136:                                              ; preds = %135, %132, %127, %125
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %137 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %138 = load <2 x i32>, ptr addrspace(3) %55, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %139 = extractelement <2 x i32> %138, i64 0
  %140 = extractelement <2 x i32> %137, i64 0
  %141 = icmp ult i32 %139, %140
  br i1 %141, label %151, label %142

142:                                              ; preds = %136
  %143 = icmp eq i32 %139, %140
  br i1 %143, label %146, label %144

144:                                              ; preds = %142
  %145 = xor i1 %115, %214
  br i1 %145, label %154, label %155

146:                                              ; preds = %142
  %147 = icmp ult <2 x i32> %138, %137
  %148 = extractelement <2 x i1> %147, i64 1
  %149 = xor i1 %214, %148
  %150 = xor i1 %115, %149
  br i1 %150, label %154, label %155

151:                                              ; preds = %136
  %152 = icmp ne i32 %213, 0
  %153 = xor i1 %115, %152
  br i1 %153, label %154, label %155

154:                                              ; preds = %151, %146, %144
  store <2 x i32> %138, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %155

155:                                              ; preds = %154, %151, %146, %144
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %156 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %157 = load <2 x i32>, ptr addrspace(3) %217, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %158 = extractelement <2 x i32> %157, i64 0
  %159 = extractelement <2 x i32> %156, i64 0
  %160 = icmp ult i32 %158, %159
  br i1 %160, label %170, label %161

161:                                              ; preds = %155
  %162 = icmp eq i32 %158, %159
  br i1 %162, label %165, label %163

163:                                              ; preds = %161
  %164 = xor i1 %115, %7
  br i1 %164, label %173, label %174

165:                                              ; preds = %161
  %166 = icmp ult <2 x i32> %157, %156
  %167 = extractelement <2 x i1> %166, i64 1
  %168 = xor i1 %7, %167
  %169 = xor i1 %115, %168
  br i1 %169, label %173, label %174

170:                                              ; preds = %155
  %171 = icmp ne i32 %6, 0
  %172 = xor i1 %115, %171
  br i1 %172, label %173, label %174

173:                                              ; preds = %170, %165, %163
  store <2 x i32> %157, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %174

174:                                              ; preds = %173, %170, %165, %163
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %175 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %176 = load <2 x i32>, ptr addrspace(3) %10, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %177 = extractelement <2 x i32> %176, i64 0
  %178 = extractelement <2 x i32> %175, i64 0
  %179 = icmp ult i32 %177, %178
  br i1 %179, label %191, label %180

180:                                              ; preds = %174
  %181 = icmp eq i32 %177, %178
  br i1 %181, label %185, label %182

182:                                              ; preds = %180
  %183 = icmp eq i32 %12, 0
  %184 = xor i1 %115, %183
  br i1 %184, label %194, label %195

185:                                              ; preds = %180
  %186 = icmp ult <2 x i32> %176, %175
  %187 = extractelement <2 x i1> %186, i64 1
  %188 = icmp eq i32 %12, 0
  %189 = xor i1 %188, %187
  %190 = xor i1 %115, %189
  br i1 %190, label %194, label %195

191:                                              ; preds = %174
  %192 = icmp ne i32 %12, 0
  %193 = xor i1 %115, %192
  br i1 %193, label %194, label %195

194:                                              ; preds = %191, %185, %182
  store <2 x i32> %176, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %195

195:                                              ; preds = %194, %191, %185, %182
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %196 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  store <2 x i32> %196, ptr %3, align 8, !tbaa !8
  ret void

197:                                              ; preds = %0
  %198 = icmp ne i32 %12, 0
  %199 = xor i1 %7, %198
  br i1 %199, label %211, label %212

200:                                              ; preds = %0
  %201 = icmp eq i32 %13, %14
  br i1 %201, label %205, label %202

202:                                              ; preds = %200
  %203 = icmp eq i32 %12, 0
  %204 = xor i1 %7, %203
  br i1 %204, label %211, label %212

205:                                              ; preds = %200
  %206 = icmp ult <2 x i32> %11, %8
  %207 = extractelement <2 x i1> %206, i64 1
  %208 = icmp eq i32 %12, 0
  %209 = xor i1 %208, %207
  %210 = xor i1 %7, %209
  br i1 %210, label %211, label %212

211:                                              ; preds = %197, %202, %205
  store <2 x i32> %11, ptr addrspace(3) %5, align 8, !tbaa !8
  br label %212

212:                                              ; preds = %197, %202, %211, %205
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %213 = and i32 %2, 4
  %214 = icmp eq i32 %213, 0
  %215 = load <2 x i32>, ptr addrspace(3) %5, align 8, !tbaa !8
  %216 = xor i32 %2, 2
  %217 = getelementptr inbounds nuw <2 x i32>, ptr addrspace(3) @Items, i32 %216
  %218 = load <2 x i32>, ptr addrspace(3) %217, align 8, !tbaa !8
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %219 = extractelement <2 x i32> %218, i64 0
  %220 = extractelement <2 x i32> %215, i64 0
  %221 = icmp ult i32 %219, %220
  br i1 %221, label %25, label %16
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #4

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
