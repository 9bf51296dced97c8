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
	case GetBasePointer, FromHeap:
		return []int{0}
	case FromBinding, FromImplicit:
		if v.Operand(flagOperand).Type.IsInt() {
			return []int{indexOperand, flagOperand}
		}
		return []int{indexOperand}
	}
	return nil
}

// isFixedHandle reports whether v makes a handle from constants alone, so that a copy of it may stand anywhere.
func isFixedHandle(v *ir.Value) bool {
	for _, operand := range v.Operands() {
		if !operand.IsConstant() {
			return false
		}
	}
	return IsHandle(v.Type) && VaryingOperands(v) != nil
}

func sameCall(x, y *ir.Value) bool {
	for i, operand := range x.Operands() {
		if x.Callee() != y.Callee() || operand != y.Operand(i) {
			return false
		}
	}
	return true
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
			if !isFixedHandle(value) || stored[a.Offset] != nil && !sameCall(stored[a.Offset], value) {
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
	copied := b.Insert(call.Clone())
	copied.Name = ""
	copied.SetLocation(nil)
	return copied
}
