package intrinsicexpansion

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

const (
	log2Of10         = math.Ln10 / math.Ln2
	degreesPerRadian = 180 / math.Pi
)

func (e *expander) scale(v *ir.Value, factor float64) *ir.Value { return e.mul(v, e.number(factor)) }

// pow multiplies where the exponent is a constant whole number, since a logarithm has no answer for a negative base.
func (e *expander) pow(base, exponent *ir.Value) *ir.Value {
	if isWholeNumber(exponent) {
		return e.constantPower(base, int64(exponent.Float()))
	}
	exponents := e.lanes(exponent)
	if !slices.ContainsFunc(exponents, isWholeNumber) {
		return e.apply("llvm.exp2", e.mul(e.apply("llvm.log2", base), exponent))
	}
	powers := e.lanes(base)
	for i := range powers {
		powers[i] = e.pow(powers[i], exponents[i])
	}
	return e.Compose(base.Type, powers...)
}

func isWholeNumber(v *ir.Value) bool {
	return v.Op == ir.OpFloat && v.Float() == math.Trunc(v.Float()) && math.Abs(v.Float()) <= math.MaxInt32
}

func (e *expander) integerArg(i int) *ir.Value {
	if !e.arg(i).Type.Scalar().IsInt() {
		ir.Fail(e.Pos, "operand %d of this call must be an integer", i+1)
	}
	return e.arg(i)
}

// powi squares and multiplies, which unlike pow is right for a negative base.
func (e *expander) powi() *ir.Value {
	exponent := e.integerArg(1)
	one := e.number(1)
	if exponent.Op == ir.OpInt {
		return e.constantPower(e.x, exponent.Int())
	}
	zero := e.M.Zero(exponent.Type)
	negative := e.Compare(ir.SLT, exponent, zero)
	magnitude := e.Select(negative, e.Binary(ir.OpSub, zero, exponent), exponent)
	power := one
	square := e.x
	for bit := range min(exponent.Type.Scalar().Bits, 64) {
		isSet := e.Compare(ir.NE, e.BinaryInt(ir.OpAnd, magnitude, 1<<bit), zero)
		power = e.Select(isSet, e.mul(power, square), power)
		square = e.mul(square, square)
	}
	return e.Select(negative, e.Binary(ir.OpFDiv, one, power), power)
}

func (e *expander) constantPower(base *ir.Value, exponent int64) *ir.Value {
	if exponent < 0 {
		return e.Binary(ir.OpFDiv, e.M.Float(base.Type, 1), e.naturalPower(base, uint64(-exponent)))
	}
	return e.naturalPower(base, uint64(exponent))
}

// naturalPower squares and multiplies.
func (e *expander) naturalPower(base *ir.Value, exponent uint64) *ir.Value {
	if exponent == 0 {
		return e.M.Float(base.Type, 1)
	}
	if exponent == 1 {
		return base
	}
	root := e.naturalPower(base, exponent/2)
	power := e.mul(root, root)
	if exponent%2 == 1 {
		return e.mul(power, base)
	}
	return power
}

func (e *expander) bitsOf(v *ir.Value) *ir.Value {
	return e.Cast(ir.OpBitCast, v, v.Type.WithScalar(e.M.IntType(v.Type.Scalar().Bits)))
}

func (e *expander) hasSignBit(v *ir.Value) *ir.Value {
	bits := e.bitsOf(v)
	return e.Compare(ir.SLT, bits, e.M.Zero(bits.Type))
}

// frexp works on the bits, since a GPU may flush denormals. Converting a denormal's bits to a float normalizes it.
func (e *expander) frexp() *ir.Value {
	fraction := int64(arith.FractionBits(e.x.Type))
	bias := int64(arith.ExponentBias(e.x.Type))
	infinity := (2*bias + 1) << fraction
	bits := e.bitsOf(e.x)
	number := func(n int64) *ir.Value { return e.M.Int(bits.Type, n) }
	magnitude := e.BinaryInt(ir.OpAnd, bits, infinity|(1<<fraction-1))
	isDenormal := e.Compare(ir.ULT, magnitude, number(1<<fraction))
	normal := e.Select(isDenormal, e.bitsOf(e.Cast(ir.OpUIToFP, magnitude, e.x.Type)), magnitude)
	exponent := e.Binary(ir.OpSub, e.BinaryInt(ir.OpLShr, normal, fraction), e.Select(isDenormal, number(2*(bias-1)+fraction), number(bias-1)))
	scaled := e.BinaryInt(ir.OpOr, e.BinaryInt(ir.OpAnd, normal, 1<<fraction-1), (bias-1)<<fraction)
	// Zero, infinity and NaN stay as they are.
	stays := e.Compare(ir.UGE, e.BinaryInt(ir.OpSub, magnitude, 1), number(infinity-1))
	return e.Compose(e.call.Type,
		e.Select(stays, e.x, e.withSignOf(e.Cast(ir.OpBitCast, scaled, e.x.Type), e.x)),
		e.Resize(ir.OpSExt, e.Select(stays, number(0), exponent), e.call.Type.Fields[1]))
}

