package bitcode

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/bitstream"
	"github.com/dxplay/dxplay/compiler/internal/fault"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file puts a record's operands into words, for the hex view.

// How much of a long record is shown.
const (
	maxShownOperands = 32
	maxShownText     = 200
)

// Operand patterns list a record's operands by name. After a colon comes how to show one; see showOperand.
// The names after a bar repeat. A "typed" value is followed by its type if it is defined later.
var patterns = map[uint32][]string{
	blockModule: {
		moduleVersion: "version", moduleTriple: ":text", moduleDataLayout: ":text", moduleSection: ":text", moduleSourceFile: ":text",
		moduleGlobal:   "type flags:hex initializer+1 linkage alignment:align section visibility threadLocal unnamedAddr",
		moduleFunction: "type convention declaration linkage attributes alignment:align section visibility gc unnamedAddr",
	},
	blockTypes: {
		typeCount: "count", typeInteger: "width", typePointer: "pointee addrspace", typeOpaquePointer: "addrspace",
		typeArray: "length element", typeVector: "length element", typeStruct: "packed | field", typeNamedStruct: "packed | field",
		typeName: ":text", typeFunction: "variadic result | parameter", typeTarget: "types | parameter",
	},
	blockConstants: {
		constSetType: "type", constInteger: ":signed", constWideInteger: "| :signed", constFloat: "bits:hex", constAggregate: "| value",
		constString: ":text", constCString: ":text", constBinary: ":binary value value flags:hex", constCast: ":cast type value",
		constGEP: "source | type value", constInBoundsGEP: "source | type value", constFlaggedGEP: "source flags:hex | type value",
	},
	blockMetadata: {
		mdString: ":text", mdValue: "type value", mdTuple: "| :node", mdDistinctTuple: "| :node", mdName: ":text", mdKind: "kind :text",
		mdNamed: "| node", mdStrings: "count textOffset", mdGlobalAttachment: "value | kind node",
	},
	blockFunction: {
		funcBlocks: "count", funcLocation: "line column scope:node inlinedAt:node", funcBundle: "tag | :typed",
		instBinary: ":typed :value :binary flags:hex", instCast: ":typed type :cast flags:hex", instUnary: ":typed operation flags:hex",
		instCompare: ":typed :value :predicate flags:hex", instSelect: "true:typed false:value condition:typed flags:hex",
		instExtractElement: ":typed index:typed", instInsertElement: ":typed :value index:typed", instShuffle: ":typed :value mask:value",
		instExtractValue: ":typed | index", instInsertValue: ":typed :typed | index", instFreeze: ":typed", instPhi: "type | back:signed block",
		instRet: ":typed", instBr: "block block condition:value", instSwitch: "type :value default | constant block",
		instCall: "attributes flags:call type callee:typed | :value", instGEP: "flags:hex source | :typed",
		instAlloca: "type countType count flags:hex", instFence: ":ordering scope",
		instLoad: "pointer:typed type alignment:align volatile", instAtomicLoad: "pointer:typed type alignment:align volatile :ordering scope",
		instStore: "pointer:typed :typed alignment:align volatile", instAtomicStore: "pointer:typed :typed alignment:align volatile :ordering scope",
		instOldAtomicRMW: "pointer:typed :value :atomic volatile :ordering scope",
		instAtomicRMW:    "pointer:typed :typed :atomic volatile :ordering scope alignment:align",
		instCmpXchg:      "pointer:typed expected:typed :value volatile :ordering scope :ordering weak alignment:align",
	},
	blockSymbols:        {symbolValue: "value :text", symbolBlock: "block :text"},
	blockIdentification: {1: ":text"},
	blockBundleTags:     {1: ":text"},
	blockSyncScopes:     {1: ":text"},
}

func patternOf(block, code uint32, modern bool) string {
	if block == blockMetadataKinds {
		block = blockMetadata
	}
	switch {
	case block == bitstream.InfoBlock:
		return "block"
	case block == blockAttributeLists:
		return "| group"
	case block == blockAttributeGroups:
		return "group target:hex | :attribute"
	case block == blockModule && modern && (code == moduleGlobal || code == moduleFunction):
		return "nameOffset nameSize " + patterns[block][code]
	case block == blockMetadata && debugClassOf(code) != nil:
		return debugClassOf(code).pattern(modern)
	case int64(code) < int64(len(patterns[block])):
		return patterns[block][code]
	}
	return ""
}

