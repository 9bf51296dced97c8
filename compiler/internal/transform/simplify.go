package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxFoldedMembers keeps a run of insertions into a long constant from copying it each time.
const maxFoldedMembers = 64

// Simplify returns a constant or an existing value that can stand for instruction v, or nil. It changes nothing.
// To what ir.Simplify finds it adds phis, loads of constants, and insertions.
func Simplify(v *ir.Value) *ir.Value {
	var simpler *ir.Value
	switch v.Op {
	case ir.OpPhi:
		// If it also merges undef, an instruction will not do, since that may not dominate the phi.
		if only, undefined := onlyIncoming(v); !undefined || !only.IsInstruction() {
			simpler = only
		}
	case ir.OpLoad:
		simpler = simplifyLoad(v)
	case ir.OpInsertElement, ir.OpInsertValue:
		simpler = simplifyInsert(v)
	default:
		simpler = ir.Simplify(v)
	}
	if simpler == v { // in unreachable code
		return nil
	}
	return simpler
}

// onlyIncoming returns the one value that a phi merges with itself, if there is only one,
// and whether it had to pass over undefined values to find it.
func onlyIncoming(phi *ir.Value) (only *ir.Value, undefined bool) {
	for i := range phi.NumIncoming() {
		value, _ := phi.Incoming(i)
		switch {
		case value == phi || value == only:
		case value.IsUndefined():
			undefined = true
		case only != nil:
			return nil, false
		default:
			only = value
		}
	}
	if only == nil {
		return phi.Module().Undef(phi.Type), false
	}
	return only, undefined
}

// simplifyInsert folds the insertion of a constant into a constant, and the last of a chain that rebuilds a value.
func simplifyInsert(v *ir.Value) *ir.Value {
	whole := v.Operand(0)
	member := v.Operand(1)
	index := v.Operand(2)
	count := v.Type.NumMembers()
	switch {
	case index.Op != ir.OpInt || index.Bits >= uint64(count) || v.NumOperands() > 3:
		return nil
	case whole.IsLiteral() && member.IsLiteral() && count <= maxFoldedMembers && memory.CountScalars(v.Type) <= memory.MaxScalars:
		members := make([]*ir.Value, count)
		for i := range members {
			members[i] = whole.Element(i)
		}
		members[index.Bits] = member
		return v.Module().Aggregate(v.Type, members...)
	}
	return reassembled(v)
}

// reassembled returns the value whose members a chain of insertions puts back in order, or nil.
func reassembled(insert *ir.Value) *ir.Value {
	var original *ir.Value
	for i := insert.Type.NumMembers() - 1; i >= 0; i-- {
		if insert.Op != ir.OpInsertElement && insert.Op != ir.OpInsertValue || insert.NumOperands() != 3 {
			return nil
		}
		member, index := insert.Operand(1), insert.Operand(2)
		isExtract := member.Op == ir.OpExtractElement || member.Op == ir.OpExtractValue
		if index.Op != ir.OpInt || index.Bits != uint64(i) || !isExtract || member.NumOperands() != 2 {
			return nil
		}
		from := member.Operand(0)
		if from.Type != insert.Type || member.Operand(1) != index || original != nil && from != original {
			return nil
		}
		original = from
		insert = insert.Operand(0)
	}
	return original
}

// simplifyLoad reads a constant global at a constant offset, unless another initializer may replace the one it has.
func simplifyLoad(load *ir.Value) *ir.Value {
	pointer, offset := memory.ConstantOffset(load.Operand(0))
	if pointer.Op != ir.OpGlobal || load.Flags&ir.Volatile != 0 {
		return nil
	}
	g := pointer.Global()
	if !g.Constant || g.IsDeclaration() || g.ExternallyInitialized || g.Linkage == ir.WeakAny || g.Linkage == ir.LinkOnce {
		return nil
	}
	return g.Initializer().ConstantAt(offset, load.Type)
}
