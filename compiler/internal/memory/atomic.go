package memory

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// IntegerAtomic returns the operation and the integer operand that an atomicrmw amounts to in DXIL.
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

// legalizeAtomic makes an atomic operation on a flattened variable one that the validator accepts.
func legalizeAtomic(v *ir.Value) {
	if v.Operand(0).Type.AddrSpace != dxil.GroupSharedSpace {
		ir.Fail(v.Pos, "DXIL has atomic operations only on groupshared memory and UAVs")
	}
	if v.Op != ir.OpAtomicRMW {
		return
	}
	b := ir.Before(v)
	op, value := IntegerAtomic(&b, v)
	update := b.New(ir.OpAtomicRMW, value.Type, v.Operand(0), value)
	update.Flags = v.Flags & ir.Volatile
	update.SetAtomicOp(op)
	update.SetAtomic(v.Atomic())
	v.ReplaceWith(Reinterpret(&b, update, v.Type))
}

// ExpandInterlocked replaces the two intrinsics that LLVM 23 has for atomics with the instruction that came after them.
func ExpandInterlocked(m *ir.Module) {
	for _, call := range unit.Calls(m, "llvm.dx.interlocked.add", "llvm.dx.interlocked.or") {
		b := ir.Before(call)
		update := b.New(ir.OpAtomicRMW, call.Type, call.Operand(0), call.Operand(1))
		update.SetAtomic(ir.Atomic{Ordering: ir.Monotonic})
		if update.SetAtomicOp(ir.AtomicAdd); call.Callee().IntrinsicName() == "llvm.dx.interlocked.or" {
			update.SetAtomicOp(ir.AtomicOr)
		}
		call.ReplaceWith(update)
	}
}
