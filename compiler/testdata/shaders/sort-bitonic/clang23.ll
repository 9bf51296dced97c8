; ModuleID = 'shader.hlsl'
source_filename = "shader.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@Items = external hidden local_unnamed_addr addrspace(3) global [16 x <2 x i32>], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i1 @_Z6beforeDv2_jS_(<2 x i32> noundef %0, <2 x i32> noundef %1) local_unnamed_addr #1 {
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
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %5 = load <2 x i32>, ptr %4, align 4, !tbaa !8
  %6 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Items, i32 %3
  store <2 x i32> %5, ptr addrspace(3) %6, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  br label %7

7:                                                ; preds = %0
  %8 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %1) ]
  %9 = and i32 %3, 2
  %10 = icmp eq i32 %9, 0
  br label %11

11:                                               ; preds = %7
  %12 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %8) ]
  %13 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %14 = xor i32 %3, 1
  %15 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Items, i32 %14
  %16 = load <2 x i32>, ptr addrspace(3) %15, align 4, !tbaa !8
  %17 = and i32 %3, 1
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %12) ]
  %18 = extractelement <2 x i32> %16, i64 0
  %19 = extractelement <2 x i32> %13, i64 0
  %20 = icmp ult i32 %18, %19
  br i1 %20, label %213, label %216

21:                                               ; preds = %221, %227, %218, %213
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %12) ]
  %22 = and i32 %3, 4
  %23 = icmp eq i32 %22, 0
  %24 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %8) ]
  %25 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %26 = xor i32 %3, 2
  %27 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Items, i32 %26
  %28 = load <2 x i32>, ptr addrspace(3) %27, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %24) ]
  %29 = extractelement <2 x i32> %28, i64 0
  %30 = extractelement <2 x i32> %25, i64 0
  %31 = icmp ult i32 %29, %30
  br i1 %31, label %41, label %32

32:                                               ; preds = %21
  %33 = icmp eq i32 %29, %30
  br i1 %33, label %36, label %34

34:                                               ; preds = %32
  %35 = xor i1 %23, %10
  br i1 %35, label %44, label %45

36:                                               ; preds = %32
  %37 = icmp ult <2 x i32> %28, %25
  %38 = extractelement <2 x i1> %37, i64 1
  %39 = xor i1 %10, %38
  %40 = xor i1 %23, %39
  br i1 %40, label %44, label %45

41:                                               ; preds = %21
  %42 = icmp ne i32 %9, 0
  %43 = xor i1 %23, %42
  br i1 %43, label %44, label %45

44:                                               ; preds = %41, %36, %34
  store <2 x i32> %28, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %45

45:                                               ; preds = %44, %41, %36, %34
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %24) ]
  %46 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %47 = load <2 x i32>, ptr addrspace(3) %15, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %24) ]
  %48 = extractelement <2 x i32> %47, i64 0
  %49 = extractelement <2 x i32> %46, i64 0
  %50 = icmp ult i32 %48, %49
  br i1 %50, label %62, label %51

51:                                               ; preds = %45
  %52 = icmp eq i32 %48, %49
  br i1 %52, label %56, label %53

53:                                               ; preds = %51
  %54 = icmp eq i32 %17, 0
  %55 = xor i1 %23, %54
  br i1 %55, label %65, label %66

56:                                               ; preds = %51
  %57 = icmp ult <2 x i32> %47, %46
  %58 = extractelement <2 x i1> %57, i64 1
  %59 = icmp eq i32 %17, 0
  %60 = xor i1 %59, %58
  %61 = xor i1 %23, %60
  br i1 %61, label %65, label %66

62:                                               ; preds = %45
  %63 = trunc i32 %3 to i1
  %64 = xor i1 %23, %63
  br i1 %64, label %65, label %66

65:                                               ; preds = %62, %56, %53
  store <2 x i32> %47, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %66

66:                                               ; preds = %53, %56, %62, %65
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %24) ]
  %67 = and i32 %3, 8
  %68 = icmp eq i32 %67, 0
  %69 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %8) ]
  %70 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %71 = xor i32 %3, 4
  %72 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Items, i32 %71
  %73 = load <2 x i32>, ptr addrspace(3) %72, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %74 = extractelement <2 x i32> %73, i64 0
  %75 = extractelement <2 x i32> %70, i64 0
  %76 = icmp ult i32 %74, %75
  br i1 %76, label %86, label %77

77:                                               ; preds = %66
  %78 = icmp eq i32 %74, %75
  br i1 %78, label %81, label %79

