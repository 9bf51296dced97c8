package memory

import (
	"math/bits"

	"github.com/dxplay/dxplay/compiler/ir"
)

// scaled emits index * scale, as a shift where that will do.
func scaled(b *ir.Builder, index *ir.Value, scale int) *ir.Value {
	if scale == LowestBit(scale) {
		return b.Folding().BinaryInt(ir.OpShl, index, Log2(scale))
	}
	return b.Folding().BinaryInt(ir.OpMul, index, int64(scale))
}

// KnownFactor returns a power of two, at most 16, that always divides an integer.
func KnownFactor(v *ir.Value) int {
	const maxDepth = 6
	return knownFactor(v, maxDepth)
}

func knownFactor(v *ir.Value, depth int) int {
	if v.Op == ir.OpInt {
		return LowestBit(int(v.Bits) | maxAlignment)
	}
	if depth == 0 {
		return 1
	}
	of := func(i int) int { return knownFactor(v.Operand(i), depth-1) }
	switch v.Op {
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc, ir.OpFreeze:
		return of(0)
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpXor:
		return min(of(0), of(1))
	case ir.OpSelect:
		return min(of(1), of(2))
	case ir.OpAnd:
		return max(of(0), of(1))
	case ir.OpMul:
		return min(of(0)*of(1), maxAlignment)
	case ir.OpShl:
		if amount := v.Operand(1); amount.Op == ir.OpInt {
			return min(of(0)<<min(amount.Bits, 4), maxAlignment)
		}
		return of(0)
	}
	return 1
}

// FloorDiv divides, rounding toward minus infinity. The divisor is positive.
func FloorDiv(n, divisor int) int { return (n - FloorMod(n, divisor)) / divisor }

// FloorMod returns the remainder of FloorDiv, which is never negative.
func FloorMod(n, divisor int) int { return (n%divisor + divisor) % divisor }

// AlignUp rounds a size up to a multiple of align.
func AlignUp(size, align int) int { return (size + align - 1) / align * align }

// GCD returns the greatest common divisor. That of n and 0 is n, without its sign.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// LowestBit returns the greatest power of two that divides n. So LowestBit(align | offset) is the
// alignment that is left at an offset from an aligned address.
func LowestBit(n int) int { return n & -n }

// Log2 returns the shift that multiplies by n, a power of two.
func Log2(n int) int64 { return int64(bits.TrailingZeros(uint(n))) }
