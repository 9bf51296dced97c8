// Package arith builds integer arithmetic of any width, for the passes that rewrite what DXIL lacks
// in terms of what it has.
package arith

import (
	"math/big"

	"github.com/dxplay/dxplay/compiler/ir"
)

// WordBits is the width of the integers that every GPU has.
const WordBits = 32

// maxWidth is the widest integer that may be computed with. A product takes code by the square of it.
const maxWidth = 2048

// CheckWidth refuses an integer type that is too wide to compute with.
func CheckWidth(t *ir.Type, pos ir.Pos) {
	if width := t.Scalar().Bits; width > maxWidth {
		ir.Fail(pos, "i%d is wider than the limit of %d bits", width, maxWidth)
	}
}

// A Builder is a folding ir.Builder that also tracks which bits of its i32 results are known to be zero,
// so that general formulas come out short for particular operands. What it leaves unused is for DCE.
type Builder struct {
	ir.Builder
	zeros map[*ir.Value]uint32
}

// NewBuilder returns a builder that needs a call of At before it builds.
func NewBuilder() *Builder { return &Builder{zeros: map[*ir.Value]uint32{}} }

// At makes b insert where place would. It keeps what it knows of earlier results.
func (b *Builder) At(place ir.Builder) {
	b.Builder = place
	b.Fold = true
}

// Add builds x + y.
func (b *Builder) Add(x, y *ir.Value) *ir.Value { return b.Binary(ir.OpAdd, x, y) }

// Sub builds x - y.
func (b *Builder) Sub(x, y *ir.Value) *ir.Value { return b.Binary(ir.OpSub, x, y) }

// Mul builds x * y.
func (b *Builder) Mul(x, y *ir.Value) *ir.Value { return b.Binary(ir.OpMul, x, y) }

// And builds x & y.
func (b *Builder) And(x, y *ir.Value) *ir.Value { return b.Binary(ir.OpAnd, x, y) }

// Xor builds x ^ y.
func (b *Builder) Xor(x, y *ir.Value) *ir.Value { return b.Binary(ir.OpXor, x, y) }

// Like returns the constant n in x's type.
func Like(x *ir.Value, n int) *ir.Value { return x.Module().Int(x.Type, int64(n)) }

// Width returns the bits in x, or in each of its lanes.
func Width(x *ir.Value) int { return x.Type.Scalar().Bits }

// LowOnes returns the constant of type t with only its n lowest bits set.
func (b *Builder) LowOnes(t *ir.Type, n int) *ir.Value {
	if n < 64 {
		return b.M.Int(t, 1<<n-1)
	}
	one := big.NewInt(1)
	return b.M.BigInt(t, new(big.Int).Sub(new(big.Int).Lsh(one, uint(n)), one))
}

// IsNegative builds x < 0.
func (b *Builder) IsNegative(x *ir.Value) *ir.Value { return b.Compare(ir.SLT, x, Like(x, 0)) }

// Cast converts x to type t, or returns x if it has that type.
func (b *Builder) Cast(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	v := b.Builder.Cast(op, x, t)
	if op == ir.OpZExt && t == b.M.I32 {
		b.Bound(v, 1<<x.Type.Bits-1)
	}
	return v
}

// Resize truncates x, or widens it by extension.
func (b *Builder) Resize(extension ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if Width(x) > t.Scalar().Bits {
		return b.Cast(ir.OpTrunc, x, t)
	}
	return b.Cast(extension, x, t)
}

// Intrinsic calls an intrinsic whose result has the type of its first argument.
func (b *Builder) Intrinsic(name string, args ...*ir.Value) *ir.Value {
	return b.CallIntrinsic(name, args[0].Type, args...)
}

// PossibleBits returns the bits that may be set in an i32. Of any other type it knows nothing.
func (b *Builder) PossibleBits(x *ir.Value) uint32 {
	if x.Op == ir.OpInt && x.Type == b.M.I32 {
		return uint32(x.Bits)
	}
	return ^b.zeros[x]
}

// Bound records that no other bits of x can be set than these, and returns x.
func (b *Builder) Bound(x *ir.Value, possible uint32) *ir.Value {
	if x.Type == b.M.I32 && possible != ^uint32(0) && !x.IsConstant() {
		b.zeros[x] |= ^possible
	}
	return x
}

// demanded returns a value that agrees with x in the wanted bits, without the terms of an or that add none.
func (b *Builder) demanded(x *ir.Value, wanted uint32) *ir.Value {
	for x.Type == b.M.I32 {
		switch {
		case b.PossibleBits(x)&wanted == 0:
			return Like(x, 0)
		case x.Op == ir.OpOr && b.PossibleBits(x.Operand(1))&wanted == 0:
			x = x.Operand(0)
		case x.Op == ir.OpOr && b.PossibleBits(x.Operand(0))&wanted == 0:
			x = x.Operand(1)
		default:
			return x
		}
	}
	return x
}

// Or builds x | y.
func (b *Builder) Or(x, y *ir.Value) *ir.Value {
	return b.Bound(b.Binary(ir.OpOr, x, y), b.PossibleBits(x)|b.PossibleBits(y))
}

// LowBits clears all but the n lowest bits of x.
func (b *Builder) LowBits(x *ir.Value, n int) *ir.Value {
	if x.Type != b.M.I32 {
		return b.And(x, b.LowOnes(x.Type, n))
	}
	mask := uint32(1)<<n - 1
	x = b.demanded(x, mask)
	if b.PossibleBits(x)&^mask == 0 {
		return x
	}
	return b.Bound(b.And(x, Like(x, int(mask))), b.PossibleBits(x)&mask)
}

