; passes: instsimplify
target datalayout = "e-p:32:32-i64:64"

@bytes = constant { i8, [2 x i16] } { i8 1, [2 x i16] [i16 258, i16 772] }

declare void @use(...)

define void @constants() {
  %wraps = mul i8 100, 3
  %signed = sdiv i8 -128, 3
  %lanes = icmp slt <2 x i8> <i8 -1, i8 1>, zeroinitializer
  %half = fadd half 2048.0, 3.0
  %once = uitofp i64 9223372586610589697 to float
  %bits = bitcast <2 x i16> <i16 1, i16 2> to i32
  %p = getelementptr i8, ptr @bytes, i32 3
  %read = load i16, ptr %p
  call void (...) @use(i8 %wraps, i8 %signed, <2 x i1> %lanes, half %half, float %once, i32 %bits, i16 %read)
  ret void
}

; A GPU may answer each of these in its own way, or they change a sign or a NaN.
define void @left_alone(float %x) {
  %far = shl i32 1, 32
  %large = fptosi float 0x4200000000000000 to i32
  %tiny = fmul float 0x3810000000000000, 0.5
  %same = fmul fast float %x, 1.0
  %once = fneg float %x
  %twice = fneg float %once
  call void (...) @use(i32 %far, i32 %large, float %tiny, float %same, float %twice)
  ret void
}

define i32 @chain(i32 %x, <2 x i32> %v) {
entry:
  %zero = xor i32 %x, %x
  switch i32 %zero, label %never [ i32 0, label %join ]
never:
  br label %join
join:
  %c = phi i1 [ true, %entry ], [ false, %never ]
  br i1 %c, label %done, label %nor
nor:
  ret i32 7
done:
  %w = insertelement <2 x i32> %v, i32 %x, i32 1
  %s = shufflevector <2 x i32> %w, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %y = extractelement <2 x i32> %s, i32 0
  ret i32 %y
}
