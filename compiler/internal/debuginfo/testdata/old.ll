; passes: lower
; What is in 3.7's form already keeps its meaning.
define void @main(i32 %x) {
  %slot = alloca i32
  call void @llvm.dbg.declare(metadata i32* %slot, metadata !5, metadata !DIExpression()), !dbg !6
  call void @llvm.dbg.value(metadata i32 %x, i64 0, metadata !5, metadata !DIExpression(DW_OP_bit_piece, 32, 32)), !dbg !6
  ret void, !dbg !6
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !7}
!dx.source.mainFileName = !{!8}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: 1, subprograms: !{!3})
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubprogram(name: "main", scope: !1, isLocal: false, isDefinition: true, isOptimized: false, function: void (i32)* @main)
!4 = !DIBasicType(name: "long", size: 64, align: 64, encoding: DW_ATE_signed)
!5 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "wide", scope: !3, type: !4)
!6 = !DILocation(line: 2, column: 1, scope: !3)
!7 = !{i32 1, !"wchar_size", i32 4}
!8 = !{!"a.hlsl"}
