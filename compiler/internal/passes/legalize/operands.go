package legalize

import (
	"math"

	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// isCopy picks out freeze, and the bitcast of a number to its own type, which the validator may refuse.
func isCopy(v *ir.Value) bool {
	return v.Op == ir.OpFreeze || v.Op == ir.OpBitCast && v.Type.Bits > 0 && v.Type == v.Operand(0).Type
}

// removeFreezes leaves nothing undefined for a freeze to have pinned down. Phis may pass on
// undefined values, so those become zero here; the other operands do in defineOperands.
func removeFreezes(f *ir.Function) {
	for v := range f.Instructions() {
		if !isCopy(v) && v.Op != ir.OpPhi {
			continue
		}
		for i, operand := range v.Operands() {
			if (operand.IsUndefined() || operand == v && v.Op != ir.OpPhi) && operand.Type.Bits > 0 {
				v.SetOperand(i, f.Module().Zero(operand.Type))
			}
		}
		if v.Op != ir.OpPhi {
			v.ReplaceWith(v.Operand(0))
		}
	}
}

// refusesUndef reports whether the validator refuses undef as operand i of v.
func refusesUndef(v *ir.Value, i int) bool {
	switch v.Op {
	case ir.OpPhi, ir.OpCall:
		return false
	case ir.OpStore, ir.OpInsertElement, ir.OpInsertValue:
		return i > 0
	case ir.OpShuffleVector:
		return i != 1
	}
	return true
}

func hasRefusedUndef(v *ir.Value) bool {
	for i := range v.NumOperands() {
		if v.Operand(i).IsUndefined() && refusesUndef(v, i) {
			return true
		}
	}
	return false
}

// defineOperands meets each value before its users, which a replacement may give a refused operand.
func defineOperands(f *ir.Function) {
	transform.SimplifyCFG(f)
	for _, b := range f.ReversePostorder() {
		for v := range b.Instructions() {
			if simpler := transform.Simplify(v); simpler != nil && hasRefusedUndef(v) {
				v.ReplaceWith(simpler)
				continue
			}
			for i, operand := range v.Operands() {
				if operand.IsUndefined() && refusesUndef(v, i) {
					v.SetOperand(i, f.Module().Zero(operand.Type))
				}
			}
			if isIndefinite(v) {
				v.ReplaceWith(indefiniteResult(v))
			}
		}
	}
}

// isIndefinite picks out the operations whose constant operand the validator refuses: a divisor of zero, or an infinity.
func isIndefinite(v *ir.Value) bool {
	if v.Op != ir.OpCall || v.NumOperands() != 2 {
		return v.Op >= ir.OpUDiv && v.Op <= ir.OpSRem && v.Operand(1).IsZero()
	}
	if x := v.Operand(0); x.Op != ir.OpFloat || x.Type != v.Type || !math.IsInf(x.Float(), 0) {
		return false
	}
	switch v.Callee().IntrinsicName() {
	case "llvm.log2", "llvm.asin", "llvm.acos", "llvm.dx.ddx.coarse", "llvm.dx.ddy.coarse", "llvm.dx.ddx.fine", "llvm.dx.ddy.fine":
		return true
	}
	return false
}

// indefiniteResult returns what Direct3D gives for such an operation.
func indefiniteResult(v *ir.Value) *ir.Value {
	if v.Op != ir.OpCall {
		return arith.Like(v, -1)
	}
	x := v.Operand(0)
	if v.Callee().IntrinsicName() == "llvm.log2" && x.Float() > 0 {
		return x
	}
	quiet := uint64(1) << (arith.FractionBits(x.Type) - 1)
	return v.Module().FloatBits(x.Type, v.Module().Float(x.Type, math.Inf(1)).Bits|quiet)
}
