// Package forwardhandleaccesses is the pass dxil-forward-handle-accesses.
package forwardhandleaccesses

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run replaces each load of a handle from a global with the call that made it.
// DXIL cannot keep a handle in memory.
func Run(u *unit.Unit) {
	m := u.Module
	forwarded := map[*ir.Global]bool{}
	for _, g := range m.Globals {
		forwarded[g] = resource.HoldsHandle(g.Elem) && forwardGlobal(g)
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return forwarded[g] && !g.HasUses() })
}

func forwardGlobal(g *ir.Global) bool {
	accesses := memory.AppendAccesses(nil, &g.Value)
	stored, ok := resource.StoredHandles(accesses)
	accesses = slices.DeleteFunc(accesses, func(a memory.Access) bool { return !a.User().IsInstruction() })
	if !ok || slices.ContainsFunc(accesses, func(a memory.Access) bool {
		return a.User().Op == ir.OpLoad && (stored[a.Offset] == nil || stored[a.Offset].Type != a.Type())
	}) {
		return false
	}
	for _, a := range accesses {
		user := a.User()
		if user.Op == ir.OpLoad {
			b := ir.Before(user)
			user.ReplaceUses(resource.CopyHandle(&b, stored[a.Offset]))
		}
		user.Erase()
	}
	memory.EraseDerived(&g.Value)
	return true
}
