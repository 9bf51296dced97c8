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
	f := fingerprinter{constants: make([]string, m.NumConstantIDs())}
	sum := fnv.New64a()
	for function := range m.Definitions() {
		f.number(function)
		text := strconv.AppendQuoteToASCII(nil, function.Name)
		for v := range function.Instructions() {
			if !IsDebugInfo(v) {
				text = f.describe(text, v)
				sum.Write(text)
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

// A fingerprinter's tables are indexed by ID.
type fingerprinter struct {
	locals, blocks []int64
	constants      []string
}

// number numbers a function's values and blocks in order, to stand in for their names.
func (f *fingerprinter) number(function *ir.Function) {
	f.locals = make([]int64, function.NumValueIDs())
	f.blocks = make([]int64, function.NumBlockIDs())
	var values, blocks int64
	for _, param := range function.Params {
		f.locals[param.ID] = values
		values++
	}
	for block := range function.Blocks() {
		f.blocks[block.ID()] = blocks
		blocks++
		for v := range block.Instructions() {
			if !IsDebugInfo(v) {
				f.locals[v.ID] = values
				values++
			}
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
			text = strconv.AppendInt(append(text, " label "...), f.blocks[operand.ID], 10)
		case operand.IsLocal():
			text = strconv.AppendInt(append(text, " %"...), f.locals[operand.ID], 10)
		default:
			text = append(append(text, ' '), f.constant(operand)...)
		}
	}
	return append(text, ')')
}

// constant hashes a constant. For a global variable that includes its initializer.
func (f *fingerprinter) constant(v *ir.Value) string {
	if f.constants[v.ID] == "" {
		f.constants[v.ID] = "0" // for an initializer that refers to its variable
		sum := fnv.New64a()
		sum.Write(f.describe(nil, v))
		f.constants[v.ID] = strconv.FormatUint(sum.Sum64(), 16)
	}
	return f.constants[v.ID]
}
