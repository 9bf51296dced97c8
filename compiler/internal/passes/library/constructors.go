package library

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// The lists of functions that run before and after an entry point.
const (
	Constructors = "llvm.global_ctors"
	Destructors  = "llvm.global_dtors"
)

// A Constructor is an item of either list.
type Constructor struct {
	Priority *ir.Value
	Function *ir.Function
}

// ReadList returns the items of a list, lowest priority first. An item that is tied to a variable comes once,
// although each linked module may have brought it.
func ReadList(m *ir.Module, name string) []Constructor {
	list := m.Symbol(name)
	if list == nil || list.Op != ir.OpGlobal || list.IsDeclaration() {
		return nil
	}
	var items []Constructor
	tied := map[*ir.Function]bool{}
	for _, item := range list.Initializer().Operands() {
		f := constructorOf(list, item)
		if !tied[f] {
			items = append(items, Constructor{item.Operand(0), f})
		}
		tied[f] = tied[f] || item.NumOperands() > 2 && !item.Operand(2).IsZero()
	}
	slices.SortStableFunc(items, func(a, b Constructor) int { return cmp.Compare(a.Priority.Bits, b.Priority.Bits) })
	return items
}

// retypeConstructors gives llvm.global_ctors the type that LLVM 3.7 demands. It drops the constructors
// that only made handles, which each function now makes for itself. A linker runs the others,
// which give static variables their values.
func retypeConstructors(m *ir.Module) {
	list := m.Symbol(Constructors)
	if list == nil || list.IsDeclaration() {
		return
	}
	procedure, data := m.PointerType(m.FunctionType(m.Void, nil, false), 0), m.PointerType(m.I8, 0)
	itemType := m.StructType(false, m.I32, procedure, data)
	var kept []*ir.Value
	idle := map[*ir.Global]bool{}
	for _, item := range ReadList(m, Constructors) {
		f := item.Function
		if f.Entry() != nil && f.Entry().First().Op == ir.OpRet {
			idle[&f.Global] = f.Linkage.IsLocal()
		} else {
			kept = append(kept, m.Aggregate(itemType, item.Priority, &f.Value, m.Zero(data)))
		}
	}
	list.Elem = m.ArrayType(len(kept), itemType)
	list.Type = m.PointerType(list.Elem, 0)
	list.SetInitializer(m.Aggregate(list.Elem, kept...))
	idle[list] = len(kept) == 0
	m.RemoveGlobals(func(g *ir.Global) bool {
		if idle[g] {
			g.DropDeadConstantUsers()
		}
		return idle[g] && !g.HasUses()
	})
}

func constructorOf(list *ir.Global, item *ir.Value) *ir.Function {
	var f *ir.Function
	if item.NumOperands() > 1 && item.Operand(0).Type == list.Module().I32 {
		pointer := item.Operand(1)
		if pointer.Op == ir.OpBitCast || pointer.Op == ir.OpAlias {
			pointer = pointer.Operand(0)
		}
		f = pointer.Function()
	}
	if f == nil || len(f.Params) > 0 || f.Elem.Elem.Kind != ir.KindVoid {
		ir.Fail(list.Pos, "each item of @%s must hold a priority, and a function with no parameters or result", list.Name)
	}
	return f
}
