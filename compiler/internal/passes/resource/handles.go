package resource

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// varyingOperands lists the run-time operands of a call that makes a handle or a pointer into a resource.
func varyingOperands(v *ir.Value) []int {
	switch v.Callee().IntrinsicName() {
	case getPointer:
		return []int{0, 1}
	case getBasePointer, fromHeap:
		return []int{0}
	case fromBinding, fromImplicit:
		if v.Operand(flagOperand).Type.IsInt() {
			return []int{indexOperand, flagOperand}
		}
		return []int{indexOperand}
	}
	return nil
}

// RemovePointerMerges removes phis, selects and comparisons of pointers.
func RemovePointerMerges(m *ir.Module) {
	merges := memory.Merges{Wanted: (*ir.Type).IsPointer, Varying: varyingOperands}
	for f := range m.Definitions() {
		merges.Remove(f)
		memory.ComparePointers(f)
	}
}

func removeHandleMerges(m *ir.Module) {
	merges := memory.Merges{Wanted: IsHandle, Varying: varyingOperands, Rebuilt: markNonUniform, Unbranched: takesDerivatives, Idle: idleOperand}
	for f := range m.Definitions() {
		merges.Remove(f)
	}
}

// takesDerivatives reports whether a call reads the coordinates of the other lanes of its quad, which must then all make it.
func takesDerivatives(call *ir.Value) bool {
	switch strings.TrimSuffix(call.Callee().IntrinsicName(), ".clamp") {
	case prefix + "sample", prefix + "samplebias", prefix + "samplecmp", prefix + "calculate.lod", prefix + "calculate.lod.unclamped":
		return true
	}
	return false
}

// idleOperand picks the element of a range that a lane samples, only to drop the result, when it has chosen another resource.
func idleOperand(user, source *ir.Value, operand int) *ir.Value {
	value := source.Operand(operand)
	switch {
	case value.Op == ir.OpInt:
		return value
	case source.Callee().IntrinsicName() == fromHeap:
		ir.Fail(user.Pos, "this call takes derivatives, so it cannot choose at run time between a descriptor heap and another resource")
	}
	return source.Module().Zero(value.Type)
}

// markNonUniform warns the driver of an index that control flow chose, and that lanes may so disagree on.
func markNonUniform(call *ir.Value) {
	operand := varyingOperands(call)[0]
	if index := call.Operand(operand); index.Op == ir.OpPhi || index.Op == ir.OpSelect {
		b := ir.Before(call)
		call.SetOperand(operand, b.CallIntrinsic(nonUniformIndex, index.Type, index))
	}
}

// isFixedHandle reports whether v makes a handle from constants alone, so that a copy of it may stand anywhere.
func isFixedHandle(v *ir.Value) bool {
	for _, operand := range v.Operands() {
		if !operand.IsConstant() {
			return false
		}
	}
	return IsHandle(v.Type) && varyingOperands(v) != nil
}

func sameCall(x, y *ir.Value) bool {
	for i, operand := range x.Operands() {
		if x.Callee() != y.Callee() || operand != y.Operand(i) {
			return false
		}
	}
	return true
}

// storedHandles returns the one handle that is ever stored at each offset of a global.
// It gives false if the global is used in any other way.
func storedHandles(accesses []memory.Access) (map[int]*ir.Value, bool) {
	stored := map[int]*ir.Value{}
	for _, a := range accesses {
		if !a.User().IsInstruction() {
			continue
		}
		if !a.IsAddress() || len(a.Terms) > 0 || !IsHandle(a.Type()) {
			return nil, false
		}
		if value := a.User().Operand(0); a.User().Op == ir.OpStore && !value.IsUndefined() {
			if !isFixedHandle(value) || stored[a.Offset] != nil && !sameCall(stored[a.Offset], value) {
				return nil, false
			}
			stored[a.Offset] = value
		}
	}
	return stored, true
}

// ForwardHandles replaces each load of a handle from a global with the call that made it.
// DXIL cannot keep a handle in memory.
func ForwardHandles(m *ir.Module) {
	forwarded := map[*ir.Global]bool{}
	for _, g := range m.Globals {
		forwarded[g] = holdsHandle(g.Elem) && forwardGlobal(g)
	}
	m.RemoveGlobals(func(g *ir.Global) bool { return forwarded[g] && !g.HasUses() })
}

func holdsHandle(t *ir.Type) bool {
	return IsHandle(t) || t.Kind == ir.KindArray && holdsHandle(t.Elem) || slices.ContainsFunc(t.Fields, holdsHandle)
}

func forwardGlobal(g *ir.Global) bool {
	accesses := memory.AppendAccesses(nil, &g.Value)
	stored, ok := storedHandles(accesses)
	accesses = slices.DeleteFunc(accesses, func(a memory.Access) bool { return !a.User().IsInstruction() })
	if !ok || slices.ContainsFunc(accesses, func(a memory.Access) bool {
		return a.User().Op == ir.OpLoad && (stored[a.Offset] == nil || stored[a.Offset].Type != a.Type())
	}) {
		return false
	}
	for _, a := range accesses {
		user := a.User()
		if user.Op == ir.OpLoad {
			b := ir.Before(user)
			user.ReplaceUses(copyHandle(&b, stored[a.Offset]))
		}
		user.Erase()
	}
	memory.EraseSteps(&g.Value)
	return true
}

func copyHandle(b *ir.Builder, call *ir.Value) *ir.Value {
	twin := b.Insert(call.Clone())
	twin.Name = ""
	twin.SetLocation(nil)
	return twin
}
