; Every construct that LLVM 3.7 bitcode holds, debug info aside.
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%struct.List = type { i32, %struct.List* }
%"class.Buffer<vector<float, 4> >" = type <{ <4 x float>, half }>
%struct.Hidden = type opaque

$shared = comdat any

@list = internal global %struct.List { i32 -7, %struct.List* @list }, align 4
@text = private unnamed_addr constant [6 x i8] c"a\FF\22 z\00", section "words"
@bytes = constant [3 x i8] c"a\00b"
@floats = weak_odr hidden constant [3 x float] [float 1.000000e+00, float -0.000000e+00, float 0x7FF8000020000000], comdat($shared)
@halves = constant [2 x half] [half 0xH3C00, half 0xHFC00]
@longs = constant [2 x i64] [i64 -9223372036854775808, i64 9223372036854775807]
@shorts = constant <2 x i16> <i16 -1, i16 2>
@gaps = constant [2 x i32] [i32 undef, i32 1]
@wide = constant i128 -18446744073709551617
@"\01?tile@@3PAMA" = addrspace(3) global [8 x float] undef, align 16
@buffer = external thread_local(localexec) global %"class.Buffer<vector<float, 4> >"
@0 = externally_initialized global %struct.Hidden* null
@address = global i32 add nuw (i32 ptrtoint (%struct.List* @list to i32), i32 4)
@choice = global i32 select (i1 icmp ult (i32 ptrtoint (%struct.List* @list to i32), i32 9), i32 1, i32 2)

@other = alias %struct.List* @list

define internal fastcc signext i16 @arithmetic(i32 %a, float, i64* noalias nocapture align 8 dereferenceable(16) %p) #0 {
entry:
  %sum = add nuw nsw i32 %a, -2147483648
  %1 = sdiv exact i32 %sum, 3
  %2 = urem i32 %1, %a
  %3 = ashr exact i32 %2, 1
  %4 = xor i32 %3, -1
  %5 = fadd fast float %0, 5.000000e-01
  %6 = fdiv nnan arcp float %5, %0
  %7 = frem float %6, %0, !dx.precise !1
  %8 = fcmp fast une float %7, 0.000000e+00
  %9 = icmp sle i32 %4, 0
  %10 = select i1 %8, i1 %9, i1 true
  %11 = fpext float %7 to double
  %12 = fmul double %11, 1.000000e+100
  %"a name" = fptosi double %12 to i16
  store i64 -9223372036854775808, i64* %p
  ret i16 %"a name"
}

define void @memory(i32 %i) {
  %array = alloca [4 x i32], align 4
  %many = alloca i32, i32 %i
  %1 = getelementptr inbounds [4 x i32], [4 x i32]* %array, i32 0, i32 %i
  %2 = load volatile i32, i32* %1, align 4, !tbaa !2, !noalias !4
  store atomic i32 %2, i32* %many singlethread release, align 4
  %3 = load atomic i32, i32* %many acquire, align 4
  %4 = atomicrmw volatile umin i32* %1, i32 %3 seq_cst
  %5 = cmpxchg weak i32* %1, i32 %4, i32 0 acq_rel monotonic
  %6 = extractvalue { i32, i1 } %5, 1
  %7 = insertvalue { i32, [2 x i1] } undef, i1 %6, 1, 1
  fence seq_cst
  %8 = load float, float addrspace(3)* getelementptr inbounds ([8 x float], [8 x float] addrspace(3)* @"\01?tile@@3PAMA", i32 0, i32 3)
  %9 = insertelement <2 x float> zeroinitializer, float %8, i64 1
  %10 = shufflevector <2 x float> %9, <2 x float> undef, <3 x i32> <i32 1, i32 undef, i32 0>
  %11 = extractelement <3 x float> %10, i32 %i
  %12 = tail call fastcc signext i16 @arithmetic(i32 1, float %11, i64* nonnull bitcast (%struct.List* @list to i64*)) #1
  call void (i32, ...) @variadic(i32 1, i16 %12, double 2.000000e+00)
  ret void
}

; The block that defines %late comes after the one that uses it.
define i32 @forward(i32 %n) !prof !1 {
entry:
  br label %defines

uses:
  %doubled = add i32 %late, %late
  %widened = zext i32 %late to i64
  call void (i32, ...) @variadic(i32 %late, i32 %late)
  switch i32 %late, label %dead [
    i32 0, label %defines
    i32 -1, label %exit
  ]

defines:
  %i = phi i32 [ %n, %entry ], [ %doubled, %uses ], [ %late, %defines ]
  %late = add i32 %i, 1
  %again = icmp ult i32 %late, 10
  br i1 %again, label %defines, label %uses, !llvm.loop !4

dead:
  unreachable

exit:
  ret i32 %doubled
}

declare void @variadic(i32, ...) #1

attributes #0 = { nounwind alignstack=8 "flag" "fp32-denorm-mode"="ftz" }
attributes #1 = { nounwind readnone }

!named = !{!0, !1}
!empty = !{}

!0 = !{void (i32)* @memory, !"name\00", null, !{}, float 2.500000e+00, [2 x i32] [i32 4, i32 5], %struct.List* undef}
!1 = !{i32 1}
!2 = !{!3, !3, i64 0}
!3 = !{!"int"}
!4 = distinct !{!4}
