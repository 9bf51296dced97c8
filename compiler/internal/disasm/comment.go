package disasm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file writes the comment at the end of an instruction's line.

// firstExperimental starts the operations of unreleased shader models, which the table leaves out.
const firstExperimental = 1 << 31

// comment appends an instruction's place in the source, and the operation that it calls.
func comment(text []byte, v *ir.Value) []byte {
	if callee := v.Callee(); callee != nil && strings.HasPrefix(callee.Name, "llvm.dbg.") {
		return appendVariable(text, v)
	}
	op, isOperation := dxil.OpcodeOf(v)
	if location := v.Location(); location.Field("line").Literal != "" && location.Field("line").Int() != 0 {
		text = append(append(text, "line:"...), location.Field("line").Literal...)
		text = strconv.AppendInt(append(text, " col:"...), location.Field("column").Int(), 10)
		if isOperation {
			text = append(text, "  ; "...)
		}
	}
	switch {
	case !isOperation:
		return text
	case !op.Known() && op >= firstExperimental:
		return fmt.Appendf(text, "experimental DXIL opcode #%d", uint32(op))
	case !op.Known():
		return fmt.Appendf(text, "invalid DXIL opcode #%d", uint32(op))
	}
	text = append(append(text, op.String()...), '(')
	for i, operand := range op.Operands() {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, operand.Name...)
	}
	text = append(text, ')')
	if op != dxil.OpAnnotateHandle || v.NumArgs() != 3 {
		return text
	}
	if words := v.Operand(2); words.Type.NumMembers() == 2 && words.Element(0) != nil {
		p := dxil.UnpackProperties(uint32(words.Element(0).Bits), uint32(words.Element(1).Bits))
		text = append(append(text, "  resource: "...), resourceType(p)...)
	}
	return text
}

// appendVariable names the variable that a call of llvm.dbg.declare or llvm.dbg.value is about.
func appendVariable(text []byte, call *ir.Value) []byte {
	n := call.NumArgs()
	if n < 3 {
		return text
	}
	variable, expression := call.Operand(n-2).Metadata(), call.Operand(n-1).Metadata()
	if !variable.Is("DILocalVariable") || !expression.Is("DIExpression") {
		return text
	}
	text = append(appendName(append(text, "var:"...), variable), " !DIExpression("...)
	for i, item := range expression.Fields {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, item.Literal...)
	}
	text = append(text, ')')
	const deepestScope = 1000 // scopes from a file may form a cycle
	for scope, depth := variable, 0; scope != nil && depth < deepestScope; scope, depth = scope.Field("scope").Node, depth+1 {
		if scope.Is("DISubprogram") {
			return appendName(append(text, " func:"...), scope)
		}
	}
	return text
}

func appendName(text []byte, node *ir.Metadata) []byte {
	name, _ := node.Field("name").Node.AsString()
	return append(appendPrintable(append(text, '"'), name), '"')
}

// resourceType spells the properties that annotateHandle gives a resource, as in "RWStructuredBuffer<stride=16>".
func resourceType(p dxil.Properties) string {
	switch {
	case p.Kind == dxil.SamplerState && p.Comparison:
		return "SamplerComparisonState"
	case p.Kind == dxil.RawBuffer:
		return access(p) + "ByteAddressBuffer"
	case p.Kind == dxil.StructuredBuffer:
		return access(p) + "StructuredBuffer<stride=" + strconv.FormatUint(uint64(p.Stride), 10) + when(p.HasCounter, ", counter") + ">"
	case p.Kind.IsTyped():
		count := when(p.Components > 1, strconv.Itoa(int(p.Components))+"x")
		return access(p) + p.Kind.String() + "<" + count + nameOf(componentNames, p.Component, "<invalid CompType>") + ">"
	case p.Kind.IsFeedback():
		return fmt.Sprintf("%v<%s>", p.Kind, nameOf([]string{"MinMip", "MipRegionUsed"}, p.Feedback, "invalid"))
	}
	return nameOf(plainKinds, p.Kind, "<invalid resource properties>")
}

// access gives what goes before the name of a UAV's type.
func access(p dxil.Properties) string {
	if p.Class != dxil.UAV {
		return ""
	}
	coherence := when(p.GloballyCoherent, "globallycoherent ") + when(p.ReorderCoherent, "reordercoherent ")
	if p.ROV {
		return coherence + "ROV"
	}
	return coherence + "RW"
}

var (
	componentNames = []string{
		dxil.I1: "I1", "I16", "U16", "I32", "U32", "I64", "U64", "F16", "F32", "F64",
		"SNormF16", "UNormF16", "SNormF32", "UNormF32", "SNormF64", "UNormF64",
	}
	plainKinds = []string{dxil.CBuffer: "CBuffer", "SamplerState", "TBuffer", "RTAccelerationStructure"}
)
