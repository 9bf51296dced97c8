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
	if op == dxil.OpAnnotateHandle && v.NumArgs() == 3 {
		text = appendProperties(text, v.Operand(2))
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

// appendProperties spells the properties that annotateHandle gives a resource, as in
// "RWStructuredBuffer<stride=16>".
func appendProperties(text []byte, constant *ir.Value) []byte {
	if constant.Type.NumMembers() != 2 || constant.Element(0) == nil {
		return text
	}
	p := dxil.UnpackProperties(uint32(constant.Element(0).Bits), uint32(constant.Element(1).Bits))
	text = append(text, "  resource: "...)
	switch {
	case p.Kind == dxil.SamplerState && p.Comparison:
		return append(text, "SamplerComparisonState"...)
	case p.Kind == dxil.RawBuffer:
		return append(appendAccess(text, p), "ByteAddressBuffer"...)
	case p.Kind == dxil.StructuredBuffer:
		text = strconv.AppendUint(append(appendAccess(text, p), "StructuredBuffer<stride="...), uint64(p.Stride), 10)
		if p.HasCounter {
			text = append(text, ", counter"...)
		}
		return append(text, '>')
	case p.Kind.IsTyped():
		text = append(append(appendAccess(text, p), p.Kind.String()...), '<')
		if p.Components > 1 {
			text = append(strconv.AppendUint(text, uint64(p.Components), 10), 'x')
		}
		return append(append(text, nameOf(componentNames, p.Component, "<invalid CompType>")...), '>')
	case p.Kind.IsFeedback():
		return fmt.Appendf(text, "%v<%s>", p.Kind, nameOf([]string{"MinMip", "MipRegionUsed"}, p.Feedback, "invalid"))
	}
	return append(text, nameOf(plainKinds, p.Kind, "<invalid resource properties>")...)
}

func appendAccess(text []byte, p dxil.Properties) []byte {
	if p.Class != dxil.UAV {
		return text
	}
	if p.GloballyCoherent {
		text = append(text, "globallycoherent "...)
	}
	if p.ReorderCoherent {
		text = append(text, "reordercoherent "...)
	}
	if p.ROV {
		return append(text, "ROV"...)
	}
	return append(text, "RW"...)
}

var (
	componentNames = []string{
		dxil.I1: "I1", "I16", "U16", "I32", "U32", "I64", "U64", "F16", "F32", "F64",
		"SNormF16", "UNormF16", "SNormF32", "UNormF32", "SNormF64", "UNormF64",
	}
	plainKinds = []string{dxil.CBuffer: "CBuffer", "SamplerState", "TBuffer", "RTAccelerationStructure"}
)
