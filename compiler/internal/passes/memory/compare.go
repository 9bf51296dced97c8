package memory

import "github.com/dxplay/dxplay/compiler/ir"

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

func compare(v *ir.Value, x, y Address) {
	b, predicate := ir.Before(v), v.Predicate()
	switch {
	case x.Root == y.Root:
		if predicate >= ir.UGT && predicate <= ir.ULE {
			// An offset may be negative where an address may not.
			predicate += ir.SGT - ir.UGT
		}
		v.ReplaceWith(b.Compare(predicate, x.Index(&b, 1), y.Index(&b, 1)))
	case isObject(x.Root) && isObject(y.Root) && (predicate == ir.EQ || predicate == ir.NE):
		v.ReplaceWith(b.M.Bool(predicate == ir.NE))
	}
}

func subtract(v *ir.Value, x, y Address) {
	if x.Root != y.Root {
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
