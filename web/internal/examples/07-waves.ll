; Wave operations see only active lanes
; Odd and even threads take different branches, so each sum covers half the wave:
; 16 for the odd IDs, and minus 12 for the even ones. Open Run to check.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [5 x i8] c"Sums\00"

define void @main() #0 {
entry:
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %bit = and i32 %id, 1
  %is.odd = icmp ne i32 %bit, 0
  br i1 %is.odd, label %odd, label %even

odd:
  %odd.sum = call i32 @llvm.dx.wave.reduce.sum(i32 %id)
  br label %done

even:
  %negated = sub i32 0, %id
  %even.sum = call i32 @llvm.dx.wave.reduce.sum(i32 %negated)
  br label %done

done:
  %sum = phi i32 [ %odd.sum, %odd ], [ %even.sum, %even ]
  %sums = call target("dx.TypedBuffer", i32, 1, 0, 1)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.TypedBuffer", i32, 1, 0, 1) %sums, i32 %id)
  store i32 %sum, ptr %slot
  ret void
}

attributes #0 = { convergent "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
