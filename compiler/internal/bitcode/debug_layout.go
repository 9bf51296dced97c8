package bitcode

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// This file says where each field of a debug info node, such as !DISubprogram, is in the node's record. The reader,
// the writer and the hex view all follow these tables.

// A debugClass is one kind of debug info node. Its layouts list the fields as the text does.
type debugClass struct {
	code   uint32
	name   string
	old    []slot // LLVM 3.7; every operand but the first has a slot
	modern []slot // LLVM 15 to 22, each of which added operands only at the end
}

func (c *debugClass) layout(modern bool) []slot {
	if modern {
		return c.modern
	}
	return c.old
}

// A slot ties a field to the operand of a record that holds it.
type slot struct {
	name     string
	index    uint8
	form     form
	required bool   // the text has the field even when it is unset
	unset    uint32 // the operand's value when the text lacks the field
	names    *vocabulary
}

// A form says how a field's value is encoded in its operand.
type form uint8

const (
	formNumber form = iota
	formSigned      // two's complement
	formZigzag      // bit 0 is the sign, and inverts the rest
	formBool
	formFlags
	formString    // a metadata number plus one
	formNode      // a metadata number plus one
	formScope     // a metadata number
	formBound     // as formNode, but the text shows a constant as a plain number
	formSize      // formNumber, or formBound if the first operand has the bit in unset
	formHeaderBit // a bit of the first operand, at index
	formOptional  // a number plus one
	formWide      // the value of an enumerator, whose first two operands give its sign and width
)

func field(f form, name string, index uint8) slot { return slot{name: name, index: index, form: f} }

func num(name string, index uint8) slot     { return field(formNumber, name, index) }
func str(name string, index uint8) slot     { return field(formString, name, index) }
func ref(name string, index uint8) slot     { return field(formNode, name, index) }
func boolean(name string, index uint8) slot { return field(formBool, name, index) }

func word(name string, index uint8, names *vocabulary) slot {
	return slot{name: name, index: index, names: names}
}

func flagSet(name string, index uint8, names *vocabulary) slot {
	return slot{name: name, index: index, form: formFlags, names: names}
}

// always marks a field that the text shows even when it is unset.
func (s slot) always() slot {
	s.required = true
	return s
}

// or gives the operand's value for a field that the text leaves out, where that is not 0.
func (s slot) or(unset uint32) slot {
	s.unset = unset
	return s
}

// encodeLiteral gives the operand for a field that is not a node, as the text spells it.
func (s slot) encodeLiteral(literal string) (code uint64, ok bool) {
	switch s.form {
	case formNode, formString:
		return 0, literal == "null"
	case formBool:
		return bit(literal == "true"), literal == "true" || literal == "false"
	case formSigned, formZigzag:
		n, err := strconv.ParseInt(literal, 10, 64)
		if s.form == formZigzag {
			n = n<<1 ^ n>>63
		}
		return uint64(n), err == nil
	case formNumber, formFlags:
		return s.encodeWords(literal)
	}
	return 0, false
}

func (s slot) encodeWords(literal string) (code uint64, ok bool) {
	for item := range strings.SplitSeq(literal, "|") {
		item = strings.TrimSpace(item)
		n, named := s.names.code(item)
		if named && s.form == formFlags {
			n = flagMask(n)
		} else if !named {
			var err error
			n, err = strconv.ParseUint(item, 10, 64)
			if err != nil {
				return 0, false
			}
		}
		code |= n
	}
	return code, true
}

// debugClassNamed returns the class, if LLVM 3.7 has it.
func debugClassNamed(name string) *debugClass {
	for _, c := range debugClasses() {
		if c.name == name && c.code <= mdImportedEntity {
			return c
		}
	}
	return nil
}

func debugClassOf(code uint32) *debugClass {
	for _, c := range debugClasses() {
		if c.code == code {
			return c
		}
	}
	return nil
}

var debugClasses = sync.OnceValue(func() []*debugClass { return append(debugScopeClasses(), debugTypeClasses()...) })

func extend(common []slot, more ...slot) []slot { return slices.Concat(common, more) }