// ldexp multiplies by three exact powers of two, since one alone cannot span the whole range.
func (e *expander) ldexp() *ir.Value {
	t := e.x.Type
	fraction := int64(arith.FractionBits(t))
	bias := int64(arith.ExponentBias(t))
	left := e.spread(e.integerArg(1), t)
	left = e.Resize(ir.OpSExt, left, t.WithScalar(e.M.IntType(max(left.Type.Scalar().Bits, 32))))
	e.FastMath &^= ir.Reassoc
	result := e.x
	for range 3 {
		step := e.apply("llvm.smax", e.apply("llvm.smin", left, e.M.Int(left.Type, bias)), e.M.Int(left.Type, 1-bias))
		biased := e.Resize(ir.OpZExt, e.BinaryInt(ir.OpAdd, step, bias), t.WithScalar(e.M.IntType(t.Scalar().Bits)))
		result = e.mul(result, e.Cast(ir.OpBitCast, e.BinaryInt(ir.OpShl, biased, fraction), t))
		left = e.Binary(ir.OpSub, left, step)
	}
	return result
}

// withSignOf is copysign.
func (e *expander) withSignOf(magnitude, sign *ir.Value) *ir.Value {
	signBit := int64(1) << (magnitude.Type.Scalar().Bits - 1)
	bits := e.Binary(ir.OpOr, e.BinaryInt(ir.OpAnd, e.bitsOf(magnitude), ^signBit), e.BinaryInt(ir.OpAnd, e.bitsOf(sign), signBit))
	return e.Cast(ir.OpBitCast, bits, magnitude.Type)
}

// round sends halves away from zero. Adding 0.5 first would round twice.
func (e *expander) round() *ir.Value {
	whole := e.apply("llvm.trunc", e.x)
	roundsAway := e.Compare(ir.OGE, e.apply("llvm.fabs", e.sub(e.x, whole)), e.number(0.5))
	step := e.Select(e.Compare(ir.OLT, e.x, e.number(0)), e.number(-1), e.number(1))
	return e.Select(roundsAway, e.add(whole, step), whole)
}

// modf splits a number into its fraction and its whole part. Infinity has the fraction 0.
func (e *expander) modf() *ir.Value {
	whole := e.apply("llvm.trunc", e.x)
	fraction := e.Select(e.Compare(ir.OEQ, e.x, whole), e.number(0), e.sub(e.x, whole))
	return e.Compose(e.call.Type, e.withSignOf(fraction, e.x), whole)
}

// atan2 finds the angle in the first quadrant and mirrors it, by sign bits so that zeros count too.
func (e *expander) atan2() *ir.Value {
	y, x := e.x, e.arg(1)
	rise, run := e.apply("llvm.fabs", y), e.apply("llvm.fabs", x)
	angle := e.apply("llvm.atan", e.Binary(ir.OpFDiv, rise, run))
	isUpright := e.Compare(ir.OEQ, run, e.number(0))
	if e.FastMath&ir.NoInfs != 0 {
		// The quotient is infinite there, which the flags rule out.
		angle = e.Select(isUpright, e.number(math.Pi/2), angle)
	}
	angle = e.Select(e.Compare(ir.OEQ, rise, run), e.Select(isUpright, e.number(0), e.number(math.Pi/4)), angle)
	isLeft, isBelow := e.hasSignBit(x), e.hasSignBit(y)
	if e.FastMath&ir.NoSignedZeros != 0 {
		isLeft, isBelow = e.Compare(ir.OLT, x, e.number(0)), e.Compare(ir.OLT, y, e.number(0))
	}
	angle = e.Select(isLeft, e.sub(e.number(math.Pi), angle), angle)
	return e.Select(isBelow, e.New(ir.OpFNeg, angle.Type, angle), angle)
}

// extremum is IEEE's maximum or minimum: a NaN wins, and -0 is less than +0.
func (e *expander) extremum(firstWins ir.Predicate) *ir.Value {
	x, y := e.x, e.arg(1)
	tie := e.Select(e.hasSignBit(x), y, x)
	if firstWins == ir.OLT {
		tie = e.Select(e.hasSignBit(x), x, y)
	}
	winner := e.Select(e.Compare(ir.OEQ, x, y), tie, e.Select(e.Compare(firstWins, x, y), x, y))
	return e.Select(e.Compare(ir.UNO, x, y), e.add(x, y), winner)
}
