// Package narrowcopies is the pass dxil-narrow-copies. It makes a load or store move 32-bit words where
// it has a type of 64 bits or more that its memory was not declared with. If @pair is a { float, float },
//
//	%both = load i64, ptr @pair
//
// becomes
//
//	%words = load <2 x i32>, ptr @pair
//	%both = bitcast <2 x i32> %words to i64
//
// LLVM's optimizer copies small structs as wide integers. In DXIL, i64 and double are optional features,
// and a shader that never asked for them must run on a GPU that lacks them. Later passes remove the bitcasts.
package narrowcopies

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run runs the pass.
func Run(u *unit.Unit) {
	m := u.Module
	accesses := u.Collect(isWideAccess)
	// Memory that has a wide atomic access must keep that width.
	indivisible := map[*ir.Value]bool{}
	for _, v := range accesses {
		if memory.IsAtomicUpdate(v) || v.Atomic().Ordering != ir.NotAtomic {
			indivisible[memory.Root(v.Address())] = true
		}
	}
	holdsWideInt := memory.Holding(func(t *ir.Type) bool { return t.IsInt() && t.Bits >= 64 })
	holdsDouble := memory.Holding(func(t *ir.Type) bool { return t == m.F64 })
	for _, v := range accesses {
		holdsAccessed := holdsWideInt
		if memory.AccessType(v).Scalar() == m.F64 {
			holdsAccessed = holdsDouble
		}
		root := memory.Root(v.Address())
		if declared := declaredType(root, v); declared != nil && !holdsAccessed(declared) && !indivisible[root] {
			moveAsWords(v)
		}
	}
}

func isWideAccess(v *ir.Value) bool {
	if v.Address() == nil {
		return false
	}
	bits := memory.AccessType(v).Scalar().Bits
	return bits >= 64 && bits%32 == 0
}

// declaredType gives the type of an access's variable or of its resource's handle, or nil if that is not known.
func declaredType(root, access *ir.Value) *ir.Type {
	t := memory.RootType(root)
	if root.Op != ir.OpCall || root.NumArgs() == 0 || root.Operand(0).Type.Kind != ir.KindTarget {
		return t
	}
	// A byte-address buffer declares nothing. There a copy shows by having less alignment than its type.
	if t != nil && t.Size() <= 1 && (access.Align() == 0 || access.Align() >= 8) {
		return nil
	}
	return root.Operand(0).Type
}

// moveAsWords gives a load or a store the type of a vector of i32.
func moveAsWords(access *ir.Value) {
	// A copy's load has mostly been narrowed already, so its words can be stored as they are.
	if value := access.Operand(0); access.Op == ir.OpStore && value.Op == ir.OpBitCast {
		access.SetOperand(0, value.Operand(0))
	}
	m := access.Module()
	memory.Retype(access, m.VectorType(memory.AccessType(access).BitWidth()/32, m.I32))
}
