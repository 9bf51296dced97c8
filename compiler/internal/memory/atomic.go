package memory

import "github.com/dxplay/dxplay/compiler/ir"

// IsAtomicUpdate reports whether v is an atomicrmw or a cmpxchg.
func IsAtomicUpdate(v *ir.Value) bool { return v.Op == ir.OpAtomicRMW || v.Op == ir.OpCmpXchg }

// AtomicRMW emits an atomicrmw.
func AtomicRMW(b *ir.Builder, op ir.AtomicOp, pointer, value *ir.Value, atomic ir.Atomic) *ir.Value {
	update := b.New(ir.OpAtomicRMW, value.Type, pointer, value)
	update.SetAtomicOp(op)
	update.SetAtomic(atomic)
	return update
}

// IntegerAtomic returns the operation and the integer operand that an atomicrmw amounts to in DXIL,
// which has no subtraction and exchanges floats as integers.
func IntegerAtomic(b *ir.Builder, update *ir.Value) (ir.AtomicOp, *ir.Value) {
	op, value := update.AtomicOp(), update.Operand(1)
	if op == ir.AtomicNand || op > ir.AtomicUMin || value.Type.Bits != 32 && value.Type.Bits != 64 {
		ir.Fail(update.Pos, "DXIL has no atomicrmw %v on %v", op, value.Type)
	}
	if op == ir.AtomicSub {
		return ir.AtomicAdd, b.Binary(ir.OpSub, b.M.Zero(value.Type), value)
	}
	return op, AsInteger(b, value)
}
