// Package striphints is the pass dxil-strip-hints. It removes the calls that only inform an optimizer.
//
//	call void @llvm.lifetime.start.p0(ptr %local)
//	%likely = call i1 @llvm.expect.i1(i1 %c, i1 true)
//	br i1 %likely, label %then, label %else
//
// becomes
//
//	br i1 %c, label %then, label %else
//
// DXIL has none of these intrinsics, and a lifetime marker would keep its local in memory. Convergence tokens go
// too: DXIL's threads reconverge by the shape of the control flow, which dxil-convergence has settled.
package striphints

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/debuginfo"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run removes the hints. It also turns calls of llvm.dbg.* into debug records, which no pass takes for code.
func Run(u *unit.Unit) {
	m := u.Module
	debuginfo.Normalize(m)
	for _, f := range m.Functions {
		row := intrinsic.Of(f)
		if row == nil || row.Action != intrinsic.Dropped && row.Action != intrinsic.Forwarded {
			continue
		}
		for _, call := range f.Calls() {
			if call.Type == m.Token {
				for _, user := range call.Users() {
					dropConvergenceBundle(user)
				}
			}
			if row.Action == intrinsic.Forwarded {
				call.ReplaceUses(call.Operand(0))
			} else if call.HasUses() {
				call.ReplaceUses(m.Zero(call.Type))
			}
			call.Erase()
		}
	}
	unit.RemoveUnusedIntrinsics(m)
}

// dropConvergenceBundle removes the [ "convergencectrl"(token) ] from a call. A bundle's operands follow the arguments.
func dropConvergenceBundle(call *ir.Value) {
	if call.Op != ir.OpCall {
		return
	}
	operand := call.NumArgs()
	for i, bundle := range call.Bundles() {
		if bundle.Tag == "convergencectrl" {
			call.RemoveOperands(operand, bundle.NumOperands)
			call.SetBundles(slices.Delete(slices.Clone(call.Bundles()), i, i+1))
			return
		}
		operand += bundle.NumOperands
	}
}
