package interp

import "math"

// Floats of every width are computed as float64 and rounded once more. For addition, subtraction,
// multiplication, division and square root that gives the correctly rounded half or float.

const (
	halfSign     = 0x8000
	halfInfinity = 0x7C00
	halfMax      = 65504
	singleNaN    = 0x7FC00000
)

// FloatValue returns the number that the bits of a half, float or double stand for.
func FloatValue(bits uint64, width int) float64 {
	switch width {
	case 32:
		return float64(math.Float32frombits(uint32(bits)))
	case 64:
		return math.Float64frombits(bits)
	}
	return halfValue(bits)
}

// FloatBits rounds x to the nearest half, float or double. Every NaN becomes the positive quiet
// one, so that results do not depend on the host's processor.
func FloatBits(x float64, width int) uint64 {
	switch {
	case width == 16:
		return halfBits(x, math.RoundToEven)
	case width == 32 && math.IsNaN(x):
		return singleNaN
	case width == 32:
		return uint64(math.Float32bits(float32(x)))
	case math.IsNaN(x):
		return 0x7FF8 << 48
	}
	return math.Float64bits(x)
}

func halfValue(bits uint64) float64 {
	exponent, fraction := int(bits>>10&31), float64(bits&1023)
	var x float64
	switch {
	case exponent == 0:
		x = fraction * 0x1p-24
	case exponent < 31:
		x = math.Ldexp(1024+fraction, exponent-25)
	case fraction == 0:
		x = math.Inf(1)
	default:
		return math.NaN()
	}
	if bits&halfSign != 0 {
		return -x
	}
	return x
}

// halfBits rounds x to a half in the given way. What is too large becomes infinity.
func halfBits(x float64, round func(float64) float64) uint64 {
	if math.IsNaN(x) {
		return halfInfinity | 0x200
	}
	sign := math.Float64bits(x) >> 48 & halfSign
	x = min(math.Abs(x), 0x1p16)
	_, exponent := math.Frexp(max(x, 0x1p-14))
	// Counted in units of the last place, a carry out of the fraction lands in the exponent.
	return sign | (uint64(exponent+13)<<10 + uint64(round(math.Ldexp(x, 11-exponent))))
}

// halfTowardZero is Direct3D's conversion for f32tof16 and for stores to 16-bit float formats.
func halfTowardZero(x float64) uint64 {
	if !math.IsInf(x, 0) {
		x = max(-halfMax, min(x, halfMax))
	}
	return halfBits(x, math.Trunc)
}

// flushed turns the bits of a denormal float into a zero of the same sign.
func flushed(bits uint64) uint64 {
	if bits&0x7F800000 == 0 {
		bits &= 0x80000000
	}
	return bits
}

// single and singleBits read and write a float whose denormals are flushed.

func single(bits uint64) float32 { return math.Float32frombits(uint32(flushed(bits))) }

func singleBits(x float32) uint64 { return normalized(uint64(math.Float32bits(x))) }

// normalized is like flushed, and also turns every NaN into the same one.
func normalized(bits uint64) uint64 {
	magnitude := bits & 0x7FFFFFFF
	if magnitude < 0x00800000 {
		bits -= magnitude
	}
	if magnitude > 0x7F800000 {
		bits = singleNaN
	}
	return bits
}

// minNumber and maxNumber return the other operand where one is a NaN.
func minNumber[F float32 | float64](a, b F) F {
	switch {
	case a != a:
		return b
	case b != b:
		return a
	}
	return min(a, b)
}

func maxNumber[F float32 | float64](a, b F) F { return -minNumber(-a, -b) }

// toSigned and toUnsigned convert as Direct3D does: toward zero, saturating, and NaN gives 0.
func toSigned(x float64, width int) uint64 {
	limit := float64(signBit(width))
	switch {
	case x >= limit:
		return signBit(width) - 1
	case x <= -limit:
		return signBit(width)
	case math.IsNaN(x):
		return 0
	}
	return uint64(int64(x)) & ones(width)
}

func toUnsigned(x float64, width int) uint64 {
	switch {
	case x >= 2*float64(signBit(width)):
		return ones(width)
	case x > 0:
		return uint64(x)
	}
	return 0
}

// fromInteger converts n for a float of the given width. A float gets it directly: by way of a double it would be
// rounded twice. For a half that does no harm, since what a double must round is infinite there.
func fromInteger[T int64 | uint64](n T, width int) float64 {
	if width == 32 {
		return float64(float32(n))
	}
	return float64(n)
}

// A Comparison is the set of outcomes that pass a test. Its values are in the order of
// Direct3D's comparison functions, from never (0) to always (7).
type Comparison uint8

const (
	less Comparison = 1 << iota
	equal
	greater
	unordered
)

func compare[T float64 | uint64](a, b T) Comparison {
	switch {
	case a < b:
		return less
	case a > b:
		return greater
	case a == b:
		return equal
	}
	return unordered
}
