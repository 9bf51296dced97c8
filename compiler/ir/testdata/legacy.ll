target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%"class.List<float>" = type { float, %"class.List<float>"* }
%dx.types.Handle = type { i8* }

@"\01?counts@@3PAIA" = addrspace(3) global [4 x i32] undef, align 4
@list = internal constant %"class.List<float>" { float 0x3FB99999A0000000, %"class.List<float>"* @list }
@ones = constant <2 x half> <half 0xH3C00, half 0xH3C00>

@first = alias getelementptr inbounds (%"class.List<float>", %"class.List<float>"* @list, i32 0, i32 0)

; Function Attrs: nounwind
define void @main(i32, float* noalias nocapture dereferenceable(4) %out) #0 {
  %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false), !dbg !11
  %3 = atomicrmw add i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @"\01?counts@@3PAIA", i32 0, i32 1), i32 %0 singlethread seq_cst
  call void @llvm.dbg.value(metadata i32 %3, i64 0, metadata !12, metadata !14), !dbg !11
  %4 = icmp eq i32 %3, zext (i1 icmp eq (<2 x half>* @ones, <2 x half>* null) to i32)
  br i1 %4, label %5, label %done

; <label>:5                                       ; preds = %1
  %6 = load float, float* bitcast (<2 x half>* @ones to float*), align 4
  %7 = fadd fast float %6, -0.000000e+00
  store float %7, float* %out, align 4
  br label %done
                                                  ; No predecessors!
  br label %done

done:                                             ; preds = %8, %5, %1
  %9 = phi i32 [ 0, %1 ], [ 1, %5 ], [ 2, %8 ]
  ret void
}

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #1

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #2

attributes #0 = { nounwind "fp32-denorm-mode"="any" }
attributes #1 = { nounwind readonly }
attributes #2 = { nounwind readnone }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!9, !10}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, subprograms: !3, globals: !7)
!1 = !DIFile(filename: "C:\5Cshaders\5Clegacy.hlsl", directory: "")
!2 = !{}
!3 = !{!4}
!4 = !DISubprogram(name: "main", scope: !1, file: !1, line: 3, type: !5, isLocal: false, isDefinition: true, scopeLine: 3, flags: DIFlagPrototyped, isOptimized: false, function: void (i32, float*)* @main)
!5 = !DISubroutineType(types: !6)
!6 = !{null}
!7 = !{!8}
!8 = !DIGlobalVariable(name: "ones", scope: !0, file: !1, line: 1, isLocal: false, isDefinition: true, variable: <2 x half>* @ones)
!9 = !{i32 2, !"Dwarf Version", i32 4}
!10 = !{i32 2, !"Debug Info Version", i32 3}
!11 = !DILocation(line: 4, column: 7, scope: !4)
!12 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "x", scope: !4, file: !1, line: 4, type: !13)
!13 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!14 = !DIExpression(DW_OP_bit_piece, 0, 32)