79:                                               ; preds = %77
  %80 = xor i1 %68, %23
  br i1 %80, label %89, label %90

81:                                               ; preds = %77
  %82 = icmp ult <2 x i32> %73, %70
  %83 = extractelement <2 x i1> %82, i64 1
  %84 = xor i1 %23, %83
  %85 = xor i1 %68, %84
  br i1 %85, label %89, label %90

86:                                               ; preds = %66
  %87 = icmp ne i32 %22, 0
  %88 = xor i1 %68, %87
  br i1 %88, label %89, label %90

89:                                               ; preds = %86, %81, %79
  store <2 x i32> %73, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %90

90:                                               ; preds = %89, %86, %81, %79
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %91 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %92 = load <2 x i32>, ptr addrspace(3) %27, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %93 = extractelement <2 x i32> %92, i64 0
  %94 = extractelement <2 x i32> %91, i64 0
  %95 = icmp ult i32 %93, %94
  br i1 %95, label %105, label %96

96:                                               ; preds = %90
  %97 = icmp eq i32 %93, %94
  br i1 %97, label %100, label %98

98:                                               ; preds = %96
  %99 = xor i1 %68, %10
  br i1 %99, label %108, label %109

100:                                              ; preds = %96
  %101 = icmp ult <2 x i32> %92, %91
  %102 = extractelement <2 x i1> %101, i64 1
  %103 = xor i1 %10, %102
  %104 = xor i1 %68, %103
  br i1 %104, label %108, label %109

105:                                              ; preds = %90
  %106 = icmp ne i32 %9, 0
  %107 = xor i1 %68, %106
  br i1 %107, label %108, label %109

108:                                              ; preds = %105, %100, %98
  store <2 x i32> %92, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %109

109:                                              ; preds = %108, %105, %100, %98
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %110 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %111 = load <2 x i32>, ptr addrspace(3) %15, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %112 = extractelement <2 x i32> %111, i64 0
  %113 = extractelement <2 x i32> %110, i64 0
  %114 = icmp ult i32 %112, %113
  br i1 %114, label %126, label %115

115:                                              ; preds = %109
  %116 = icmp eq i32 %112, %113
  br i1 %116, label %120, label %117

117:                                              ; preds = %115
  %118 = icmp eq i32 %17, 0
  %119 = xor i1 %68, %118
  br i1 %119, label %129, label %130

120:                                              ; preds = %115
  %121 = icmp ult <2 x i32> %111, %110
  %122 = extractelement <2 x i1> %121, i64 1
  %123 = icmp eq i32 %17, 0
  %124 = xor i1 %123, %122
  %125 = xor i1 %68, %124
  br i1 %125, label %129, label %130

126:                                              ; preds = %109
  %127 = trunc i32 %3 to i1
  %128 = xor i1 %68, %127
  br i1 %128, label %129, label %130

129:                                              ; preds = %126, %120, %117
  store <2 x i32> %111, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %130

130:                                              ; preds = %117, %120, %126, %129
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %69) ]
  %131 = and i32 %3, 16
  %132 = icmp eq i32 %131, 0
  %133 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %8) ]
  %134 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %135 = xor i32 %3, 8
  %136 = getelementptr inbounds nuw [8 x i8], ptr addrspace(3) @Items, i32 %135
  %137 = load <2 x i32>, ptr addrspace(3) %136, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %138 = extractelement <2 x i32> %137, i64 0
  %139 = extractelement <2 x i32> %134, i64 0
  %140 = icmp ult i32 %138, %139
  br i1 %140, label %150, label %141

141:                                              ; preds = %130
  %142 = icmp eq i32 %138, %139
  br i1 %142, label %145, label %143

143:                                              ; preds = %141
  %144 = xor i1 %132, %68
  br i1 %144, label %153, label %154

145:                                              ; preds = %141
  %146 = icmp ult <2 x i32> %137, %134
  %147 = extractelement <2 x i1> %146, i64 1
  %148 = xor i1 %68, %147
  %149 = xor i1 %132, %148
  br i1 %149, label %153, label %154

150:                                              ; preds = %130
  %151 = icmp ne i32 %67, 0
  %152 = xor i1 %132, %151
  br i1 %152, label %153, label %154

153:                                              ; preds = %150, %145, %143
  store <2 x i32> %137, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %154

