package unit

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

// ReadConstructors returns the items of a list, lowest priority first. An item that is tied to a variable comes once,
// although each linked module may have brought it.
func ReadConstructors(m *ir.Module, name string) []Constructor {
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
