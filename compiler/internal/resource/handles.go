package resource

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// VaryingOperands lists the run-time operands of a call that makes a handle or a pointer into a resource.
// For a handle, the first is the index into its range or heap.
func VaryingOperands(v *ir.Value) []int {
	switch v.Callee().IntrinsicName() {
	case GetPointer:
		return []int{0, 1}
	case GetBasePointer:
		return []int{0}
	case FromHeap: // it may have a non-uniform flag too
		return []int{0, 1}[:v.NumArgs()]
	case FromBinding, FromImplicit:
		if v.Operand(flagOperand).Type.IsInt() {
			return []int{indexOperand, flagOperand}
		}
		return []int{indexOperand}
	}
	return nil
}

// MakesHandle reports whether v is a call that makes a handle, from a binding or from a heap.
func MakesHandle(v *ir.Value) bool { return IsHandle(v.Type) && VaryingOperands(v) != nil }

// IsConstantCall reports whether v is a call with constant operands alone.
func IsConstantCall(v *ir.Value) bool {
	return v.Op == ir.OpCall && !v.HasOperand(func(operand *ir.Value) bool { return !operand.IsConstant() })
}

// StoredHandles returns the one handle that is ever stored at each offset of a global.
// It gives false if the global is used in any other way.
func StoredHandles(accesses []memory.Access) (map[int]*ir.Value, bool) {
	stored := map[int]*ir.Value{}
	for _, a := range accesses {
		if !a.User().IsInstruction() {
			continue
		}
		if !a.IsAddress() || len(a.Terms) > 0 || !IsHandle(a.Type()) {
			return nil, false
		}
		value := a.User().Operand(0)
		if a.User().Op == ir.OpStore && !value.IsUndefined() {
			// A copy of a call that makes a handle from constants may stand anywhere.
			isFixed := IsConstantCall(value) && VaryingOperands(value) != nil
			if !isFixed || stored[a.Offset] != nil && !memory.SameCall(stored[a.Offset], value) {
				return nil, false
			}
			stored[a.Offset] = value
		}
	}
	return stored, true
}

// HoldsHandle reports whether t is a handle, or has one anywhere inside it.
func HoldsHandle(t *ir.Type) bool {
	return IsHandle(t) || t.Kind == ir.KindArray && HoldsHandle(t.Elem) || slices.ContainsFunc(t.Fields, HoldsHandle)
}

// CopyHandle repeats a call that StoredHandles has returned.
func CopyHandle(b *ir.Builder, call *ir.Value) *ir.Value {
	copied := memory.InsertCopy(b, call)
	copied.SetLocation(nil)
	return copied
}
