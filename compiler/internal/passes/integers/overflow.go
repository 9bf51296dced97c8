package integers

import "github.com/dxplay/dxplay/compiler/ir"

// An operation gives its wrapped result, and whether that differs from the true one.
type operation func(e *emitter, x, y *ir.Value) (result, overflow *ir.Value)

func checked(op operation) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		result, overflow := op(e, call.Operand(0), call.Operand(1))
		return e.Compose(call.Type, result, overflow)
	}
}

func saturated(op operation, limit builder) builder {
	return func(e *emitter, call *ir.Value) *ir.Value {
		result, overflow := op(e, call.Operand(0), call.Operand(1))
		return e.choose(overflow, limit(e, call), result)
	}
}

func fixedLimit(n int) builder {
	return func(_ *emitter, call *ir.Value) *ir.Value { return like(call, n) }
}

// signedLimit returns the end of the range on the first operand's side, which is where it overflows.
func signedLimit(e *emitter, call *ir.Value) *ir.Value {
	return e.xor(e.signFill(call.Operand(0)), e.lowOnes(call.Type, widthOf(call)-1))
}

func unsignedAdd(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
	sum := e.add(x, y)
	return sum, e.compare(ir.ULT, sum, y)
}

func unsignedSub(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
	return e.sub(x, y), e.compare(ir.ULT, x, y)
}

func signedAdd(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
	sum := e.add(x, y)
	return sum, e.xor(e.compare(ir.SLT, sum, x), e.isNegative(y))
}

func signedSub(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
	difference := e.sub(x, y)
	return difference, e.xor(e.compare(ir.SGT, difference, x), e.isNegative(y))
}

func shiftLeft(back ir.Op) operation {
	return func(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
		shifted := e.op(ir.OpShl, x, y)
		return shifted, e.compare(ir.NE, e.op(back, shifted, y), x)
	}
}

// multiply works in whole words, so that a 32-bit product asks the GPU for no 64-bit integers.
func multiply(extension ir.Op) operation {
	return func(e *emitter, x, y *ir.Value) (result, overflow *ir.Value) {
		t, width := x.Type, widthOf(x)
		whole := t.WithScalar(e.M.IntType(wordsIn(width) * wordBits))
		x, y = e.cast(extension, x, whole), e.cast(extension, y, whole)
		low := e.mul(x, y)
		result = e.cast(ir.OpTrunc, low, t)
		overflow = e.compare(ir.NE, e.cast(extension, result, whole), low)
		if 2*width <= wordBits {
			return result, overflow
		}
		high, fitting := e.mulHigh(x, y), like(x, 0)
		if extension == ir.OpSExt {
			high, fitting = e.sub(e.sub(high, e.and(e.signFill(x), y)), e.and(e.signFill(y), x)), e.signFill(low)
		}
		return result, e.or(overflow, e.compare(ir.NE, high, fitting))
	}
}