// ShiftLeft shifts left by a constant, which may be the whole width.
func (b *Builder) ShiftLeft(x *ir.Value, n int) *ir.Value {
	if n >= Width(x) {
		return Like(x, 0)
	}
	x = b.demanded(x, ^uint32(0)>>n)
	return b.Bound(b.Binary(ir.OpShl, x, Like(x, n)), b.PossibleBits(x)<<n)
}

// ShiftRight shifts right by a constant, which may be the whole width, and brings in zeros.
func (b *Builder) ShiftRight(x *ir.Value, n int) *ir.Value {
	if n >= Width(x) {
		return Like(x, 0)
	}
	x = b.demanded(x, ^uint32(0)<<n)
	if x.Op == ir.OpShl && x.Type == b.M.I32 && x.Operand(1) == Like(x, n) {
		return b.LowBits(x.Operand(0), 32-n)
	}
	return b.Bound(b.Binary(ir.OpLShr, x, Like(x, n)), b.PossibleBits(x)>>n)
}

// SignFill returns all ones if x is negative, and else zero.
func (b *Builder) SignFill(x *ir.Value) *ir.Value {
	return b.Binary(ir.OpAShr, x, Like(x, Width(x)-1))
}

// Funnel returns the high half of high:low shifted left, or the low half of it shifted right.
// The amount is less than the width.
func (b *Builder) Funnel(left bool, high, low, amount *ir.Value) *ir.Value {
	width := Width(high)
	if amount.Op == ir.OpInt {
		n := int(amount.Bits)
		if !left {
			n = width - n
		}
		return b.Or(b.ShiftLeft(high, n), b.ShiftRight(low, width-n))
	}
	// Two steps, since one shift by the whole width is undefined.
	rest := b.Sub(Like(amount, width-1), amount)
	if left {
		return b.Or(b.Binary(ir.OpShl, high, amount), b.Binary(ir.OpLShr, b.ShiftRight(low, 1), rest))
	}
	return b.Or(b.Binary(ir.OpShl, b.ShiftLeft(high, 1), rest), b.Binary(ir.OpLShr, low, amount))
}

// MulHigh returns the upper half of the unsigned product, without any wider type. The width is even.
func (b *Builder) MulHigh(x, y *ir.Value) *ir.Value {
	half := Width(x) / 2
	x0, x1 := b.LowBits(x, half), b.ShiftRight(x, half)
	y0, y1 := b.LowBits(y, half), b.ShiftRight(y, half)
	first := b.Add(b.Mul(x1, y0), b.ShiftRight(b.Mul(x0, y0), half))
	second := b.Add(b.Mul(x0, y1), b.LowBits(first, half))
	return b.Add(b.Add(b.Mul(x1, y1), b.ShiftRight(first, half)), b.ShiftRight(second, half))
}

// TrailingZeros counts them in a number of that width, given as 32-bit words from the lowest.
func (b *Builder) TrailingZeros(words []*ir.Value, width int) *ir.Value {
	count := Like(words[0], width)
	for i, word := range words {
		// For a word of zeros firstbitlow gives all ones, which the or keeps and the minimum discards.
		count = b.Intrinsic("llvm.umin", b.Or(b.Intrinsic("llvm.dx.firstbitlow", word), Like(word, WordBits*i)), count)
	}
	return count
}

// WordsIn counts the words that hold an integer of that width.
func WordsIn(width int) int { return (width + WordBits - 1) / WordBits }

// Words cuts an integer into i32 words, from the lowest. An undefined one reads as zero.
func (b *Builder) Words(x *ir.Value) []*ir.Value {
	t := x.Type.WithScalar(b.M.I32)
	words := make([]*ir.Value, WordsIn(Width(x)))
	for i := range words {
		switch {
		case x.IsUndefined():
			words[i] = b.M.Zero(t)
		case x.Op == ir.OpInt:
			words[i] = b.M.BigInt(t, new(big.Int).Rsh(x.BigInt(), uint(i*WordBits)))
		default:
			words[i] = b.Resize(ir.OpZExt, b.ShiftRight(x, i*WordBits), t)
		}
	}
	top := len(words) - 1
	words[top] = b.LowBits(words[top], Width(x)-top*WordBits)
	return words
}

// AddWithCarry builds the unsigned sum, and whether it wrapped.
func (b *Builder) AddWithCarry(x, y *ir.Value) (sum, carry *ir.Value) {
	sum = b.Add(x, y)
	return sum, b.Compare(ir.ULT, sum, y)
}

// SubWithBorrow builds the unsigned difference, and whether it wrapped.
func (b *Builder) SubWithBorrow(x, y *ir.Value) (difference, borrow *ir.Value) {
	return b.Sub(x, y), b.Compare(ir.ULT, x, y)
}

// FractionBits returns how many bits of a float type lie below its exponent.
func FractionBits(t *ir.Type) int {
	switch t.Scalar().Bits {
	case 16:
		return 10
	case 32:
		return 23
	}
	return 52
}

// ExponentBias returns what a float type adds to its exponent.
func ExponentBias(t *ir.Type) int { return 1<<(t.Scalar().Bits-FractionBits(t)-2) - 1 }
