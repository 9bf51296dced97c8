// Package bitcode turns modules into LLVM 3.7 bitcode, which is what DXIL is, and reads the bitcode of LLVM 3.7 and
// of LLVM 15 to 22.
//
// A module is one block of the bitstream, with blocks inside for attributes, types, constants, metadata, symbols and
// each function's body. Records refer to types, values and metadata by number. Values are numbered in the order of
// their records (globals, constants, then a function's parameters, constants and results), and an instruction gives
// an operand as a distance back from its own number.
//
// [Write] first numbers everything (numbering.go), and then emits the blocks (write*.go). [Read] (read*.go) trusts
// nothing in its input, and bounds its work by the input's size. [Describe] names each record for the hex view.
// codes.go, keywords.go, attributes.go, debug_layout.go and dwarf.go hold the format's numbers, which all three
// share.
package bitcode

const magic = "BC\xc0\xde"

// Block IDs.
const (
	blockModule          = 8
	blockAttributeLists  = 9
	blockAttributeGroups = 10
	blockConstants       = 11
	blockFunction        = 12
	blockIdentification  = 13
	blockSymbols         = 14
	blockMetadata        = 15
	blockAttachments     = 16
	blockTypes           = 17
	blockUseLists        = 18
	blockBundleTags      = 21
	blockMetadataKinds   = 22
	blockStringTable     = 23
	blockLinkerSymbols   = 25
	blockSyncScopes      = 26
)

// Records of the module block.
const (
	moduleVersion    = 1
	moduleTriple     = 2
	moduleDataLayout = 3
	moduleAsm        = 4
	moduleSection    = 5
	moduleGlobal     = 7
	moduleFunction   = 8
	moduleOldAlias   = 9
	moduleComdat     = 12
	moduleAlias      = 14
	moduleSourceFile = 16
	moduleIFunc      = 18
)

// Records of the two attribute blocks.
const (
	attributeList  = 2
	attributeGroup = 3
)

// Records of the type block.
const (
	typeCount         = 1
	typeVoid          = 2
	typeFloat         = 3
	typeDouble        = 4
	typeLabel         = 5
	typeOpaque        = 6
	typeInteger       = 7
	typePointer       = 8
	typeHalf          = 10
	typeArray         = 11
	typeVector        = 12
	typeMetadata      = 16
	typeStruct        = 18
	typeName          = 19
	typeNamedStruct   = 20
	typeFunction      = 21
	typeToken         = 22
	typeOpaquePointer = 25
	typeTarget        = 26
)

// Records of a symbol table.
const (
	symbolValue = 1
	symbolBlock = 2
)

// Records of a constants block.
const (
	constSetType         = 1
	constNull            = 2
	constUndef           = 3
	constInteger         = 4
	constWideInteger     = 5
	constFloat           = 6
	constAggregate       = 7
	constString          = 8
	constCString         = 9
	constBinary          = 10
	constCast            = 11
	constGEP             = 12
	constSelect          = 13
	constExtractElement  = 14
	constInsertElement   = 15
	constShuffle         = 16
	constCompare         = 17
	constResizingShuffle = 19
	constInBoundsGEP     = 20
	constData            = 22
	constPoison          = 26
	constFlaggedGEP      = 32
)

// Records of a metadata block.
const (
	mdString           = 1
	mdValue            = 2
	mdTuple            = 3
	mdName             = 4
	mdDistinctTuple    = 5
	mdKind             = 6
	mdLocation         = 7
	mdNamed            = 10
	mdAttachment       = 11
	mdSubrange         = 13
	mdEnumerator       = 14
	mdBasicType        = 15
	mdFile             = 16
	mdDerivedType      = 17
	mdCompositeType    = 18
	mdSubroutineType   = 19
	mdCompileUnit      = 20
	mdSubprogram       = 21
	mdLexicalBlock     = 22
	mdLexicalBlockFile = 23
	mdNamespace        = 24
	mdTemplateType     = 25
	mdTemplateValue    = 26
	mdGlobalVariable   = 27
	mdLocalVariable    = 28
	mdExpression       = 29
	mdImportedEntity   = 31
	mdMacro            = 33
	mdMacroFile        = 34
	mdStrings          = 35
	mdGlobalAttachment = 36
	mdGlobalExpression = 37
	mdIndexOffset      = 38
	mdIndex            = 39
	mdLabel            = 40
	mdArgList          = 46
	mdAssignID         = 47
)

// Records of a function block.
const (
	funcBlocks            = 1
	instBinary            = 2
	instCast              = 3
	instExtractElement    = 6
	instInsertElement     = 7
	instShuffle           = 8
	instRet               = 10
	instBr                = 11
	instSwitch            = 12
	instUnreachable       = 15
	instPhi               = 16
	instAlloca            = 19
	instLoad              = 20
	instExtractValue      = 26
	instInsertValue       = 27
	instCompare           = 28
	instSelect            = 29
	funcSameLocation      = 33
	instCall              = 34
	funcLocation          = 35
	instFence             = 36
	instOldAtomicRMW      = 38
	instAtomicLoad        = 41
	instGEP               = 43
	instStore             = 44
	instAtomicStore       = 45
	instCmpXchg           = 46
	funcBundle            = 55
	instUnary             = 56
	instFreeze            = 58
	instAtomicRMW         = 59
	funcDebugValue        = 61
	funcDebugDeclare      = 62
	funcDebugAssign       = 63
	funcDebugSimpleValue  = 64
	funcDebugLabel        = 65
	funcDebugDeclareValue = 66
)

// Bits of a call's second operand. The calling convention starts at bit 1.
const (
	callTail         = 1 << 0
	callMustTail     = 1 << 14
	callExplicitType = 1 << 15
	callNoTail       = 1 << 16
	callFastMath     = 1 << 17
)

// allocaExplicitType, beside an alloca's alignment, says that its type operand is not the pointer type.
const allocaExplicitType = 1 << 6

// encodeSigned moves the sign to bit 0, so that small negative numbers stay short.
func encodeSigned(v int64) uint64 {
	if v < 0 {
		return uint64(-v)<<1 | 1
	}
	return uint64(v) << 1
}

func decodeSigned(v uint64) int64 {
	switch {
	case v&1 == 0:
		return int64(v >> 1)
	case v == 1:
		return -1 << 63
	}
	return -int64(v >> 1)
}
