package bitcode

import (
	"strconv"
	"strings"
)

// This file has the names of DWARF's constants, as the text of debug info spells them.

// A vocabulary names the numbers of one debug info field.
type vocabulary struct {
	prefix string
	runs   []run
}

// A run names consecutive numbers. A dash stands for one that has no name.
type run struct {
	first uint64
	words string
}

// name gives a number that has no name in decimal. A nil vocabulary has no names.
func (v *vocabulary) name(code uint64) string {
	if word := v.word(code); word != "" {
		return v.prefix + word
	}
	return strconv.FormatUint(code, 10)
}

func (v *vocabulary) word(code uint64) string {
	for n, word := range v.all {
		if n == code {
			return word
		}
	}
	return ""
}

func (v *vocabulary) code(name string) (uint64, bool) {
	for n, word := range v.all {
		if rest, ok := strings.CutPrefix(name, v.prefix); ok && rest == word {
			return n, true
		}
	}
	return 0, false
}

func (v *vocabulary) all(yield func(uint64, string) bool) {
	if v == nil {
		return
	}
	for _, r := range v.runs {
		n := r.first
		for word := range strings.SplitSeq(r.words, " ") {
			if word != "-" && !yield(n, word) {
				return
			}
			n++
		}
	}
}

// flagNames spells a set of flags, as in "DIFlagPublic | DIFlagVector". In a vocabulary of flags, 1 to 3 are the
// values of the two lowest bits, which form one field. Each number from 4 on stands for a single bit; see flagMask.
func (v *vocabulary) flagNames(flags uint64) string {
	var names []string
	if word := v.word(flags & 3); word != "" {
		names = append(names, v.prefix+word)
		flags = flags &^ 3
	}
	for n, word := range v.all {
		if mask := flagMask(n); n > 3 && flags&mask != 0 {
			names = append(names, v.prefix+word)
			flags = flags &^ mask
		}
	}
	if flags != 0 || len(names) == 0 {
		names = append(names, strconv.FormatUint(flags, 10))
	}
	return strings.Join(names, " | ")
}

func flagMask(n uint64) uint64 {
	if n < 4 {
		return n
	}
	return 1 << (n - 2)
}

const (
	tagBaseType      = 0x24
	tagTemplateValue = 0x30
	tagArgument      = 0x101
)

var (
	tags = vocabulary{"DW_TAG_", []run{
		{0x01, "array_type class_type entry_point enumeration_type formal_parameter - - imported_declaration - label lexical_block - member - pointer_type"},
		{0x10, "reference_type compile_unit string_type structure_type - subroutine_type typedef union_type unspecified_parameters variant"},
		{0x1a, "common_block common_inclusion inheritance inlined_subroutine module ptr_to_member_type set_type subrange_type with_stmt"},
		{0x23, "access_declaration base_type catch_block const_type constant enumerator file_type friend namelist namelist_item packed_type"},
		{0x2e, "subprogram template_type_parameter template_value_parameter thrown_type try_block variant_part variable volatile_type"},
		{0x36, "dwarf_procedure restrict_type interface_type namespace imported_module unspecified_type partial_unit imported_unit - condition"},
		{0x40, "shared_type type_unit rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type"},
		{0x100, "auto_variable arg_variable"},
		{0x4106, "GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack"},
	}}
	encodings = vocabulary{"DW_ATE_", []run{
		{1, "address boolean complex_float float signed signed_char unsigned unsigned_char imaginary_float packed_decimal"},
		{0xb, "numeric_string edited signed_fixed unsigned_fixed decimal_float UTF UCS ASCII"},
	}}
	languages = vocabulary{"DW_LANG_", []run{
		{0x01, "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 Fortran95 PLI"},
		{0x10, "ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia"},
		{0x20, "Dylan C_plus_plus_14 Fortran03 Fortran08 RenderScript BLISS Kotlin Zig Crystal - C_plus_plus_17 C_plus_plus_20 C17"},
		{0x2d, "Fortran18 Ada2005 Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL - - - Metal"},
	}}
	conventions   = vocabulary{"DW_CC_", []run{{1, "normal program nocall pass_by_reference pass_by_value"}, {0xc6, "LLVM_SpirFunction LLVM_DeviceKernel"}}}
	virtualities  = vocabulary{"DW_VIRTUALITY_", []run{{0, "none virtual pure_virtual"}}}
	macroKinds    = vocabulary{"DW_MACINFO_", []run{{1, "define undef start_file end_file"}}}
	checksumKinds = vocabulary{"CSK_", []run{{1, "MD5 SHA1 SHA256"}}}
	emissionKinds = vocabulary{"", []run{{0, "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"}}}
	nameTables    = vocabulary{"", []run{{0, "Default GNU None Apple"}}}

	oldFlags = vocabulary{"DIFlag", []run{{1, "Private Protected Public FwdDecl AppleBlock BlockByrefStruct " + sharedFlags}}}
	flags    = vocabulary{"DIFlag", []run{
		{1, "Private Protected Public FwdDecl AppleBlock ReservedBit4 " + sharedFlags},
		{17, "ExportSymbols SingleInheritance MultipleInheritance IntroducedVirtual BitField NoReturn - TypePassByValue TypePassByReference"},
		{26, "EnumClass Thunk NonTrivial BigEndian LittleEndian AllCallsDescribed NameIsSimplified"},
	}}
	subprogramFlags = vocabulary{"DISPFlag", []run{{1, "Virtual PureVirtual - LocalToUnit Definition Optimized Pure Elemental Recursive MainSubprogram Deleted"}}}

	oldOperations = vocabulary{"DW_OP_", []run{{0x06, "deref"}, {0x22, "plus"}, {0x9d, "bit_piece"}}}
	operations    = vocabulary{"DW_OP_", []run{
		{0x1000, "LLVM_fragment LLVM_convert LLVM_tag_offset LLVM_entry_value LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext LLVM_extract_bits_zext"},
		{0x06, "deref"},
		{0x10, "constu consts dup drop over pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr shra xor"},
		{0x29, "eq ge gt le lt ne - lit0"},
		{0x94, "deref_size xderef_size nop push_object_address - - - - - bit_piece implicit_value stack_value"},
	}}
)

const sharedFlags = "Virtual Artificial Explicit Prototyped ObjcClassComplete ObjectPointer Vector StaticMember LValueReference RValueReference"

// argumentsOf counts the numbers that follow an operation of an expression.
func argumentsOf(operation string, old bool) int {
	switch operation {
	case "bit_piece", "LLVM_fragment", "LLVM_convert", "LLVM_extract_bits_sext", "LLVM_extract_bits_zext":
		return 2
	case "constu", "consts", "plus_uconst", "deref_size", "LLVM_tag_offset", "LLVM_entry_value", "LLVM_arg":
		return 1
	}
	return int(bit(old && operation == "plus"))
}
