package intrinsicexpansion

import (
	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A wrappingOp gives its wrapped result, and whether that differs from the true one.
type wrappingOp func(b *arith.Builder, x, y *ir.Value) (result, overflow *ir.Value)

// checked is the rule for an intrinsic that returns the result with its overflow flag.
func checked(op wrappingOp) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		result, overflow := op(b, call.Operand(0), call.Operand(1))
		return b.Compose(call.Type, result, overflow)
	}
}

// saturated is the rule for an intrinsic that returns limit where op overflows.
func saturated(op wrappingOp, limit integerRule) integerRule {
	return func(b *arith.Builder, call *ir.Value) *ir.Value {
		result, overflow := op(b, call.Operand(0), call.Operand(1))
		return b.Select(overflow, limit(b, call), result)
	}
}

func fixedLimit(n int) integerRule {
	return func(_ *arith.Builder, call *ir.Value) *ir.Value { return arith.Like(call, n) }
}

// signedLimit returns the end of the range on the first operand's side, which is where it overflows.
func signedLimit(b *arith.Builder, call *ir.Value) *ir.Value {
	return b.Xor(b.SignFill(call.Operand(0)), b.LowOnes(call.Type, arith.Width(call)-1))
}

func signedAdd(b *arith.Builder, x, y *ir.Value) (result, overflow *ir.Value) {
	sum := b.Add(x, y)
	return sum, b.Xor(b.Compare(ir.SLT, sum, x), b.IsNegative(y))
}

func signedSub(b *arith.Builder, x, y *ir.Value) (result, overflow *ir.Value) {
	difference := b.Sub(x, y)
	return difference, b.Xor(b.Compare(ir.SGT, difference, x), b.IsNegative(y))
}

func shiftLeft(back ir.Op) wrappingOp {
	return func(b *arith.Builder, x, y *ir.Value) (result, overflow *ir.Value) {
		shifted := b.Binary(ir.OpShl, x, y)
		return shifted, b.Compare(ir.NE, b.Binary(back, shifted, y), x)
	}
}

// multiply works in whole words, so that a 32-bit product asks the GPU for no 64-bit integers.
func multiply(extension ir.Op) wrappingOp {
	return func(b *arith.Builder, x, y *ir.Value) (result, overflow *ir.Value) {
		t, width := x.Type, arith.Width(x)
		whole := t.WithScalar(b.M.IntType(arith.WordsIn(width) * arith.WordBits))
		x, y = b.Cast(extension, x, whole), b.Cast(extension, y, whole)
		low := b.Mul(x, y)
		result = b.Cast(ir.OpTrunc, low, t)
		overflow = b.Compare(ir.NE, b.Cast(extension, result, whole), low)
		if 2*width <= arith.WordBits {
			return result, overflow
		}
		// The product fits if its upper half only extends the lower one.
		high := b.MulHigh(x, y)
		fitting := arith.Like(x, 0)
		if extension == ir.OpSExt {
			high = b.Sub(high, b.And(b.SignFill(x), y))
			high = b.Sub(high, b.And(b.SignFill(y), x))
			fitting = b.SignFill(low)
		}
		return result, b.Or(overflow, b.Compare(ir.NE, high, fitting))
	}
}
