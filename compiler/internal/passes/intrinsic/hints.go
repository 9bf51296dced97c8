package intrinsic

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DropHints removes the calls that only inform an optimizer, and convergence tokens. DXIL's
// threads reconverge by the shape of the control flow, which no pass here disturbs.
func DropHints(m *ir.Module) {
	for _, f := range m.Functions {
		r := rowOf(f)
		if r == nil || r.drop == nil {
			continue
		}
		for _, call := range f.Calls() {
			if call.Type == m.Token {
				for _, user := range call.Users() {
					dropConvergenceBundle(user)
				}
			}
			if call.HasUses() {
				call.ReplaceUses(r.drop(call))
			}
			call.Erase()
		}
	}
	unit.RemoveUnusedIntrinsics(m)
}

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