154:                                              ; preds = %153, %150, %145, %143
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %155 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %156 = load <2 x i32>, ptr addrspace(3) %72, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %157 = extractelement <2 x i32> %156, i64 0
  %158 = extractelement <2 x i32> %155, i64 0
  %159 = icmp ult i32 %157, %158
  br i1 %159, label %169, label %160

160:                                              ; preds = %154
  %161 = icmp eq i32 %157, %158
  br i1 %161, label %164, label %162

162:                                              ; preds = %160
  %163 = xor i1 %132, %23
  br i1 %163, label %172, label %173

164:                                              ; preds = %160
  %165 = icmp ult <2 x i32> %156, %155
  %166 = extractelement <2 x i1> %165, i64 1
  %167 = xor i1 %23, %166
  %168 = xor i1 %132, %167
  br i1 %168, label %172, label %173

169:                                              ; preds = %154
  %170 = icmp ne i32 %22, 0
  %171 = xor i1 %132, %170
  br i1 %171, label %172, label %173

172:                                              ; preds = %169, %164, %162
  store <2 x i32> %156, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %173

173:                                              ; preds = %172, %169, %164, %162
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %174 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %175 = load <2 x i32>, ptr addrspace(3) %27, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %176 = extractelement <2 x i32> %175, i64 0
  %177 = extractelement <2 x i32> %174, i64 0
  %178 = icmp ult i32 %176, %177
  br i1 %178, label %188, label %179

179:                                              ; preds = %173
  %180 = icmp eq i32 %176, %177
  br i1 %180, label %183, label %181

181:                                              ; preds = %179
  %182 = xor i1 %132, %10
  br i1 %182, label %191, label %192

183:                                              ; preds = %179
  %184 = icmp ult <2 x i32> %175, %174
  %185 = extractelement <2 x i1> %184, i64 1
  %186 = xor i1 %10, %185
  %187 = xor i1 %132, %186
  br i1 %187, label %191, label %192

188:                                              ; preds = %173
  %189 = icmp ne i32 %9, 0
  %190 = xor i1 %132, %189
  br i1 %190, label %191, label %192

191:                                              ; preds = %188, %183, %181
  store <2 x i32> %175, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %192

192:                                              ; preds = %191, %188, %183, %181
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %193 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %194 = load <2 x i32>, ptr addrspace(3) %15, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %195 = extractelement <2 x i32> %194, i64 0
  %196 = extractelement <2 x i32> %193, i64 0
  %197 = icmp ult i32 %195, %196
  br i1 %197, label %209, label %198

198:                                              ; preds = %192
  %199 = icmp eq i32 %195, %196
  br i1 %199, label %203, label %200

200:                                              ; preds = %198
  %201 = icmp eq i32 %17, 0
  %202 = xor i1 %132, %201
  br i1 %202, label %212, label %228

203:                                              ; preds = %198
  %204 = icmp ult <2 x i32> %194, %193
  %205 = extractelement <2 x i1> %204, i64 1
  %206 = icmp eq i32 %17, 0
  %207 = xor i1 %206, %205
  %208 = xor i1 %132, %207
  br i1 %208, label %212, label %228

209:                                              ; preds = %192
  %210 = trunc i32 %3 to i1
  %211 = xor i1 %132, %210
  br i1 %211, label %212, label %228

212:                                              ; preds = %209, %203, %200
  store <2 x i32> %194, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %228

213:                                              ; preds = %11
  %214 = trunc i32 %3 to i1
  %215 = xor i1 %10, %214
  br i1 %215, label %227, label %21

216:                                              ; preds = %11
  %217 = icmp eq i32 %18, %19
  br i1 %217, label %221, label %218

218:                                              ; preds = %216
  %219 = icmp eq i32 %17, 0
  %220 = xor i1 %10, %219
  br i1 %220, label %227, label %21

221:                                              ; preds = %216
  %222 = icmp ult <2 x i32> %16, %13
  %223 = extractelement <2 x i1> %222, i64 1
  %224 = icmp eq i32 %17, 0
  %225 = xor i1 %224, %223
  %226 = xor i1 %10, %225
  br i1 %226, label %227, label %21

227:                                              ; preds = %213, %218, %221
  store <2 x i32> %16, ptr addrspace(3) %6, align 4, !tbaa !8
  br label %21

228:                                              ; preds = %212, %209, %203, %200
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %133) ]
  %229 = load <2 x i32>, ptr addrspace(3) %6, align 4, !tbaa !8
  %230 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  store <2 x i32> %229, ptr %230, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t.i32(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!6, !6, i64 0}
