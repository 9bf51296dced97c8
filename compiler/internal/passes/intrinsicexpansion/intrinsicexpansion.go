// Package intrinsicexpansion is the pass dxil-intrinsic-expansion. It rewrites the intrinsics that DXIL has no
// operation for, in terms of instructions and of the intrinsics that it has one for.
//
//	%y = call float @llvm.exp.f32(float %x)
//
// becomes
//
//	%1 = fmul float %x, 0x3FF7154760000000
//	%y = call float @llvm.exp2.f32(float %1)
//
// DXIL's operations are close to what GPUs do in hardware, so much of HLSL's library and of LLVM's is left to the
// compiler. The pass runs before the scalarizer, because a dot product or a reduction needs all the lanes at once.
package intrinsicexpansion

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run expands the calls.
func Run(u *unit.Unit) {
	m := u.Module
	expandIntegers(m)
	for _, f := range slices.Clone(m.Functions) {
		row := intrinsic.Of(f)
		if row == nil || row.Action != intrinsic.Expanded && !isVectorDot(row, f) {
			continue
		}
		for _, call := range f.Calls() {
			memory.CheckScalars(call, call.Operand(0).Type)
			e := expander{ir.Before(call), call, call.Operand(0)}
			call.ReplaceWith(e.expand(row.Name))
		}
	}
	unit.RemoveUnusedIntrinsics(m)
	intrinsic.MarkPure(m)
}

// isVectorDot finds LLVM 20's dot2, dot3 and dot4, which take two vectors where DXIL's take their scalars.
func isVectorDot(row *intrinsic.Row, f *ir.Function) bool {
	return (row.Op == dxil.OpDot2 || row.Op == dxil.OpDot3 || row.Op == dxil.OpDot4) && len(f.Params) == 2
}

// expand emits what a call of the named intrinsic computes. It works on vectors as on scalars.
func (e *expander) expand(name string) *ir.Value {
	x := e.x
	switch name {
	// DXIL's Exp and Log have base 2.
	case "exp":
		return e.apply("llvm.exp2", e.scale(x, math.Log2E))
	case "exp10":
		return e.apply("llvm.exp2", e.scale(x, log2Of10))
	case "log":
		return e.scale(e.apply("llvm.log2", x), 1/float64(math.Log2E))
	case "log10":
		return e.scale(e.apply("llvm.log2", x), 1/float64(log2Of10))
	case "pow":
		return e.pow(x, e.arg(1))
	case "powi":
		return e.powi()
	case "ldexp":
		return e.ldexp()
	case "frexp":
		return e.frexp()
	case "atan2":
		return e.atan2()
	case "sincos":
		return e.Compose(e.call.Type, e.apply("llvm.sin", x), e.apply("llvm.cos", x))
	case "modf":
		return e.modf()
	case "round":
		return e.round()
	case "lround", "llround":
		return e.Cast(ir.OpFPToSI, e.round(), e.call.Type)
	case "lrint", "llrint":
		return e.Cast(ir.OpFPToSI, e.apply("llvm.roundeven", x), e.call.Type)
	case "copysign":
		return e.withSignOf(x, e.arg(1))
	case "maximum":
		return e.extremum(ir.OGT)
	case "minimum":
		return e.extremum(ir.OLT)
	case "canonicalize":
		return e.scale(x, 1)
	case "matrix.transpose":
		return e.transpose()
	case "matrix.multiply":
		return e.multiply()
	case "dx.fdot", "dx.dot2", "dx.dot3", "dx.dot4":
		return e.dot("llvm.fmuladd", e.lanes(x), e.lanes(e.arg(1)))
	case "dx.sdot":
		return e.dot("llvm.dx.imad", e.lanes(x), e.lanes(e.arg(1)))
	case "dx.udot":
		return e.dot("llvm.dx.umad", e.lanes(x), e.lanes(e.arg(1)))
	case "dx.all":
		return e.reduceTruth(ir.OpAnd)
	case "dx.any":
		return e.reduceTruth(ir.OpOr)
	case "dx.nclamp":
		return e.clamp("llvm.maxnum", "llvm.minnum")
	case "dx.sclamp":
		return e.clamp("llvm.smax", "llvm.smin")
	case "dx.uclamp":
		return e.clamp("llvm.umax", "llvm.umin")
	case "dx.cross":
		return e.cross()
	case "dx.degrees":
		return e.scale(x, degreesPerRadian)
	case "dx.radians":
		return e.scale(x, 1/degreesPerRadian)
	case "dx.lerp":
		return e.add(x, e.mul(e.arg(2), e.sub(e.arg(1), x)))
	case "dx.length":
		return e.apply("llvm.sqrt", e.squaredLength())
	case "dx.normalize":
		return e.mul(x, e.spread(e.apply("llvm.dx.rsqrt", e.squaredLength()), x.Type))
	case "dx.sign":
		return e.sign()
	case "dx.step":
		return e.Select(e.Compare(ir.OLT, e.arg(1), x), e.number(0), e.number(1))
	}
	panic("the intrinsic table promises an expansion of " + name)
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

func (e *expander) lanes(v *ir.Value) []*ir.Value { return transform.Lanes(&e.Builder, v) }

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
