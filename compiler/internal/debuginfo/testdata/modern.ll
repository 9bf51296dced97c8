; passes: lower
; As Clang writes it: the entry point has no subprogram, and holds the code of two others.
@total = internal global i32 0, !dbg !20

define void @main(i32 %x) {
    #dbg_value(i32 %x, !7, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !10)
  store i32 0, ptr @total, !dbg !12, !DIAssignID !30
    #dbg_assign(i32 %x, !8, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !30, ptr poison, !DIExpression(), !10)
    #dbg_value(<2 x i32> <i32 3, i32 4>, !8, !DIExpression(), !10)
    #dbg_value(!DIArgList(i32 %x, i32 %x), !7, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !10)
    #dbg_value(ptr poison, !9, !DIExpression(), !10)
  %slot = alloca [2 x i32], !DIAssignID !31
    #dbg_assign(i1 poison, !14, !DIExpression(), !31, ptr %slot, !DIExpression(), !10)
    #dbg_assign(i32 %x, !14, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !30, ptr %slot, !DIExpression(), !10)
    #dbg_label(!13, !10)
  ret void, !dbg !10
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!0 = distinct !DICompileUnit(language: DW_LANG_HLSL, file: !1, emissionKind: FullDebug, globals: !{!20}, nameTableKind: None)
!1 = !DIFile(filename: "a.hlsl", directory: "", checksumkind: CSK_MD5, checksum: "00000000000000000000000000000000")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 64, flags: DIFlagVector | DIFlagTypePassByValue, elements: !{!DISubrange(count: 2)})
!6 = distinct !DISubprogram(name: "main", file: !1, line: 3, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!7, !8, !13})
!7 = !DILocalVariable(name: "x", arg: 1, scope: !6, type: !4)
!8 = !DILocalVariable(name: "pair", scope: !6, type: !5)
!9 = !DILocalVariable(name: "never_known", scope: !6)
!10 = !DILocation(line: 4, column: 2, scope: !6, atomGroup: 1, atomRank: 1)
!11 = distinct !DISubprogram(name: "init", file: !1, spFlags: DISPFlagDefinition | DISPFlagLocalToUnit, unit: !0)
!12 = !DILocation(line: 1, scope: !11)
!13 = !DILabel(scope: !6, name: "again", file: !1, line: 5)
!14 = !DILocalVariable(name: "in_memory", scope: !6, type: !5)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "total", scope: !0, file: !1, line: 1, type: !4, isLocal: true, isDefinition: true)
!30 = distinct !DIAssignID()
!31 = distinct !DIAssignID()
