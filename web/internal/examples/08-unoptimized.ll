; Unoptimized IR is cleaned up first
; At -O0 Clang keeps every variable in memory and every call a call. Passes shows
; the helper inlined, then its variables promoted to registers.
target triple = "dxil-pc-shadermodel6.6-compute"

@name = private constant [11 x i8] c"Triangular\00"

; uint triangular(uint n) { uint sum = 0; for (; n; n--) sum += n; return sum; }
define internal i32 @triangular(i32 %argument) {
entry:
  %n = alloca i32
  %sum = alloca i32
  store i32 %argument, ptr %n
  store i32 0, ptr %sum
  br label %test

test:
  %left = load i32, ptr %n
  %more = icmp ne i32 %left, 0
  br i1 %more, label %body, label %exit

body:
  %old = load i32, ptr %sum
  %new = add i32 %old, %left
  store i32 %new, ptr %sum
  %next = sub i32 %left, 1
  store i32 %next, ptr %n
  br label %test

exit:
  %result = load i32, ptr %sum
  ret i32 %result
}

define void @main() #0 {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %value = call i32 @triangular(i32 %id)
  %out = call target("dx.RawBuffer", i32, 1, 0)
      @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr @name)
  %slot = call ptr @llvm.dx.resource.getpointer(
      target("dx.RawBuffer", i32, 1, 0) %out, i32 %id)
  store i32 %value, ptr %slot
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="8,1,1" }
