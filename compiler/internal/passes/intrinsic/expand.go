package intrinsic

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Expand rewrites the float and HLSL intrinsics that have no DXIL operation in terms of those that have.
func Expand(m *ir.Module) {
	e := new(expander)
	for _, f := range slices.Clone(m.Functions) {
		r := rowOf(f)
		if r == nil || r.expand == nil {
			continue
		}
		for _, call := range f.Calls() {
			memory.CheckScalars(call, call.Operand(0).Type)
			*e = expander{ir.Before(call), call, call.Operand(0)}
			if result := r.expand(e); result != nil {
				call.ReplaceWith(result)
			}
		}
	}
	unit.RemoveUnusedIntrinsics(m)
	MarkPure(m)
}

// An expander emits the replacement of one call, with that call's fast-math flags.
type expander struct {
	ir.Builder
	call *ir.Value
	x    *ir.Value // the first argument
}

func (e *expander) arg(i int) *ir.Value { return e.call.Operand(i) }

// number returns a constant of the first argument's type.
func (e *expander) number(value float64) *ir.Value { return e.M.Float(e.x.Type, value) }

// apply calls an intrinsic whose result has the type of its first argument.
func (e *expander) apply(name string, args ...*ir.Value) *ir.Value {
	return e.CallIntrinsic(name, args[0].Type, args...)
}

func (e *expander) add(x, y *ir.Value) *ir.Value { return e.Binary(ir.OpFAdd, x, y) }
func (e *expander) sub(x, y *ir.Value) *ir.Value { return e.Binary(ir.OpFSub, x, y) }
func (e *expander) mul(x, y *ir.Value) *ir.Value { return e.Binary(ir.OpFMul, x, y) }

func (e *expander) lanes(v *ir.Value) []*ir.Value { return lanesOf(&e.Builder, v) }

// lanesOf returns a vector's elements, or a scalar alone.
func lanesOf(b *ir.Builder, v *ir.Value) []*ir.Value {
	if !v.Type.IsVector() {
		return []*ir.Value{v}
	}
	lanes := make([]*ir.Value, v.Type.Len)
	for i := range lanes {
		lanes[i] = memory.Member(b, v, i)
	}
	return lanes
}

// spread returns v with as many elements as t has.
func (e *expander) spread(v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type.Len == t.Len {
		return v
	}
	if v.Type.IsVector() {
		ir.Fail(e.Pos, "the operands of this call differ in length")
	}
	return e.Compose(t.WithScalar(v.Type), slices.Repeat([]*ir.Value{v}, t.Len)...)
}
