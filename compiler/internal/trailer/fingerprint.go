package trailer

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// Fingerprint hashes a module's code: each instruction's operation, type and operands. Debug info, metadata and
// local names do not count. It tells whether the user has edited the code that the reflection and debug name were
// made for.
//
// Saved trailers hold fingerprints, so the result must never change between releases. That is why it hashes the
// names of operations, and not our numbers for them.
func Fingerprint(m *ir.Module) string {
	f := fingerprinter{constants: map[*ir.Value]uint64{}}
	sum := fnv.New64a()
	for function := range m.Definitions() {
		f.number(function)
		text := strconv.AppendQuoteToASCII(nil, function.Name)
		for v := range function.Instructions() {
			if !IsDebugInfo(v) {
				sum.Write(f.describe(text, v))
				text = text[:0]
			}
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// IsDebugInfo reports whether an instruction is there only for a debugger.
func IsDebugInfo(v *ir.Value) bool {
	return v.Op == ir.OpDebugRecord || v.Op == ir.OpCall && v.Callee() != nil && strings.HasPrefix(v.Callee().Name, "llvm.dbg.")
}

type fingerprinter struct {
	locals    map[*ir.Value]int
	blocks    map[*ir.Block]int
	constants map[*ir.Value]uint64
}

// number numbers a function's values and blocks in order, to stand in for their names.
func (f *fingerprinter) number(function *ir.Function) {
	f.locals, f.blocks = map[*ir.Value]int{}, map[*ir.Block]int{}
	for _, param := range function.Params {
		f.locals[param] = len(f.locals)
	}
	for block := range function.Blocks() {
		f.blocks[block] = len(f.blocks)
	}
	for v := range function.Instructions() {
		if !IsDebugInfo(v) {
			f.locals[v] = len(f.locals)
		}
	}
}

// describe appends an instruction or a constant to text.
func (f *fingerprinter) describe(text []byte, v *ir.Value) []byte {
	text = append(text, '(')
	switch {
	case v.Global() != nil:
		text = strconv.AppendQuoteToASCII(text, v.Name)
	case v.IsUndefined():
		text = append(text, "undef"...)
	case v.Op == ir.OpICmp, v.Op == ir.OpFCmp:
		text = append(text, v.Predicate().String()...)
	case v.Op == ir.OpAtomicRMW:
		text = append(text, v.AtomicOp().String()...)
	case v.IsInstruction(), v.IsConstantExpr():
		text = append(text, v.Op.String()...)
	default:
		text = append(strconv.AppendUint(text, v.Bits, 16), v.Bytes()...)
	}
	if v.Op != ir.OpCall && v.Flags&ir.Fast == ir.Fast {
		text = append(text, " fast"...)
	}
	text = strconv.AppendInt(append(text, ' '), int64(v.Type.Scalar().Bits), 10)
	for _, operand := range v.Operands() {
		switch {
		case operand == nil:
		case operand.Op == ir.OpLabel:
			text = strconv.AppendInt(append(text, " label "...), int64(f.blocks[operand.Block]), 10)
		case operand.IsLocal():
			text = strconv.AppendInt(append(text, " %"...), int64(f.locals[operand]), 10)
		default:
			text = strconv.AppendUint(append(text, ' '), f.constant(operand), 16)
		}
	}
	return append(text, ')')
}

// constant hashes a constant. For a global variable that includes its initializer.
func (f *fingerprinter) constant(v *ir.Value) uint64 {
	if _, seen := f.constants[v]; !seen {
		f.constants[v] = 0 // for an initializer that refers to its variable
		sum := fnv.New64a()
		sum.Write(f.describe(nil, v))
		f.constants[v] = sum.Sum64()
	}
	return f.constants[v]
}
