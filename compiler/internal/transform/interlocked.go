package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// ExpandInterlocked turns the calls of LLVM 23's interlocked intrinsics into atomicrmw.
func ExpandInterlocked(u *unit.Unit) {
	for _, call := range unit.Calls(u.Module, "llvm.dx.interlocked.add", "llvm.dx.interlocked.or") {
		op := ir.AtomicAdd
		if call.Callee().IntrinsicName() == "llvm.dx.interlocked.or" {
			op = ir.AtomicOr
		}
		b := ir.Before(call)
		call.ReplaceWith(memory.AtomicRMW(&b, op, call.Operand(0), call.Operand(1), ir.Atomic{Ordering: ir.Monotonic}))
	}
}