func debugScopeClasses() []*debugClass {
	location := []slot{num("line", 1).always(), num("column", 2), field(formScope, "scope", 3).always(), ref("inlinedAt", 4)}
	file := []slot{str("filename", 1).always(), str("directory", 2).always()}
	unit := []slot{
		word("language", 1, &languages).always(), ref("file", 2).always(), str("producer", 3), boolean("isOptimized", 4).always(),
		str("flags", 5), num("runtimeVersion", 6).always(), str("splitDebugFilename", 7),
	}
	symbol := []slot{str("name", 2), str("linkageName", 3), ref("scope", 1).always(), ref("file", 4), num("line", 5), ref("type", 6)}
	defined := extend(symbol, boolean("isLocal", 7).always(), boolean("isDefinition", 8).always().or(1))
	block := []slot{ref("scope", 1).always(), ref("file", 2), num("line", 3), num("column", 4)}
	blockFile := []slot{ref("scope", 1).always(), ref("file", 2), num("discriminator", 3).always()}
	imported := []slot{word("tag", 1, &tags).always(), str("name", 5), ref("scope", 2).always(), ref("entity", 3)}
	return []*debugClass{
		{mdLocation, "DILocation", location, extend(location, boolean("isImplicitCode", 5), num("atomGroup", 6), num("atomRank", 7))},
		{mdExpression, "DIExpression", nil, nil},
		{mdFile, "DIFile", file, extend(file, word("checksumkind", 3, &checksumKinds), str("checksum", 4), str("source", 5))},
		{mdCompileUnit, "DICompileUnit",
			extend(unit, num("emissionKind", 8).always(), ref("enums", 9), ref("retainedTypes", 10), ref("subprograms", 11),
				ref("globals", 12), ref("imports", 13), num("dwoId", 14)),
			extend(unit, word("emissionKind", 8, &emissionKinds).always(), ref("enums", 9), ref("retainedTypes", 10),
				ref("globals", 12), ref("imports", 13), ref("macros", 15), num("dwoId", 14), boolean("splitDebugInlining", 16).or(1),
				boolean("debugInfoForProfiling", 17), word("nameTableKind", 18, &nameTables), boolean("rangesBaseAddress", 19),
				str("sysroot", 20), str("sdk", 21))},
		{mdSubprogram, "DISubprogram",
			extend(defined, num("scopeLine", 9), ref("containingType", 10), word("virtuality", 11, &virtualities), num("virtualIndex", 12),
				flagSet("flags", 13, &oldFlags), boolean("isOptimized", 14).always(), ref("function", 15), ref("templateParams", 16),
				ref("declaration", 17), ref("variables", 18)),
			extend(symbol, num("scopeLine", 7), ref("containingType", 8), num("virtualIndex", 10), field(formSigned, "thisAdjustment", 16),
				flagSet("flags", 11, &flags), flagSet("spFlags", 9, &subprogramFlags).always(), ref("unit", 12), ref("templateParams", 13),
				ref("declaration", 14), ref("retainedNodes", 15), ref("thrownTypes", 17), ref("annotations", 18),
				str("targetFuncName", 19), boolean("keyInstructions", 20))},
		{mdLexicalBlock, "DILexicalBlock", block, block},
		{mdLexicalBlockFile, "DILexicalBlockFile", blockFile, blockFile},
		{mdNamespace, "DINamespace",
			[]slot{str("name", 3), ref("scope", 1).always(), ref("file", 2), num("line", 4)},
			[]slot{str("name", 2), ref("scope", 1).always(), field(formHeaderBit, "exportSymbols", 1)}},
		{mdGlobalVariable, "DIGlobalVariable",
			extend(defined, ref("variable", 9), ref("declaration", 10)),
			extend(defined, ref("declaration", 9), ref("templateParams", 10), num("align", 11), ref("annotations", 12))},
		{mdLocalVariable, "DILocalVariable",
			[]slot{word("tag", 1, &tags).always(), str("name", 3), num("arg", 7), ref("scope", 2).always(), ref("file", 4), num("line", 5),
				ref("type", 6), flagSet("flags", 8, &oldFlags)},
			[]slot{str("name", 2), num("arg", 6), ref("scope", 1).always(), ref("file", 3), num("line", 4), ref("type", 5),
				flagSet("flags", 7, &flags), num("align", 8), ref("annotations", 9)}},
		{mdImportedEntity, "DIImportedEntity",
			extend(imported, num("line", 4)), extend(imported, ref("file", 6), num("line", 4), ref("elements", 7))},
		{mdGlobalExpression, "DIGlobalVariableExpression", nil, []slot{ref("var", 1), ref("expr", 2)}},
		{mdLabel, "DILabel", nil, []slot{
			ref("scope", 1).always(), str("name", 2), ref("file", 3), num("line", 4), num("column", 5), field(formHeaderBit, "isArtificial", 1)}},
		{mdMacro, "DIMacro", nil, []slot{word("type", 1, &macroKinds).always(), num("line", 2), str("name", 3), str("value", 4)}},
		{mdMacroFile, "DIMacroFile", nil, []slot{num("line", 2), ref("file", 3).always(), ref("nodes", 4)}},
		{mdAssignID, "DIAssignID", nil, []slot{}},
		{mdArgList, "DIArgList", nil, nil},
	}
}

