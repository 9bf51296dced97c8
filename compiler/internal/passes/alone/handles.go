package alone

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file has the rest of the job of LLVM's dxil-forward-handle-accesses.

// ForwardAddresses removes the locals that only ever hold the address of one global with a handle in it.
// Unoptimized IR reaches a resource through such a local, the this of its methods.
func ForwardAddresses(u *unit.Unit) {
	for _, local := range u.Collect(func(v *ir.Value) bool { return v.Op == ir.OpAlloca && v.Elem.IsPointer() }) {
		users := slices.Clone(local.Users())
		global := onlyGlobalIn(local)
		if global == nil || !resource.HoldsHandle(global.Elem) {
			continue
		}
		for _, user := range users {
			if user.Op == ir.OpLoad {
				user.ReplaceUses(global)
			}
		}
		transform.EraseAll(append(users, local))
	}
}

// onlyGlobalIn returns the global whose address every store puts in a local. It is nil if anything else is done there but loading that.
func onlyGlobalIn(local *ir.Value) *ir.Value {
	var global *ir.Value
	for _, user := range local.Users() {
		if user.Op == ir.OpLoad && user.Type == local.Elem {
			continue
		}
		if user.Op != ir.OpStore {
			return nil
		}
		stored := user.Operand(0)
		if stored.Op != ir.OpGlobal || stored.Type != local.Elem || global != nil && stored != global {
			return nil
		}
		global = stored
	}
	return global
}

// RefuseEarlyLoads reports a load of a handle that may come before its function has stored one there.
// The default pipeline takes the stored handle for it, since the load has no other to give.
func RefuseEarlyLoads(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		stores := map[*ir.Value][]*ir.Value{}
		for _, store := range f.Collect(func(v *ir.Value) bool { return v.Op == ir.OpStore && resource.IsHandle(v.Operand(0).Type) }) {
			stores[store.Operand(1)] = append(stores[store.Operand(1)], store)
		}
		isPassed := map[*ir.Value]bool{}
		for v := range f.Instructions() {
			isPassed[v] = true
			if v.Op != ir.OpLoad || v.Operand(0).Op != ir.OpGlobal || len(stores[v.Operand(0)]) != 1 {
				continue
			}
			store := stores[v.Operand(0)][0]
			if store.Block == v.Block && !isPassed[store] || !f.Dominators().Dominates(store.Block, v.Block) {
				panic(ir.Errorf(v.Pos, "this load of a handle is not dominated by its store").WithNote(store.Pos, "the handle is stored here"))
			}
		}
	}
}

// RefuseHandleLoads reports the first load of a handle that dxil-forward-handle-accesses has left.
func RefuseHandleLoads(u *unit.Unit) {
	loads := u.Collect(func(v *ir.Value) bool { return v.Op == ir.OpLoad && resource.IsHandle(v.Type) })
	if len(loads) > 0 {
		ir.Fail(loads[0].Pos, "this load does not read a global that holds only one handle; for other variables, inline, globalopt and sroa must come first")
	}
}

// CopiesHandleBits reports whether the module stores an integer into a local that holds a handle.
func CopiesHandleBits(u *unit.Unit) bool {
	stores := u.Collect(func(v *ir.Value) bool {
		if v.Op != ir.OpStore || !v.Operand(0).Type.IsInt() {
			return false
		}
		local := memory.Root(v.Address())
		return local.Op == ir.OpAlloca && resource.HoldsHandle(local.Elem)
	})
	return len(stores) > 0
}