func (c *debugClass) pattern(modern bool) string {
	names := append([]string{"flags:hex"}, slices.Repeat([]string{":number"}, maxShownOperands)...)
	for _, s := range c.layout(modern) {
		switch s.form {
		case formHeaderBit:
		case formNode, formString, formBound:
			names[s.index] = s.name + ":node"
		default:
			names[s.index] = s.name
		}
	}
	return strings.Join(names, " ")
}

// describeRecord goes through a record's operands and its pattern side by side.
func describeRecord(block uint32, e *bitstream.Entry, modern bool) string {
	once, repeated, _ := strings.Cut(patternOf(block, e.Code, modern), "|")
	pattern := strings.Fields(once)
	var shown []string
	for ops := e.Ops; len(ops) > 0; {
		if len(shown) == maxShownOperands {
			shown = append(shown, fmt.Sprintf("and %d more", len(ops)))
			break
		}
		if len(pattern) == 0 {
			pattern = strings.Fields(cmp.Or(repeated, ":number"))
		}
		name, form, _ := strings.Cut(pattern[0], ":")
		text, used := showOperand(form, ops)
		shown = append(shown, strings.TrimSpace(name+" "+text))
		pattern = pattern[1:]
		ops = ops[used:]
	}
	if e.Blob != nil {
		shown = append(shown, fmt.Sprintf("%d bytes: %s", len(e.Blob), quoteStart(string(e.Blob[:min(len(e.Blob), maxShownText+1)]))))
	}
	return strings.Join(shown, ", ")
}

func quoteStart(text string) string {
	if len(text) > maxShownText {
		return strconv.Quote(text[:maxShownText]) + "..."
	}
	return strconv.Quote(text)
}

// showOperand puts the first of ops into words, and tells how many that took.
func showOperand(form string, ops []uint64) (text string, used int) {
	n := ops[0]
	switch form {
	case "text":
		return quoteStart(textOf(ops[:min(len(ops), maxShownText+1)])), len(ops)
	case "attribute":
		return showAttribute(ops)
	case "typed", "value":
		back := int32(n)
		switch {
		case back > 0:
			return fmt.Sprintf("%d back", back), 1
		case form == "typed" && len(ops) > 1:
			return fmt.Sprintf("%d ahead of type %d", -back, ops[1]), 2
		}
		return fmt.Sprintf("%d ahead", -back), 1
	case "call":
		if n&callFastMath != 0 && len(ops) > 1 {
			return fmt.Sprintf("%#x, fast-math %#x", n, ops[1]), 2
		}
		form = "hex"
	}
	return cmp.Or(showNumber(form, n), strconv.FormatUint(n, 10)), 1
}

// showNumber is empty for a number that has no better words than its digits.
func showNumber(form string, n uint64) string {
	small := uint8(min(n, 255))
	switch form {
	case "hex":
		return fmt.Sprintf("%#x", n)
	case "signed":
		return strconv.FormatInt(decodeSigned(n), 10)
	case "align":
		return strconv.FormatUint(1<<n>>1, 10)
	case "node":
		if n == 0 {
			return "null"
		}
		return "#" + strconv.FormatUint(n-1, 10)
	case "binary":
		if i := slices.Index(binaryCodes[ir.OpAdd:], small); i >= 0 {
			return (ir.OpAdd + ir.Op(i)).String()
		}
	case "cast":
		if n <= castCode(ir.OpPtrToAddr) {
			return (ir.OpTrunc + ir.Op(n)).String()
		}
	case "predicate":
		return ir.Predicate(small).String()
	case "atomic":
		return ir.AtomicOp(small).String()
	case "ordering":
		return ir.Ordering(small).String()
	}
	return ""
}

// showAttribute gives a type by its number, as the table of types is in another block.
func showAttribute(ops []uint64) (text string, used int) {
	if len(ops) > 2 && ops[0] == attrType && ops[1] < uint64(len(attributeNames)) {
		return fmt.Sprintf("%s(type %d)", attributeNames[ops[1]], ops[2]), 3
	}
	r := &reader{record: record{ops: ops}}
	var a ir.Attr
	if fault.Catch[*Error](func() { a = r.attribute() }) != nil {
		return strconv.FormatUint(ops[0], 10), 1
	}
	switch {
	case a.Quoted:
		text = quoteStart(a.Key) + "=" + quoteStart(a.Value)
	case a.Value != "":
		text = a.Key + "(" + a.Value + ")"
	default:
		text = a.Key
	}
	return text, len(ops) - len(r.ops)
}
