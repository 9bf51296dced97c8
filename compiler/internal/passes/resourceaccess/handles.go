package resourceaccess

import (
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// removeHandleMerges removes the phis and selects of handles. Those from one range of registers become
// one handle with a merged index. Otherwise each call is repeated for every resource.
func removeHandleMerges(m *ir.Module) {
	merges := memory.Merges{Wanted: resource.IsHandle, Varying: resource.VaryingOperands, Rebuilt: markNonUniform, Unbranched: takesDerivatives, Idle: idleOperand}
	for f := range m.Definitions() {
		merges.Remove(f)
	}
}

// idleOperand picks the element of a range that a lane samples, only to drop the result, when it has chosen another resource.
func idleOperand(user, source *ir.Value, operand int) *ir.Value {
	value := source.Operand(operand)
	switch {
	case value.Op == ir.OpInt:
		return value
	case source.Callee().IntrinsicName() == resource.FromHeap:
		ir.Fail(user.Pos, "this call takes derivatives, so it cannot choose at run time between a descriptor heap and another resource")
	}
	return source.Module().Zero(value.Type)
}

// markNonUniform warns the driver of an index that control flow chose, and that lanes may so disagree on.
func markNonUniform(call *ir.Value) {
	operand := resource.VaryingOperands(call)[0]
	if index := call.Operand(operand); memory.IsMerge(index) {
		b := ir.Before(call)
		call.SetOperand(operand, b.CallIntrinsic(resource.NonUniformIndex, index.Type, index))
	}
}

// takesDerivatives reports whether a call reads the coordinates of the other lanes of its quad, which must then all make it.
func takesDerivatives(call *ir.Value) bool { return intrinsic.Has(call.Callee(), intrinsic.Derivative) }
