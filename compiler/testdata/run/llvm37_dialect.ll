; Typed pointers as LLVM 3.7 wrote them: byval and sret without a type, transfers with an alignment operand, and casts in constants.
; IN: 2
; OUT: 2 32 30 3
%pair = type { i32, [2 x i32] }
@bytes = internal unnamed_addr constant [2 x i32] [i32 67305985, i32 0], align 4
@initial = private unnamed_addr constant %pair { i32 10, [2 x i32] [i32 20, i32 30] }, align 4

define void @main() #0 {
  %1 = alloca %pair, align 4
  %2 = alloca %pair, align 4
  %3 = bitcast %pair* %1 to i8*
  call void @llvm.lifetime.start(i64 12, i8* %3)
  call void @llvm.memcpy.p0i8.p0i8.i32(i8* %3, i8* bitcast (%pair* @initial to i8*), i32 12, i32 4, i1 false)
  %4 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, i8* null)
  %5 = call i32* @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %4, i32 0)
  %6 = load i32, i32* %5, align 4
  call void @raise(%pair* sret %2, %pair* byval align 4 %1, i32 %6)
  br label %7

; <label>:7                                       ; preds = %0
  %8 = getelementptr inbounds %pair, %pair* %2, i32 0, i32 1, i32 1
  %9 = getelementptr inbounds %pair, %pair* %1, i32 0, i32 1, i32 1
  %10 = getelementptr inbounds i8, i8* bitcast ([2 x i32]* @bytes to i8*), i32 %6
  %raised = load i32, i32* %8
  %original = load i32, i32* %9
  %byte = load i8, i8* %10
  %wide = zext i8 %byte to i32
  %at1 = getelementptr i32, i32* %5, i32 1
  store i32 %raised, i32* %at1
  %at2 = getelementptr i32, i32* %5, i32 2
  store i32 %original, i32* %at2
  %at3 = getelementptr i32, i32* %5, i32 3
  store i32 %wide, i32* %at3
  ret void
}

define internal void @raise(%pair* noalias nocapture sret %result, %pair* byval align 4 %copy, i32 %by) {
  %last = getelementptr inbounds %pair, %pair* %copy, i32 0, i32 1, i32 1
  %old = load i32, i32* %last
  %new = add nsw i32 %old, %by
  store i32 %new, i32* %last
  %whole = load %pair, %pair* %copy
  store %pair %whole, %pair* %result
  ret void
}

declare void @llvm.lifetime.start(i64, i8* nocapture) nounwind
declare void @llvm.memcpy.p0i8.p0i8.i32(i8* nocapture, i8* nocapture readonly, i32, i32, i1) nounwind

attributes #0 = { nounwind "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
