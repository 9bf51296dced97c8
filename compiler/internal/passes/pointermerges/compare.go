package pointermerges

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// comparePointers turns comparisons and differences of pointers into those of their offsets.
func comparePointers(f *ir.Function) {
	addresses := memory.Resolver{}
	for v := range f.Instructions() {
		switch {
		case v.Op == ir.OpICmp && v.Operand(0).Type.IsPointer():
			compare(v, addresses.Resolve(v.Operand(0)), addresses.Resolve(v.Operand(1)))
		case v.Op == ir.OpSub && isAddressOf(v.Operand(0)) && isAddressOf(v.Operand(1)):
			subtract(v, addresses.Resolve(v.Operand(0).Operand(0)), addresses.Resolve(v.Operand(1).Operand(0)))
		}
	}
}

// isAddressOf reports whether v is a pointer cast to an integer.
func isAddressOf(v *ir.Value) bool {
	return (v.Op == ir.OpPtrToInt || v.Op == ir.OpPtrToAddr) && v.Type.IsInt()
}

// onOneRoot gives two addresses the same root, if they lie in one variable or one buffer.
func onOneRoot(x, y memory.Address) (memory.Address, memory.Address, bool) {
	if x.Root == y.Root {
		return x, y, true
	}
	x, isBuffer := x.FromBufferStart()
	y, _ = y.FromBufferStart()
	return x, y, isBuffer && sameHandle(x.Root, y.Root)
}

// sameHandle reports whether two handles are one value or, through any phis and selects,
// always come from calls with the same constant operands.
func sameHandle(x, y *ir.Value) bool {
	if x == y {
		return true
	}
	sources := worklist.Flood(map[*ir.Value]bool{}, []*ir.Value{x, y}, mergedValues)
	sources = slices.DeleteFunc(sources, memory.IsMerge)
	return !slices.ContainsFunc(sources, func(v *ir.Value) bool { return !resource.IsConstantCall(v) || !memory.SameCall(sources[0], v) })
}

// mergedValues returns what a phi or a select chooses among, and nothing for any other value.
func mergedValues(v *ir.Value) (values []*ir.Value) {
	for _, i := range memory.MergeInputs(v) {
		values = append(values, v.Operand(i))
	}
	return values
}

// compare rewrites an icmp of addresses that lie in one object, or are sure to lie in different ones.
func compare(v *ir.Value, x, y memory.Address) {
	b, predicate := ir.Before(v), v.Predicate()
	isKnown := func(root *ir.Value) bool {
		return memory.IsObject(root) || root.Op == ir.OpCall && memory.RootType(root) != nil
	}
	areApart := memory.IsObject(x.Root) && isKnown(y.Root) || isKnown(x.Root) && memory.IsObject(y.Root)
	x, y, areTogether := onOneRoot(x, y)
	switch {
	case areTogether:
		if predicate >= ir.UGT && predicate <= ir.ULE {
			// An offset may be negative where an address may not.
			predicate += ir.SGT - ir.UGT
		}
		v.ReplaceWith(b.Compare(predicate, x.Index(&b, 1), y.Index(&b, 1)))
	case areApart && (predicate == ir.EQ || predicate == ir.NE):
		v.ReplaceWith(b.M.Bool(predicate == ir.NE))
	}
}

// subtract rewrites the difference of two addresses that lie in one object.
func subtract(v *ir.Value, x, y memory.Address) {
	x, y, areTogether := onOneRoot(x, y)
	if !areTogether {
		return
	}
	b := ir.Before(v)
	operands := []*ir.Value{v.Operand(0), v.Operand(1)}
	v.ReplaceWith(b.Resize(ir.OpSExt, b.Binary(ir.OpSub, x.Index(&b, 1), y.Index(&b, 1)), v.Type))
	for _, operand := range operands {
		if !operand.HasUses() {
			operand.Erase()
		}
	}
}
