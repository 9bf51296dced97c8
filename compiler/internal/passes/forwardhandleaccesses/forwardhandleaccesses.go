// Package forwardhandleaccesses is the pass dxil-forward-handle-accesses. It replaces each load of a handle from a
// global with the call that made the handle. With HANDLE for the handle's type,
//
//	%made = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
//	store HANDLE %made, ptr @buffer
//	...
//	%h = load HANDLE, ptr @buffer
//
// becomes
//
//	%h = call HANDLE @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
//
// DXIL cannot keep a handle in memory. In a shader, globalopt and sroa remove most such globals. This pass is for
// those that several functions share, as in a library, where a constructor makes the handle and others use it.
package forwardhandleaccesses

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run forwards the handles, and removes the globals that held them.
func Run(u *unit.Unit) {
	m := u.Module
	forwarded := map[*ir.Global]bool{}
	for _, g := range m.Globals {
		forwarded[g] = resource.HoldsHandle(g.Elem) && forwardGlobal(g)
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return forwarded[g] && !g.HasUses() })
}

// forwardGlobal removes all of g's loads and stores, if each load can have only one handle. It reports whether it did.
func forwardGlobal(g *ir.Global) bool {
	accesses := memory.AppendAccesses(nil, &g.Value)
	stored, ok := resource.StoredHandles(accesses)
	accesses = slices.DeleteFunc(accesses, func(a memory.Access) bool { return !a.User().IsInstruction() })
	loadsOther := func(a memory.Access) bool {
		return a.User().Op == ir.OpLoad && (stored[a.Offset] == nil || stored[a.Offset].Type != a.Type())
	}
	if !ok || slices.ContainsFunc(accesses, loadsOther) {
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
