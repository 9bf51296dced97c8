// Package globalopt is the pass globalopt.
package globalopt

import (
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxLocalizedSize is the most bytes of plain data that are worth moving from a global to a local.
const maxLocalizedSize = 256

// Run marks static variables that are never written as constant, and makes locals of those that
// only entry points use. Each run of an entry point has its own copy of a static, so nothing changes.
func Run(u *unit.Unit) {
	m := u.Module
	o := localizer{holders: transform.ReferenceHolders{}, entries: map[*ir.Function]bool{}}
	described, localized := transform.DescribedConstants(m), map[*ir.Global]bool{}
	for _, g := range m.Globals {
		if g.Op != ir.OpGlobal || g.Constant || !g.Linkage.IsLocal() || g.Type.AddrSpace != 0 || g.IsDeclaration() ||
			g.ExternallyInitialized || described[&g.Value] {
			continue
		}
		g.DropDeadConstantUsers()
		if _, unwritten := transform.UsersWithout(&g.Value, transform.Writes); unwritten {
			g.Constant = true
		} else if g.Elem.Size() <= maxLocalizedSize || o.holders.Includes(g.Elem) {
			localized[g] = o.localize(g)
		}
	}
	if len(localized) > 0 {
		m.RemoveGlobals(func(g *ir.Global) bool { return localized[g] })
	}
}

type localizer struct {
	holders transform.ReferenceHolders
	entries map[*ir.Function]bool
}

// runsOnce reports whether f is an entry point that nothing calls.
func (o *localizer) runsOnce(f *ir.Function) bool {
	once, known := o.entries[f]
	if !known {
		once = transform.IsEntryPoint(&f.Value) && len(f.Calls()) == 0
		o.entries[f] = once
	}
	return once
}

func (o *localizer) localize(g *ir.Global) bool {
	var uses []*ir.Use
	for addresses := []*ir.Value{&g.Value}; len(addresses) > 0; {
		for u := range worklist.Pop(&addresses).Uses() {
			switch user := u.User(); {
			case user.IsConstantExpr() && transform.DerivesPointer(user):
				addresses = append(addresses, user)
			case user.Block != nil && o.runsOnce(user.Block.Func):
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

type addressIn struct {
	address *ir.Value
	f       *ir.Function
}

// localCopies holds the instructions that stand for a global, and for constant addresses within it.
type localCopies map[addressIn]*ir.Value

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
