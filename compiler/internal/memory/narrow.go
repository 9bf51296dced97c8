package memory

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// NarrowCopies makes a load or store move 32-bit words where it has a 64-bit or wider type that its
// memory was not declared with. The optimizer copies small structs so, and a GPU need not have such types.
func NarrowCopies(m *ir.Module) {
	holds := map[*ir.Type]func(*ir.Type) bool{
		m.I64: unit.Holding(func(t *ir.Type) bool { return t.IsInt() && t.Bits >= 64 }),
		m.F64: unit.Holding(func(t *ir.Type) bool { return t == m.F64 }),
	}
	var accesses []*ir.Value
	for f := range m.Definitions() {
		accesses = append(accesses, f.Collect(isWideAccess)...)
	}
	indivisible := map[*ir.Value]bool{}
	for _, v := range accesses {
		if v.Op != ir.OpLoad && v.Op != ir.OpStore || v.Atomic().Ordering != ir.NotAtomic {
			indivisible[rootOf(v.Address())] = true
		}
	}
	for _, v := range accesses {
		isDeclared := holds[m.I64]
		if movedType(v).Scalar() == m.F64 {
			isDeclared = holds[m.F64]
		}
		root := rootOf(v.Address())
		if declared := declaredType(root, v); declared != nil && !isDeclared(declared) && !indivisible[root] {
			moveAsWords(v)
		}
	}
}

func isWideAccess(v *ir.Value) bool {
	if v.Address() == nil {
		return false
	}
	bits := movedType(v).Scalar().Bits
	return bits >= 64 && bits%32 == 0
}

// declaredType gives what an access's variable or resource holds, or nil if that is not known.
func declaredType(root, access *ir.Value) *ir.Type {
	switch {
	case root.Op == ir.OpAlloca || root.Op == ir.OpGlobal:
		return root.Elem
	case root.Op != ir.OpCall || root.NumArgs() == 0 || root.Operand(0).Type.Kind != ir.KindTarget:
		return nil
	}
	// A byte-address buffer declares nothing. There a copy shows by having less alignment than its type.
	if t := rootType(root); t != nil && t.Size() <= 1 && (access.Align() == 0 || access.Align() >= 8) {
		return nil
	}
	return root.Operand(0).Type
}

func moveAsWords(access *ir.Value) {
	b, t := ir.Before(access), movedType(access)
	words := b.M.VectorType(t.BitWidth()/32, b.M.I32)
	if access.Op == ir.OpStore {
		value := access.Operand(0)
		if value.Op == ir.OpBitCast {
			value = value.Operand(0)
		}
		access.SetOperand(0, b.Cast(ir.OpBitCast, value, words))
		return
	}
	load := b.Load(words, access.Address())
	load.Flags = access.Flags
	load.SetAlign(access.Align())
	access.ReplaceWith(b.Cast(ir.OpBitCast, load, t))
}
