package legalize

import (
	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

// fromFloat converts toward zero. A float out of range gives some value.
func (b wordBuilder) fromFloat(op ir.Op, x *ir.Value, width int) number {
	if width <= 64 {
		return b.convert(b.split(b.Cast(op, x, b.M.IntType(arith.WordsIn(width)*wordBits))), width, false)
	}
	if x.Type == b.M.F16 {
		x = b.Cast(ir.OpFPExt, x, b.M.F32)
	}
	// Take the float apart: its digits are the fraction with the implicit leading one.
	pattern := b.split(b.Cast(ir.OpBitCast, x, b.M.IntType(x.Type.Bits)))
	fraction := arith.FractionBits(x.Type)
	exponent := b.LowBits(b.ShiftRight(pattern.top(), fraction%wordBits), x.Type.Bits-1-fraction)
	digits := b.convert(b.convert(pattern, fraction, false), width, false)
	digits.words[fraction/wordBits] = b.Or(digits.words[fraction/wordBits], b.M.Int32(1<<(fraction%wordBits)))

	// The exponent says how far the digits shift, and which way.
	up := b.Sub(exponent, b.M.Int32(arith.ExponentBias(x.Type)+fraction))
	down := b.Intrinsic("llvm.umin", b.Sub(arith.Like(up, 0), up), arith.Like(up, fraction+1))
	magnitude := b.pick(b.IsNegative(up), b.shift(ir.OpLShr, digits, down), b.shift(ir.OpShl, digits, up))
	return b.negateIf(b.signOf(pattern), magnitude)
}

// toFloat converts with one rounding.
func (b wordBuilder) toFloat(op ir.Op, n number, t *ir.Type) *ir.Value {
	signed := op == ir.OpSIToFP
	switch {
	case n.width <= 64:
		return b.Cast(op, b.native(n, signed), t)
	case t == b.M.F16:
		// Whatever a float must round is too large for a half anyway.
		return b.Cast(ir.OpFPTrunc, b.toFloat(op, n, b.M.F32), t)
	}
	negative := b.M.Bool(false)
	if signed {
		negative = b.signOf(n)
	}
	// Shift the magnitude until its top bit is set.
	n = b.convert(b.negateIf(negative, n), n.width+n.spare(), false)
	zeros := b.TrailingZeros(b.reverseBits(n).words, n.width)
	n = b.shift(ir.OpShl, n, zeros)

	// The leading words are converted. The others only matter in that they break a tie.
	dropped := len(n.words) - t.Bits/wordBits
	leading := number{n.words[dropped:], t.Bits}
	rest := number{n.words[:dropped], dropped * wordBits}
	leading.words[0] = b.Or(leading.words[0], b.Cast(ir.OpZExt, b.compare(ir.NE, rest, b.small(rest.width, 0)), b.M.I32))

	// Multiply by a signed power of two, which undoes the shift and is exact.
	bias := arith.ExponentBias(t)
	exponent := b.Intrinsic("llvm.umin", b.Sub(b.M.Int32(bias+rest.width), zeros), b.M.Int32(2*bias))
	scale := b.small(t.Bits, 0)
	scale.words[len(scale.words)-1] = b.Or(b.ShiftLeft(exponent, arith.FractionBits(t)%wordBits), b.ShiftLeft(b.Cast(ir.OpZExt, negative, b.M.I32), wordBits-1))
	return b.Binary(ir.OpFMul, b.Cast(ir.OpUIToFP, b.join(leading), t), b.Cast(ir.OpBitCast, b.join(scale), t))
}

// halfBits and halfFromBits stand in for bitcasts, which DXIL lacks where half is of minimum precision.
func (b wordBuilder) halfBits(x *ir.Value) number {
	if x.Op == ir.OpFloat || x.IsUndefined() {
		return b.small(16, int(x.Bits))
	}
	return b.convert(b.split(b.CallIntrinsic("llvm.dx.legacyf32tof16", b.M.I32, b.Cast(ir.OpFPExt, x, b.M.F32))), 16, false)
}

func (b wordBuilder) halfFromBits(n number) *ir.Value {
	if n.top().Op == ir.OpInt {
		return b.M.FloatBits(b.M.F16, n.top().Bits)
	}
	return b.Cast(ir.OpFPTrunc, b.CallIntrinsic("llvm.dx.legacyf16tof32", b.M.F32, n.top()), b.M.F16)
}
