source_filename = "modern.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%0 = type { i8 }
%Pair = type { i32, %"Inner<float, 4>" }
%"Inner<float, 4>" = type <{ <4 x float>, i8 }>
%Hidden = type opaque
%Small = type { half, double, {}, <{}> }

$helper = comdat largest

$shared = comdat any

@0 = private unnamed_addr constant [6 x i8] c"a\22\\\0A\FF\00", align 1
@shared = linkonce_odr hidden addrspace(3) global [2 x [2 x i32]] undef, section "tgsm", comdat, align 16, !note !0
@buffer = external global target("dx.RawBuffer", %Pair, 1, 0)
@pair = external dso_local externally_initialized global %Pair
@hidden = extern_weak global %Hidden
@local = internal thread_local(localexec) global %0 { i8 -128 }
@small = weak dllexport local_unnamed_addr global %Small { half 0xH7D01, double 0x7FF4000000000001, {} zeroinitializer, <{}> zeroinitializer }
@floats = constant [6 x float] [float 1.000000e+00, float -0.000000e+00, float 0x3FB99999A0000000, float 0x7FF0000000000000, float 0xFFF4000020000000, float 0x36A0000000000000]
@wide = common global i128 0
@widths = constant <{ i1, i33, i65, i128 }> <{ i1 true, i33 -1, i65 -18446744073709551616, i128 170141183460469231731687303715884105727 }>
@table = appending global [3 x ptr] [ptr @main, ptr getelementptr inbounds nuw (i8, ptr @floats, i32 4), ptr addrspacecast (ptr addrspace(3) @shared to ptr)]
@sum = global i32 add nuw (i32 ptrtoint (ptr @wide to i32), i32 1) #0

@"caf\C3\A9" = alias float, ptr @floats
@second = internal alias float, getelementptr (float, ptr @floats, i32 1)

; Function Attrs: nounwind memory(read, argmem: readwrite) alignstack(8) uwtable(sync)
define weak_odr protected noundef range(i32 0, 10) i32 @helper(ptr noalias byval(%Pair) align 4 captures(none) dereferenceable(24) %p, float nofpclass(nan inf) %0, ...) unnamed_addr #1 section "code" comdat align 8 {
  ret i32 0
}

; Function Attrs: convergent
define void @main(i32 %n, <4 x float> %v, ptr %p) #2 !dbg !5 {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  %slot = alloca %Small, align 8
  %many = alloca i16, i32 %n, align 2, addrspace(5)
    #dbg_declare(ptr %slot, !9, !DIExpression(), !13)
    #dbg_value(!DIArgList(i32 %n, i32 %a), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !13)
  %a = add nuw nsw i32 %n, -1, !dbg !13
  %b = udiv exact i32 %a, 3
  %c = or disjoint i32 %b, 4
  %d = trunc nuw i32 %c to i7
  %e = zext nneg i7 %d to i64
  %f = icmp samesign ult i64 %e, 9
  %g = fmul fast <4 x float> %v, splat (float 2.500000e+00)
  %h = fneg nnan ninf afn <4 x float> %g
  %i = fcmp nsz une <4 x float> %h, <float 1.000000e+00, float poison, float undef, float 0.000000e+00>
  %j = select contract <4 x i1> %i, <4 x float> %h, <4 x float> zeroinitializer
  %k = shufflevector <4 x float> %j, <4 x float> poison, <2 x i32> <i32 1, i32 1>
  %l = extractelement <2 x float> %k, i64 %e
  %m = insertelement <2 x float> %k, float %l, i32 0
  %"two words" = freeze <2 x float> %m
  %0 = getelementptr nusw nuw %Pair, ptr %p, i32 0, i32 1, i32 0, i32 %n
  %1 = load atomic volatile i32, ptr %0 syncscope("workgroup") acquire, align 4, !note !0
  store volatile i32 %1, ptr %p, align 4
  %2 = atomicrmw volatile umax ptr addrspace(3) @shared, i32 %1 monotonic, align 4
  %3 = cmpxchg weak ptr %p, i32 %1, i32 %2 syncscope("singlethread") acq_rel acquire, align 4
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = insertvalue { [2 x i1] } poison, i1 %4, 0, 1
  %6 = ptrtoaddr ptr %p to i32
  fence seq_cst
  %7 = tail call reassoc float @llvm.fabs.f32(float noundef %l) #6
  call spir_func void @sync(ptr null) [ "convergencectrl"(token %token), "empty"() ]
  %8 = notail call cc500 i32 (i32, ...) %p(i32 1, double 0x10000000000001)
  br i1 %f, label %loop, label %9

loop:                                             ; preds = %loop, %loop, %entry
  %x = phi i32 [ 0, %entry ], [ %y, %loop ], [ %y, %loop ]
  %y = shl i32 %x, 1
  switch i32 %y, label %9 [
    i32 1, label %loop
    i32 -2, label %loop
  ], !llvm.loop !14

9:                                                ; preds = %loop, %entry
  ret void

dead:                                             ; No predecessors!
  unreachable
}

; Function Attrs: convergent
declare !note !0 spir_func void @sync(ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #5

attributes #0 = { "key" }
attributes #1 = { nounwind memory(read, argmem: readwrite) alignstack=8 uwtable(sync) }
attributes #2 = { convergent "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }
attributes #3 = { convergent }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!4}
!odd\20name = !{!0}

!0 = !{!"text\00", null, ptr @main, float 1.000000e+00, !1}
!1 = !{}
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_11, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "modern.hlsl", directory: "C:\\shaders")
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DISubprogram(name: "main", scope: !3, file: !3, line: 1, type: !6, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, templateParams: !11, retainedNodes: !8)
!6 = !DISubroutineType(types: !7)
!7 = !{null}
!8 = !{!9}
!9 = !DILocalVariable(name: "x", scope: !5, file: !3, line: 2, type: !10)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{!12}
!12 = !DITemplateValueParameter(name: "N", type: !10, value: i32 4)
!13 = !DILocation(line: 2, column: 3, scope: !5)
!14 = distinct !{!14}
