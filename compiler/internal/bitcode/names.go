package bitcode

import (
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
)

// A blockKind names a block and its records, much as LLVM's documents do.
type blockKind struct {
	name    string
	records vocabulary
}

func kindOfBlock(name string, runs ...run) blockKind { return blockKind{name, vocabulary{runs: runs}} }

func blockKindOf(block uint32) blockKind {
	switch block {
	case bitstream.InfoBlock:
		return kindOfBlock("BLOCKINFO", run{1, "SETBID BLOCKNAME SETRECORDNAME"})
	case blockModule:
		return kindOfBlock("MODULE", run{1, "VERSION TRIPLE DATALAYOUT ASM SECTIONNAME DEPLIB GLOBALVAR FUNCTION ALIAS_OLD PURGEVALS GCNAME"},
			run{12, "COMDAT VSTOFFSET ALIAS - SOURCE_FILENAME HASH IFUNC"})
	case blockAttributeLists:
		return kindOfBlock("PARAMATTR", run{1, "ENTRY_OLD ENTRY"})
	case blockAttributeGroups:
		return kindOfBlock("PARAMATTR_GROUP", run{3, "ENTRY"})
	case blockConstants:
		return kindOfBlock("CONSTANTS", run{1, "SETTYPE NULL UNDEF INTEGER WIDE_INTEGER FLOAT AGGREGATE STRING CSTRING CE_BINOP CE_CAST CE_GEP"},
			run{13, "CE_SELECT CE_EXTRACTELT CE_INSERTELT CE_SHUFFLEVEC CE_CMP INLINEASM CE_SHUFVEC_EX CE_INBOUNDS_GEP BLOCKADDRESS DATA"},
			run{23, "INLINEASM CE_GEP_WITH_INRANGE CE_UNOP POISON DSO_LOCAL_EQUIVALENT INLINEASM NO_CFI INLINEASM CE_GEP_WITH_INRANGE CE_GEP"})
	case blockFunction:
		return kindOfBlock("FUNCTION", run{1, "DECLAREBLOCKS BINOP CAST GEP_OLD SELECT_OLD EXTRACTELT INSERTELT SHUFFLEVEC CMP_OLD RET BR SWITCH"},
			run{13, "INVOKE - UNREACHABLE PHI - - ALLOCA LOAD - - VAARG STORE_OLD - EXTRACTVAL INSERTVAL CMP SELECT INBOUNDS_GEP_OLD"},
			run{31, "INDIRECTBR - DEBUG_LOC_AGAIN CALL DEBUG_LOC FENCE CMPXCHG_OLD ATOMICRMW RESUME LANDINGPAD_OLD LOADATOMIC STOREATOMIC_OLD"},
			run{43, "GEP STORE STOREATOMIC CMPXCHG LANDINGPAD CLEANUPRET CATCHRET CATCHPAD CLEANUPPAD CATCHSWITCH - - OPERAND_BUNDLE UNOP"},
			run{57, "CALLBR FREEZE ATOMICRMW BLOCKADDR_USERS DEBUG_RECORD_VALUE DEBUG_RECORD_DECLARE DEBUG_RECORD_ASSIGN"},
			run{64, "DEBUG_RECORD_VALUE_SIMPLE DEBUG_RECORD_LABEL DEBUG_RECORD_DECLARE_VALUE"})
	case blockIdentification:
		return kindOfBlock("IDENTIFICATION", run{1, "STRING EPOCH"})
	case blockSymbols:
		return kindOfBlock("VALUE_SYMTAB", run{1, "ENTRY BBENTRY FNENTRY"})
	case blockMetadata:
		return kindOfBlock("METADATA", run{1, "STRING VALUE NODE NAME DISTINCT_NODE KIND LOCATION OLD_NODE OLD_FN_NODE NAMED_NODE - GENERIC_DEBUG"},
			run{13, "SUBRANGE ENUMERATOR BASIC_TYPE FILE DERIVED_TYPE COMPOSITE_TYPE SUBROUTINE_TYPE COMPILE_UNIT SUBPROGRAM LEXICAL_BLOCK"},
			run{23, "LEXICAL_BLOCK_FILE NAMESPACE TEMPLATE_TYPE TEMPLATE_VALUE GLOBAL_VAR LOCAL_VAR EXPRESSION OBJC_PROPERTY IMPORTED_ENTITY"},
			run{32, "MODULE MACRO MACRO_FILE STRINGS GLOBAL_DECL_ATTACHMENT GLOBAL_VAR_EXPR INDEX_OFFSET INDEX LABEL STRING_TYPE - -"},
			run{44, "COMMON_BLOCK GENERIC_SUBRANGE ARG_LIST ASSIGN_ID SUBRANGE_TYPE FIXED_POINT_TYPE"})
	case blockAttachments:
		return kindOfBlock("METADATA_ATTACHMENT", run{mdAttachment, "ATTACHMENT"})
	case blockTypes:
		return kindOfBlock("TYPE", run{1, "NUMENTRY VOID FLOAT DOUBLE LABEL OPAQUE INTEGER POINTER FUNCTION_OLD HALF ARRAY VECTOR X86_FP80 FP128"},
			run{15, "PPC_FP128 METADATA X86_MMX STRUCT_ANON STRUCT_NAME STRUCT_NAMED FUNCTION TOKEN BFLOAT X86_AMX OPAQUE_POINTER TARGET_TYPE"})
	case blockUseLists:
		return kindOfBlock("USELIST", run{1, "DEFAULT BB"})
	case blockBundleTags:
		return kindOfBlock("OPERAND_BUNDLE_TAGS", run{1, "TAG"})
	case blockMetadataKinds:
		return kindOfBlock("METADATA_KIND", run{mdKind, "KIND"})
	case blockStringTable:
		return kindOfBlock("STRTAB", run{1, "BLOB"})
	case blockLinkerSymbols:
		return kindOfBlock("SYMTAB", run{1, "BLOB"})
	case blockSyncScopes:
		return kindOfBlock("SYNC_SCOPE_NAMES", run{1, "NAME"})
	}
	return kindOfBlock("number " + strconv.FormatUint(uint64(block), 10))
}

func blockName(block uint32) string { return blockKindOf(block).name }

func recordName(block, code uint32) string {
	kind := blockKindOf(block)
	return kind.records.name(uint64(code))
}