func debugTypeClasses() []*debugClass {
	size := func(name string, index uint8, marker uint32) slot { return field(formSize, name, index).or(marker) }
	basic := []slot{word("tag", 1, &tags).or(tagBaseType), str("name", 2)}
	member := []slot{word("tag", 1, &tags).always(), str("name", 2), ref("scope", 5), ref("file", 3), num("line", 4)}
	oldPlacement := []slot{num("size", 7), num("align", 8), num("offset", 9), flagSet("flags", 10, &oldFlags)}
	derived, composite := extend(member, ref("baseType", 6).always()), extend(member, ref("baseType", 6))
	contents := []slot{
		ref("elements", 11), word("runtimeLang", 12, &languages), ref("vtableHolder", 13), ref("templateParams", 14), str("identifier", 15),
	}
	typeParameter := []slot{str("name", 1), ref("type", 2).always()}
	valueParameter := []slot{word("tag", 1, &tags).or(tagTemplateValue), str("name", 2), ref("type", 3)}
	return []*debugClass{
		{mdSubrange, "DISubrange",
			[]slot{field(formSigned, "count", 1).always(), field(formZigzag, "lowerBound", 2)},
			[]slot{field(formBound, "count", 1), field(formBound, "lowerBound", 2), field(formBound, "upperBound", 3), field(formBound, "stride", 4)}},
		{mdEnumerator, "DIEnumerator",
			[]slot{str("name", 2).always(), field(formZigzag, "value", 1).always()},
			[]slot{str("name", 2).always(), field(formWide, "value", 3).always(), field(formHeaderBit, "isUnsigned", 1)}},
		{mdBasicType, "DIBasicType",
			extend(basic, num("size", 3), num("align", 4), word("encoding", 5, &encodings)),
			extend(basic, size("size", 3, 2), num("align", 4), num("dataSize", 8), word("encoding", 5, &encodings),
				num("num_extra_inhabitants", 7), flagSet("flags", 6, &flags))},
		{mdDerivedType, "DIDerivedType",
			extend(extend(derived, oldPlacement...), ref("extraData", 11)),
			extend(derived, size("size", 7, 2), num("align", 8), size("offset", 9, 2), flagSet("flags", 10, &flags), ref("extraData", 11),
				field(formOptional, "dwarfAddressSpace", 12), ref("annotations", 13))},
		{mdCompositeType, "DICompositeType",
			extend(extend(composite, oldPlacement...), contents...),
			extend(extend(extend(composite, size("size", 7, 4), num("align", 8), size("offset", 9, 4), num("num_extra_inhabitants", 22),
				flagSet("flags", 10, &flags)), contents...), ref("discriminator", 16), ref("dataLocation", 17), ref("associated", 18),
				ref("allocated", 19), field(formBound, "rank", 20), ref("annotations", 21), ref("specification", 23), field(formBound, "bitStride", 25))},
		{mdSubroutineType, "DISubroutineType",
			[]slot{flagSet("flags", 1, &oldFlags), ref("types", 2).always()},
			[]slot{flagSet("flags", 1, &flags), word("cc", 3, &conventions), ref("types", 2).always()}},
		{mdTemplateType, "DITemplateTypeParameter", typeParameter, extend(typeParameter, boolean("defaulted", 3))},
		{mdTemplateValue, "DITemplateValueParameter",
			extend(valueParameter, ref("value", 4).always()), extend(valueParameter, boolean("defaulted", 4), ref("value", 5).always())},
	}
}
