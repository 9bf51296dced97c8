package integers

import "github.com/dxplay/dxplay/compiler/ir"

// exponentBias returns what a float type adds to its exponent.
func exponentBias(t *ir.Type) int { return 1<<(t.Bits-fractionBits(t)-2) - 1 }

// fromFloat converts toward zero. A float out of range gives some value.
func (e *emitter) fromFloat(op ir.Op, x *ir.Value, width int) number {
	if width <= 64 {
		return e.convert(e.split(e.cast(op, x, e.M.IntType(wordsIn(width)*wordBits))), width, false)
	}
	if x.Type == e.M.F16 {
		x = e.cast(ir.OpFPExt, x, e.M.F32)
	}
	pattern, fraction := e.split(e.cast(ir.OpBitCast, x, e.M.IntType(x.Type.Bits))), fractionBits(x.Type)
	exponent := e.lowBits(e.down(pattern.top(), fraction%wordBits), x.Type.Bits-1-fraction)
	digits := e.convert(e.convert(pattern, fraction, false), width, false)
	digits.parts[fraction/wordBits] = e.or(digits.parts[fraction/wordBits], e.M.Int32(1<<(fraction%wordBits)))

	up := e.sub(exponent, e.M.Int32(exponentBias(x.Type)+fraction))
	down := e.call("llvm.umin", e.sub(like(up, 0), up), like(up, fraction+1))
	magnitude := e.pick(e.isNegative(up), e.shift(ir.OpLShr, digits, down), e.shift(ir.OpShl, digits, up))
	return e.negateIf(e.signOf(pattern), magnitude)
}

// toFloat converts with one rounding.
func (e *emitter) toFloat(op ir.Op, n number, t *ir.Type) *ir.Value {
	signed := op == ir.OpSIToFP
	switch {
	case n.width <= 64:
		return e.cast(op, e.native(n, signed), t)
	case t == e.M.F16:
		// Whatever a float must round is too large for a half anyway.
		return e.cast(ir.OpFPTrunc, e.toFloat(op, n, e.M.F32), t)
	}
	negative := e.M.Bool(false)
	if signed {
		negative = e.signOf(n)
	}
	n = e.convert(e.negateIf(negative, n), n.width+n.spare(), false)
	zeros := e.trailingZeros(e.reverseBits(n).parts, n.width)
	n = e.shift(ir.OpShl, n, zeros)

	// The leading words are converted. The others only matter in that they break a tie.
	dropped := len(n.parts) - t.Bits/wordBits
	leading, rest := number{n.parts[dropped:], t.Bits}, number{n.parts[:dropped], dropped * wordBits}
	leading.parts[0] = e.or(leading.parts[0], e.cast(ir.OpZExt, e.order(ir.NE, rest, e.small(rest.width, 0)), e.M.I32))

	bias := exponentBias(t)
	exponent := e.call("llvm.umin", e.sub(e.M.Int32(bias+rest.width), zeros), e.M.Int32(2*bias))
	scale := e.small(t.Bits, 0)
	scale.parts[len(scale.parts)-1] = e.or(e.up(exponent, fractionBits(t)%wordBits), e.up(e.cast(ir.OpZExt, negative, e.M.I32), wordBits-1))
	return e.op(ir.OpFMul, e.cast(ir.OpUIToFP, e.join(leading), t), e.cast(ir.OpBitCast, e.join(scale), t))
}

// halfBits and halfFromBits stand in for bitcasts, which DXIL lacks where half is of minimum precision.
func (e *emitter) halfBits(x *ir.Value) number {
	if x.Op == ir.OpFloat || x.IsUndefined() {
		return e.small(16, int(x.Bits))
	}
	return e.convert(e.split(e.CallIntrinsic("llvm.dx.legacyf32tof16", e.M.I32, e.cast(ir.OpFPExt, x, e.M.F32))), 16, false)
}

func (e *emitter) halfFromBits(n number) *ir.Value {
	if n.top().Op == ir.OpInt {
		return e.M.FloatBits(e.M.F16, n.top().Bits)
	}
	return e.cast(ir.OpFPTrunc, e.CallIntrinsic("llvm.dx.legacyf16tof32", e.M.F32, n.top()), e.M.F16)
}
