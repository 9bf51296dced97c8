// Package alone holds the parts of LLVM's passes that dxplay's default pipeline does later, or has no need of.
// They run only where the user names such a pass without the later one. jobs.go, in the package above, says where.
package alone

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/llvm37"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// HasIntrinsics reports whether the module calls any intrinsic that is yet to be lowered.
func HasIntrinsics(u *unit.Unit) bool {
	return slices.ContainsFunc(u.Module.Functions, func(f *ir.Function) bool { return intrinsic.Of(f) != nil && f.HasUses() })
}

// HasHints reports whether the module calls an intrinsic that only informs an optimizer.
func HasHints(u *unit.Unit) bool {
	return slices.ContainsFunc(u.Module.Functions, func(f *ir.Function) bool {
		row := intrinsic.Of(f)
		return row != nil && (row.Action == intrinsic.Dropped || row.Action == intrinsic.Forwarded) && f.HasUses()
	})
}

// AddressesBytes reports whether the module has a GEP over bytes, or loads or stores one.
func AddressesBytes(u *unit.Unit) bool {
	i8 := u.Module.I8
	for f := range u.Module.Definitions() {
		for v := range f.Instructions() {
			isAccess := v.Op == ir.OpLoad || v.Op == ir.OpStore
			if v.Op == ir.OpGEP && v.Elem == i8 || isAccess && memory.AccessType(v) == i8 {
				return true
			}
		}
	}
	return false
}

// HasRunTimeLanes reports whether the module picks a vector's lane by an index that is no constant.
func HasRunTimeLanes(u *unit.Unit) bool {
	picks := u.Collect(func(v *ir.Value) bool {
		return (v.Op == ir.OpExtractElement || v.Op == ir.OpInsertElement) && !v.Operand(v.NumOperands()-1).IsConstant()
	})
	return len(picks) > 0
}

// LegalizeInstructions rewrites fneg, an exchange of floats, the 64-bit index of a vector's lane, a lane of an
// integer that is cast to a vector, and an access to an array's first element that has no GEP.
func LegalizeInstructions(u *unit.Unit) {
	m := u.Module
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			b := ir.Before(v)
			switch v.Op {
			case ir.OpFNeg:
				llvm37.NegateBySubtracting(v)
			case ir.OpExtractElement, ir.OpInsertElement:
				last := v.NumOperands() - 1
				v.SetOperand(last, b.Folding().Resize(ir.OpZExt, v.Operand(last), m.I32))
				shiftOutLane(&b, v)
			case ir.OpLoad, ir.OpStore:
				addressFirstElement(&b, v)
			case ir.OpAtomicRMW:
				if v.Type.IsFloat() && v.AtomicOp() == ir.AtomicXchg {
					exchange := v.Clone()
					exchange.Name = ""
					exchange.SetOperand(1, memory.AsInteger(&b, v.Operand(1)))
					exchange.Type = exchange.Operand(1).Type
					v.ReplaceWith(b.Cast(ir.OpBitCast, b.Insert(exchange), v.Type))
				}
			}
		}
	}
}

// addressFirstElement gives a GEP to a load or store that reaches an array's first element by the array's own address.
func addressFirstElement(b *ir.Builder, access *ir.Value) {
	last := access.NumOperands() - 1
	variable := access.Operand(last)
	if variable.Op != ir.OpAlloca && variable.Op != ir.OpGlobal {
		return
	}
	array := variable.Elem
	if array.Kind == ir.KindArray && array.Elem == memory.AccessType(access) {
		access.SetOperand(last, b.GEP(array, variable, b.M.Int32(0), b.M.Int32(0)))
	}
}

// shiftOutLane takes a lane straight from the integer that was cast to its vector.
func shiftOutLane(b *ir.Builder, v *ir.Value) {
	cast := v.Operand(0)
	index := v.Operand(1)
	if v.Op != ir.OpExtractElement || !v.Type.IsInt() || index.Op != ir.OpInt || index.Bits >= uint64(cast.Type.Len) {
		return
	}
	if cast.Op != ir.OpBitCast || !cast.IsInstruction() || !cast.Operand(0).Type.IsInt() {
		return
	}
	shifted := b.Folding().BinaryInt(ir.OpLShr, cast.Operand(0), int64(index.Bits)*int64(v.Type.Bits))
	v.ReplaceWith(b.Resize(ir.OpZExt, shifted, v.Type))
	if !cast.HasUses() {
		cast.Erase()
	}
}
