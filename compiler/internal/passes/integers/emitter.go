// Package integers rewrites the integer intrinsics and the integer widths that DXIL lacks.
package integers

import (
	"math/big"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxWidth is the widest integer that may be computed with. A product takes code by the square of it.
const maxWidth = 2048

func checkWidth(t *ir.Type, pos ir.Pos) {
	if width := t.Scalar().Bits; width > maxWidth {
		ir.Fail(pos, "i%d is wider than the limit of %d bits", width, maxWidth)
	}
}

// An emitter builds instructions and folds them as it goes, so that general formulas come out
// short for particular operands. What folding leaves unused is for DCE.
type emitter struct {
	ir.Builder
	zeros map[*ir.Value]uint32 // the bits known to be clear in the i32 values that it made
}

func newEmitter() *emitter { return &emitter{zeros: map[*ir.Value]uint32{}} }

func folded(v *ir.Value) *ir.Value {
	simpler := transform.Simplify(v)
	if simpler == nil {
		return v
	}
	v.Erase()
	return simpler
}

func (e *emitter) op(op ir.Op, x, y *ir.Value) *ir.Value { return folded(e.Binary(op, x, y)) }

func (e *emitter) add(x, y *ir.Value) *ir.Value { return e.op(ir.OpAdd, x, y) }
func (e *emitter) sub(x, y *ir.Value) *ir.Value { return e.op(ir.OpSub, x, y) }
func (e *emitter) mul(x, y *ir.Value) *ir.Value { return e.op(ir.OpMul, x, y) }
func (e *emitter) and(x, y *ir.Value) *ir.Value { return e.op(ir.OpAnd, x, y) }
func (e *emitter) xor(x, y *ir.Value) *ir.Value { return e.op(ir.OpXor, x, y) }

// like returns the constant n in x's type.
func like(x *ir.Value, n int) *ir.Value { return x.Module().Int(x.Type, int64(n)) }

func widthOf(x *ir.Value) int { return x.Type.Scalar().Bits }

// lowOnes returns the constant of type t with only its n lowest bits set.
func (e *emitter) lowOnes(t *ir.Type, n int) *ir.Value {
	if n < 64 {
		return e.M.Int(t, 1<<n-1)
	}
	one := big.NewInt(1)
	return e.M.BigInt(t, new(big.Int).Sub(new(big.Int).Lsh(one, uint(n)), one))
}

func (e *emitter) compare(p ir.Predicate, x, y *ir.Value) *ir.Value {
	return folded(e.Compare(p, x, y))
}

func (e *emitter) isNegative(x *ir.Value) *ir.Value { return e.compare(ir.SLT, x, like(x, 0)) }

func (e *emitter) choose(condition, x, y *ir.Value) *ir.Value {
	return folded(e.Select(condition, x, y))
}

func (e *emitter) cast(op ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if x.Type == t {
		return x
	}
	v := folded(e.Cast(op, x, t))
	if op == ir.OpZExt && t == e.M.I32 {
		e.bound(v, 1<<x.Type.Bits-1)
	}
	return v
}

// resize truncates x, or widens it by extension.
func (e *emitter) resize(extension ir.Op, x *ir.Value, t *ir.Type) *ir.Value {
	if widthOf(x) > t.Scalar().Bits {
		return e.cast(ir.OpTrunc, x, t)
	}
	return e.cast(extension, x, t)
}

// call calls an intrinsic whose result has the type of its first argument.
func (e *emitter) call(name string, args ...*ir.Value) *ir.Value {
	return folded(e.CallIntrinsic(name, args[0].Type, args...))
}

// possible returns the bits that may be set in an i32. Of any other type it knows nothing.
func (e *emitter) possible(x *ir.Value) uint32 {
	if x.Op == ir.OpInt && x.Type == e.M.I32 {
		return uint32(x.Bits)
	}
	return ^e.zeros[x]
}

func (e *emitter) bound(x *ir.Value, possible uint32) *ir.Value {
	if x.Type == e.M.I32 && possible != ^uint32(0) && !x.IsConstant() {
		e.zeros[x] |= ^possible
	}
	return x
}

// demanded returns a value that agrees with x in the wanted bits, without the terms of an or that add none.
func (e *emitter) demanded(x *ir.Value, wanted uint32) *ir.Value {
	for x.Type == e.M.I32 {
		switch {
		case e.possible(x)&wanted == 0:
			return like(x, 0)
		case x.Op == ir.OpOr && e.possible(x.Operand(1))&wanted == 0:
			x = x.Operand(0)
		case x.Op == ir.OpOr && e.possible(x.Operand(0))&wanted == 0:
			x = x.Operand(1)
		default:
			return x
		}
	}
	return x
}

func (e *emitter) or(x, y *ir.Value) *ir.Value {
	return e.bound(e.op(ir.OpOr, x, y), e.possible(x)|e.possible(y))
}

// lowBits clears all but the n lowest bits of x.
func (e *emitter) lowBits(x *ir.Value, n int) *ir.Value {
	if x.Type != e.M.I32 {
		return e.and(x, e.lowOnes(x.Type, n))
	}
	mask := uint32(1)<<n - 1
	if x = e.demanded(x, mask); e.possible(x)&^mask == 0 {
		return x
	}
	return e.bound(e.and(x, like(x, int(mask))), e.possible(x)&mask)
}

// up shifts left by a constant, which may be the whole width.
func (e *emitter) up(x *ir.Value, n int) *ir.Value {
	if n >= widthOf(x) {
		return like(x, 0)
	}
	x = e.demanded(x, ^uint32(0)>>n)
	return e.bound(e.op(ir.OpShl, x, like(x, n)), e.possible(x)<<n)
}

// down shifts right by a constant, which may be the whole width, and brings in zeros.
func (e *emitter) down(x *ir.Value, n int) *ir.Value {
	if n >= widthOf(x) {
		return like(x, 0)
	}
	x = e.demanded(x, ^uint32(0)<<n)
	if x.Op == ir.OpShl && x.Type == e.M.I32 && x.Operand(1) == like(x, n) {
		return e.lowBits(x.Operand(0), 32-n)
	}
	return e.bound(e.op(ir.OpLShr, x, like(x, n)), e.possible(x)>>n)
}

// signFill returns all ones if x is negative, and else zero.
func (e *emitter) signFill(x *ir.Value) *ir.Value {
	return e.op(ir.OpAShr, x, like(x, widthOf(x)-1))
}

// funnel returns the high half of high:low shifted left, or the low half of it shifted right.
// The amount is less than the width.
func (e *emitter) funnel(left bool, high, low, amount *ir.Value) *ir.Value {
	width := widthOf(high)
	if amount.Op == ir.OpInt {
		n := int(amount.Bits)
		if !left {
			n = width - n
		}
		return e.or(e.up(high, n), e.down(low, width-n))
	}
	// Two steps, since one shift by the whole width is undefined.
	rest := e.sub(like(amount, width-1), amount)
	if left {
		return e.or(e.op(ir.OpShl, high, amount), e.op(ir.OpLShr, e.down(low, 1), rest))
	}
	return e.or(e.op(ir.OpShl, e.up(high, 1), rest), e.op(ir.OpLShr, low, amount))
}

// mulHigh returns the upper half of the unsigned product, without any wider type. The width is even.
func (e *emitter) mulHigh(x, y *ir.Value) *ir.Value {
	half := widthOf(x) / 2
	x0, x1, y0, y1 := e.lowBits(x, half), e.down(x, half), e.lowBits(y, half), e.down(y, half)
	first := e.add(e.mul(x1, y0), e.down(e.mul(x0, y0), half))
	second := e.add(e.mul(x0, y1), e.lowBits(first, half))
	return e.add(e.add(e.mul(x1, y1), e.down(first, half)), e.down(second, half))
}

// trailingZeros counts them in a number of that width, given as 32-bit words from the lowest.
func (e *emitter) trailingZeros(parts []*ir.Value, width int) *ir.Value {
	count := like(parts[0], width)
	for i, word := range parts {
		// A word of zeros gives all ones, which stays so, and loses.
		count = e.call("llvm.umin", e.or(e.call("llvm.dx.firstbitlow", word), like(word, wordBits*i)), count)
	}
	return count
}
