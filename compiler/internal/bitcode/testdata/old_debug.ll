; Every kind of debug info that LLVM 3.7 bitcode holds.
target triple = "dxil-ms-dx"

@count = internal global i32 0

define void @main(i32 %n) {
  %slot = alloca i32
  call void @llvm.dbg.declare(metadata i32* %slot, metadata !30, metadata !32), !dbg !34
  call void @llvm.dbg.value(metadata i32 %n, i64 0, metadata !31, metadata !33), !dbg !34
  call void @llvm.dbg.value(metadata float 1.000000e+00, i64 0, metadata !29, metadata !32), !dbg !35
  store i32 %n, i32* %slot
  ret void, !dbg !34
}

declare void @llvm.dbg.declare(metadata, metadata, metadata)

declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!40}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "test", isOptimized: true, flags: "-O3", runtimeVersion: 0, emissionKind: 1, enums: !{!2}, retainedTypes: !{!5, !9}, subprograms: !{!20}, globals: !{!23}, imports: !{!25}, dwoId: 7)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", file: !1, line: 1, size: 32, align: 32, elements: !{!3})
!3 = !DIEnumerator(name: "Off", value: -3)
!4 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!5 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<int, 2>", size: 64, align: 32, flags: DIFlagVector, elements: !{!6}, templateParams: !{!7, !8}, identifier: "id")
!6 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !5, file: !1, line: 2, baseType: !4, size: 32, align: 32, offset: 32, flags: DIFlagPublic | DIFlagArtificial)
!7 = !DITemplateTypeParameter(name: "element", type: !4)
!8 = !DITemplateValueParameter(name: "count", type: !4, value: i32 2)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, elements: !{!10, !11})
!10 = !DISubrange(count: -1)
!11 = !DISubrange(count: 4, lowerBound: -2)
!20 = !DISubprogram(name: "main", linkageName: "\01?main", scope: !24, file: !1, line: 5, type: !21, isLocal: false, isDefinition: true, scopeLine: 6, virtuality: DW_VIRTUALITY_virtual, virtualIndex: 2, flags: DIFlagPrototyped, isOptimized: false, function: void (i32)* @main)
!21 = !DISubroutineType(types: !{null, !4})
!23 = !DIGlobalVariable(name: "count", scope: null, file: !1, line: 3, type: !4, isLocal: true, isDefinition: true, variable: i32* @count)
!24 = !DINamespace(name: "space", scope: null, file: !1, line: 4)
!25 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !24, line: 9)
!26 = distinct !DILexicalBlock(scope: !20, file: !1, line: 7, column: 3)
!27 = !DILexicalBlockFile(scope: !26, file: !1, discriminator: 0)
!29 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "global.count", arg: 0, scope: !20)
!30 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "slot", scope: !26, file: !1, line: 7, type: !4)
!31 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "n", arg: 1, scope: !20, file: !1, line: 5, type: !4)
!32 = !DIExpression()
!33 = !DIExpression(DW_OP_deref, DW_OP_plus, 6, DW_OP_bit_piece, 34, 32)
!34 = !DILocation(line: 7, column: 9, scope: !27)
!35 = !DILocation(line: 0, scope: !20, inlinedAt: !36)
!36 = distinct !DILocation(line: 8, column: 1, scope: !20)
!40 = !{i32 2, !"Debug Info Version", i32 3}
