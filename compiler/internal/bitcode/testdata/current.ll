; What today's bitcode has that LLVM 3.7's lacks. After a change, run: llvm-as-22 current.ll -o current.bc
source_filename = "current.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%0 = type { i32, [2 x <3 x half>] }
%Layout = type <{ float, target("dx.Padding", 12) }>

$helper = comdat any

@handle = dso_local local_unnamed_addr global target("dx.CBuffer", %Layout) poison, !dbg !10
@tile = external hidden addrspace(3) global %0, align 4
@field = internal constant ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @tile, i32 4)
@ones = constant <4 x i32> splat (i32 1)

@other = internal alias <4 x i32>, ptr @ones

define linkonce_odr noundef range(i32 -1, 10) i32 @helper(ptr dead_on_unwind writable byval(%0) captures(none) initializes((0, 4), (8, 12)) %out, ptr captures(address_is_null, ret: address, provenance) %in, float nofpclass(nan ninf zero) %x, i128 range(i128 -5, 18446744073709551617) %w) #0 comdat {
  %1 = fneg reassoc nsz contract afn float %x
  %2 = freeze float %1
  %3 = fptrunc fast float %2 to half
  %4 = trunc nuw nsw i128 %w to i32
  %5 = or disjoint i32 %4, 1
  %6 = zext nneg i32 %5 to i64
  %7 = icmp samesign ult i64 %6, 4
  %8 = select nnan i1 %7, half %3, half poison
  %9 = getelementptr nusw i8, ptr %in, i64 %6
  %10 = atomicrmw fmax ptr %9, float %2 syncscope("workgroup") monotonic, align 4
  %11 = cmpxchg ptr %out, i32 0, i32 1 syncscope("singlethread") seq_cst acquire, align 8
  %12 = ptrtoaddr ptr %9 to i32
  %13 = getelementptr i32, ptr %in, <2 x i32> <i32 0, i32 1>
  br label %14

14:
  %15 = phi ninf float [ %10, %0 ]
  %16 = notail call nnan float @external(float %15) #1
  ret i32 %12
}

define void @main(i32 %n) #2 !dbg !20 {
entry:
  %token = call token @llvm.experimental.convergence.entry()
  %slot = alloca i32, align 4, !DIAssignID !40
    #dbg_assign(i1 poison, !24, !DIExpression(), !40, ptr %slot, !DIExpression(DW_OP_plus_uconst, 4), !30)
    #dbg_declare(ptr %slot, !25, !DIExpression(), !30)
    #dbg_value(i32 %n, !26, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !31)
    #dbg_value(!DIArgList(i32 %n, i32 2), !26, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul, DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !31)
    #dbg_label(!27, !31)
  %r = call float @external(float 0.000000e+00) #3 [ "convergencectrl"(token %token) ], !dbg !31
  ret void, !dbg !32
}

declare float @external(float) #1

declare token @llvm.experimental.convergence.entry() #4

attributes #0 = { mustprogress norecurse memory(read, argmem: readwrite, inaccessiblemem: none) uwtable }
attributes #1 = { nocallback memory(argmem: write) }
attributes #2 = { convergent "hlsl.shader"="compute" }
attributes #3 = { convergent }
attributes #4 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!50}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_11, file: !1, producer: "test", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !{!2}, globals: !{!10}, imports: !{!13}, macros: !{!14}, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "current.hlsl", directory: "/", checksumkind: CSK_MD5, checksum: "000102030405060708090a0b0c0d0e0f", source: "void main() {}")
!2 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Mode", baseType: !4, size: 32, flags: DIFlagEnumClass, elements: !{!3, !16})
!3 = !DIEnumerator(name: "Off", value: -3)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Pair<int, 2>", scope: !12, size: 96, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !{!6}, templateParams: !{!7, !8}, identifier: "_ZTS4Pair")
!6 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !5, file: !1, line: 2, baseType: !9, size: 64, offset: 32, flags: DIFlagPublic)
!7 = !DITemplateTypeParameter(name: "T", type: !4, defaulted: true)
!8 = !DITemplateValueParameter(name: "N", type: !4, value: i32 2)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !4, size: 64, flags: DIFlagVector, elements: !{!DISubrange(count: 2, lowerBound: 0)})
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!11 = distinct !DIGlobalVariable(name: "handle", scope: !0, file: !1, line: 3, type: !5, isLocal: false, isDefinition: true, align: 32)
!12 = !DINamespace(name: "hlsl", scope: null, exportSymbols: true)
!13 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !12, file: !1, line: 9)
!14 = !DIMacroFile(line: 1, file: !1, nodes: !{!15})
!15 = !DIMacro(type: DW_MACINFO_define, line: 2, name: "N", value: "4")
!16 = !DIEnumerator(name: "All", value: 18446744073709551615, isUnsigned: true)
!20 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 5, type: !21, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!24}, keyInstructions: true)
!21 = !DISubroutineType(cc: DW_CC_nocall, types: !{null, !22})
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 32, dwarfAddressSpace: 0)
!24 = !DILocalVariable(name: "slot", scope: !20, file: !1, line: 7, type: !4)
!25 = !DILocalVariable(name: "alias", scope: !20, type: !4, flags: DIFlagArtificial)
!26 = !DILocalVariable(name: "n", arg: 1, scope: !20, file: !1, line: 5, type: !4)
!27 = !DILabel(scope: !20, name: "top", file: !1, line: 6, column: 2)
!30 = !DILocation(line: 0, scope: !20)
!31 = !DILocation(line: 7, column: 9, scope: !20)
!32 = !DILocation(line: 8, column: 1, scope: !20, isImplicitCode: true, atomGroup: 3, atomRank: 1)
!40 = distinct !DIAssignID()
!50 = !{i32 2, !"Debug Info Version", i32 3}
