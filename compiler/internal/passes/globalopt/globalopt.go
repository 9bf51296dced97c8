// Package globalopt is the pass globalopt. It marks the static variables that are never written as
// constant, and makes locals of the small ones that only entry points use.
//
//	@count = internal global i32 7
//	define void @main() {
//	  %x = load i32, ptr @count
//	  store i32 %y, ptr @count
//
// becomes
//
//	define void @main() {
//	  %count = alloca i32
//	  store i32 7, ptr %count
//	  %x = load i32, ptr %count
//	  store i32 %y, ptr %count
//
// Each run of an entry point has its own copy of a static, so the meaning stays. Then sroa can keep
// the variable in registers. That is a must where it holds a handle or a pointer, since DXIL cannot keep
// those in memory, so such a variable becomes a local whatever its size.
package globalopt

import (
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxLocalizedSize is the most bytes of plain data that are worth moving from a global to a local.
const maxLocalizedSize = 256

// Run runs the pass.
func Run(u *unit.Unit) {
	m := u.Module
	entries := map[*ir.Function]bool{} // that nothing calls, and that so run once
	for f := range m.Definitions() {
		entries[f] = unit.IsEntry(&f.Value) && len(f.Calls()) == 0
	}
	described := transform.DescribedConstants(m)
	holdsReference := memory.Holding(memory.IsReference)
	localized := map[*ir.Global]bool{}
	for _, g := range m.Globals {
		if !isStatic(g) || described[&g.Value] {
			continue
		}
		g.DropDeadConstantUsers()
		if !memory.MayHaveRole(memory.Uses(&g.Value), memory.Writes) {
			g.Constant = true
		} else if g.Elem.Size() <= maxLocalizedSize || holdsReference(g.Elem) {
			localized[g] = localize(g, entries)
		}
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return localized[g] })
}

// isStatic reports whether g is a variable that only this module's code can change.
func isStatic(g *ir.Global) bool {
	return g.Op == ir.OpGlobal && !g.Constant && g.Linkage.IsLocal() && g.Type.AddrSpace == 0 &&
		!g.IsDeclaration() && !g.ExternallyInitialized
}

// localize gives each entry point its own alloca for g. It gives false, and changes nothing,
// if anything else uses g.
func localize(g *ir.Global, entries map[*ir.Function]bool) bool {
	var uses []*ir.Use
	for addresses := []*ir.Value{&g.Value}; len(addresses) > 0; {
		for u := range worklist.Pop(&addresses).Uses() {
			user := u.User()
			switch {
			case user.IsConstantExpr() && memory.IsDerivedInSpace(user):
				addresses = append(addresses, user)
			case user.Block != nil && entries[user.Block.Func]:
				uses = append(uses, u)
			default:
				return false
			}
		}
	}
	copies := localCopies{}
	for _, u := range uses {
		u.Set(copies.of(u.Value(), u.User().Block.Func))
	}
	return true
}

// An addressIn is a constant address as one function uses it.
type addressIn struct {
	address *ir.Value
	f       *ir.Function
}

// localCopies holds the instructions that stand for a global, and for constant addresses within it.
type localCopies map[addressIn]*ir.Value

// of returns the instruction in f that stands for an address, and makes it the first time.
func (copies localCopies) of(address *ir.Value, f *ir.Function) *ir.Value {
	local := copies[addressIn{address, f}]
	if local != nil {
		return local
	}
	if address.Op == ir.OpGlobal {
		local = transform.NewLocal(f, address.Elem, address.Name, address.Pos)
		local.SetAlign(max(local.Align(), address.Align()))
		if initial := address.Global().Initializer(); !initial.IsUndefined() {
			b := ir.After(local)
			b.Store(initial, local)
		}
	} else {
		base := copies.of(address.Operand(0), f)
		local = address.Clone()
		local.SetOperand(0, base)
		local.InsertBefore(base.Next())
	}
	copies[addressIn{address, f}] = local
	return local
}
