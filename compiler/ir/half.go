package ir

import "math"

const (
	halfSign     = 0x8000
	halfInfinity = 0x7C00
	halfQuietNaN = 0x7E00
	halfOverflow = 65520 // the least value that rounds to infinity
)

// halfToFloat reads a sign, 5 bits of exponent and 10 of fraction.
func halfToFloat(h uint16) float64 {
	exponent, fraction := int(h>>10&31), float64(h&1023)
	var value float64
	switch {
	case exponent == 0:
		value = math.Ldexp(fraction, -24)
	case exponent < 31:
		value = math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		value = math.Inf(1)
	default:
		value = math.NaN()
	}
	if h&halfSign != 0 {
		return -value
	}
	return value
}

// halfFromFloat rounds to nearest, ties to even.
func halfFromFloat(value float64) uint16 {
	sign := uint16(math.Float64bits(value)>>48) & halfSign
	magnitude := math.Abs(value)
	switch {
	case math.IsNaN(value):
		return sign | halfQuietNaN
	case magnitude >= halfOverflow:
		return sign | halfInfinity
	case magnitude == 0:
		return sign
	}
	exponent := max(math.Ilogb(magnitude), -14)
	// The leading bit, and a carry out of the rounding, add to the exponent field.
	return sign | (uint16(exponent+14)<<10 + uint16(math.RoundToEven(math.Ldexp(magnitude, 10-exponent))))
}
