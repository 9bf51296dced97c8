package memory

import (
	"cmp"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// ComparePointers turns comparisons and differences of pointers into those of their offsets.
func ComparePointers(f *ir.Function) {
	addresses := Resolver{}
	for v := range f.Instructions() {
		switch {
		case v.Op == ir.OpICmp && v.Operand(0).Type.IsPointer():
			compare(v, addresses.Resolve(v.Operand(0)), addresses.Resolve(v.Operand(1)))
		case v.Op == ir.OpSub && isAddressOf(v.Operand(0)) && isAddressOf(v.Operand(1)):
			subtract(v, addresses.Resolve(v.Operand(0).Operand(0)), addresses.Resolve(v.Operand(1).Operand(0)))
		}
	}
}

func isAddressOf(v *ir.Value) bool {
	return (v.Op == ir.OpPtrToInt || v.Op == ir.OpPtrToAddr) && v.Type.IsInt()
}

func isObject(root *ir.Value) bool {
	return root.Op == ir.OpAlloca || root.Op == ir.OpGlobal || root.Op == ir.OpZero
}

// fromBufferStart rewrites an address inside an element of a buffer so that its root is the handle.
func fromBufferStart(a Address) (Address, bool) {
	root := a.Root
	if root.Op != ir.OpCall || root.NumArgs() != 2 || !root.Operand(1).Type.IsInt() || rootType(root) == nil {
		return a, false
	}
	return Address{root.Operand(0), a.Offset, append(slices.Clip(a.Terms), Term{root.Operand(1), max(rootType(root).Size(), 1)})}, true
}

// onOneRoot gives two addresses the same root, if they lie in one variable or one buffer.
func onOneRoot(x, y *Address) bool {
	if x.Root == y.Root {
		return true
	}
	p, isBuffer := fromBufferStart(*x)
	q, _ := fromBufferStart(*y)
	if !isBuffer || !sameHandle(p.Root, q.Root) {
		return false
	}
	*x, *y = p, q
	return true
}

// sameHandle reports whether two handles are one value or, through any phis and selects,
// always come from calls with the same constant operands.
func sameHandle(x, y *ir.Value) bool {
	var first *ir.Value
	seen := map[*ir.Value]bool{}
	for pending := []*ir.Value{x, y}; len(pending) > 0 && x != y; pending = pending[1:] {
		switch v := pending[0]; {
		case seen[v]:
		case isMerge(v):
			seen[v] = true
			for _, i := range inputs(v) {
				pending = append(pending, v.Operand(i))
			}
		default:
			if first = cmp.Or(first, v); v.Op != ir.OpCall || v.Callee() != first.Callee() {
				return false
			}
			for i, operand := range v.Operands() {
				if operand != first.Operand(i) || !operand.IsConstant() {
					return false
				}
			}
		}
	}
	return true
}

func compare(v *ir.Value, x, y Address) {
	b, predicate := ir.Before(v), v.Predicate()
	isKnown := func(root *ir.Value) bool { return isObject(root) || root.Op == ir.OpCall && rootType(root) != nil }
	switch {
	case onOneRoot(&x, &y):
		if predicate >= ir.UGT && predicate <= ir.ULE {
			// An offset may be negative where an address may not.
			predicate += ir.SGT - ir.UGT
		}
		v.ReplaceWith(b.Compare(predicate, x.Index(&b, 1), y.Index(&b, 1)))
	case (isObject(x.Root) && isKnown(y.Root) || isKnown(x.Root) && isObject(y.Root)) && (predicate == ir.EQ || predicate == ir.NE):
		v.ReplaceWith(b.M.Bool(predicate == ir.NE))
	}
}

func subtract(v *ir.Value, x, y Address) {
	if !onOneRoot(&x, &y) {
		return
	}
	b, operands := ir.Before(v), []*ir.Value{v.Operand(0), v.Operand(1)}
	v.ReplaceWith(b.Resize(ir.OpSExt, b.Binary(ir.OpSub, x.Index(&b, 1), y.Index(&b, 1)), v.Type))
	for _, operand := range operands {
		if !operand.HasUses() {
			operand.Erase()
		}
	}
}
