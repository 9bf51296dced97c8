package integers

import (
	"math/big"
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

const wordBits = 32

// A number is an integer of any width, held in i32 words from the lowest. Bits above the width are zero.
type number struct {
	parts []*ir.Value
	width int
}

func wordsIn(width int) int { return (width + wordBits - 1) / wordBits }

// spare counts the unused bits of the top word.
func (n number) spare() int { return len(n.parts)*wordBits - n.width }

func (n number) top() *ir.Value { return n.parts[len(n.parts)-1] }

// build makes a number word by word, from the lowest, and clears the bits above its width.
func (e *emitter) build(width int, word func(i int) *ir.Value) number {
	n := number{make([]*ir.Value, wordsIn(width)), width}
	for i := range n.parts {
		n.parts[i] = word(i)
	}
	n.parts[len(n.parts)-1] = e.lowBits(n.top(), wordBits-n.spare())
	return n
}

func (e *emitter) small(width, value int) number {
	return e.convert(number{[]*ir.Value{e.M.Int32(value)}, wordBits}, width, true)
}

// split cuts a value into words. An undefined one reads as zero.
func (e *emitter) split(x *ir.Value) number {
	word := x.Type.WithScalar(e.M.I32)
	return e.build(widthOf(x), func(i int) *ir.Value {
		switch {
		case x.IsUndefined():
			return e.M.Zero(word)
		case x.Op == ir.OpInt:
			return e.M.BigInt(word, new(big.Int).Rsh(x.BigInt(), uint(i*wordBits)))
		}
		return e.resize(ir.OpZExt, e.down(x, i*wordBits), word)
	})
}

// join puts words together as one value.
func (e *emitter) join(n number) *ir.Value {
	t, low := e.M.IntType(n.width), n.parts[0]
	if n.width == 1 && (low.Op != ir.OpZExt || low.Operand(0).Type != t) {
		return e.compare(ir.NE, low, like(low, 0))
	}
	if t == e.M.I64 && low.Op == ir.OpTrunc && n.top().Op == ir.OpTrunc {
		whole, high := low.Operand(0), n.top().Operand(0)
		if whole.Type == t && high.Op == ir.OpLShr && high.Operand(0) == whole && high.Operand(1) == like(whole, wordBits) {
			return whole
		}
	}
	joined := e.M.Zero(t)
	for i, word := range n.parts {
		joined = e.or(joined, e.up(e.resize(ir.OpZExt, word, t), i*wordBits))
	}
	return joined
}

// signedTop returns the top word with the sign copied into its spare bits.
func (e *emitter) signedTop(n number) *ir.Value {
	return e.op(ir.OpAShr, e.up(n.top(), n.spare()), e.M.Int32(n.spare()))
}

func (e *emitter) signOf(n number) *ir.Value { return e.isNegative(e.up(n.top(), n.spare())) }

// extended returns a reader of n's words that gives zeros below them, and zeros or the sign above.
func (e *emitter) extended(n number, signed bool) func(i int) *ir.Value {
	top, fill := n.top(), e.M.Int32(0)
	if signed {
		top = e.signedTop(n)
		fill = e.signFill(top)
	}
	return func(i int) *ir.Value {
		switch last := len(n.parts) - 1; {
		case i < 0:
			return e.M.Int32(0)
		case i < last:
			return n.parts[i]
		case i == last:
			return top
		}
		return fill
	}
}

// convert truncates or extends a number.
func (e *emitter) convert(n number, width int, signed bool) number {
	return e.build(width, e.extended(n, signed && width > n.width))
}

// wordwise applies what cannot set a bit that is clear in both numbers.
func (e *emitter) wordwise(x, y number, combine func(x, y *ir.Value) *ir.Value) number {
	return e.build(x.width, func(i int) *ir.Value {
		return e.bound(combine(x.parts[i], y.parts[i]), e.possible(x.parts[i])|e.possible(y.parts[i]))
	})
}

func (e *emitter) pick(condition *ir.Value, x, y number) number {
	return e.wordwise(x, y, func(x, y *ir.Value) *ir.Value { return e.choose(condition, x, y) })
}

// ripple adds or subtracts, passing a carry or a borrow from each word to the next.
func (e *emitter) ripple(op ir.Op, x, y number) number {
	step := unsignedAdd
	if op == ir.OpSub {
		step = unsignedSub
	}
	carry := e.M.Int32(0)
	return e.build(x.width, func(i int) *ir.Value {
		partial, first := step(e, x.parts[i], y.parts[i])
		word, second := step(e, partial, carry)
		carry = e.cast(ir.OpZExt, e.or(first, second), e.M.I32)
		return word
	})
}

func (e *emitter) negateIf(condition *ir.Value, n number) number {
	return e.pick(condition, e.ripple(ir.OpSub, e.small(n.width, 0), n), n)
}

func (e *emitter) product(x, y number) number {
	sum := e.small(x.width, 0)
	for at, factor := range y.parts {
		// A row has the low halves of the products, or a word further up the high halves.
		for up, half := range []func(x, y *ir.Value) *ir.Value{e.mul, e.mulHigh} {
			sum = e.ripple(ir.OpAdd, sum, e.build(len(x.parts)*wordBits, func(i int) *ir.Value {
				if i < at+up {
					return e.M.Int32(0)
				}
				return half(x.parts[i-at-up], factor)
			}))
		}
	}
	return sum
}

// shift moves bits by an i32 amount. One past the width gives some value.
func (e *emitter) shift(op ir.Op, x number, amount *ir.Value) number {
	left, word := op == ir.OpShl, e.extended(x, op == ir.OpAShr)
	if len(x.parts) == 1 && (amount.Op != ir.OpInt || op == ir.OpAShr) {
		return e.build(x.width, func(int) *ir.Value { return e.op(op, word(0), amount) })
	}
	direction := 1
	if left {
		direction = -1
	}
	// Whole words move first, by each power of two that the amount holds.
	for step := 1; step < len(x.parts); step *= 2 {
		moves := e.compare(ir.NE, e.and(amount, like(amount, step*wordBits)), like(amount, 0))
		before, moved := word, make([]*ir.Value, len(x.parts))
		for i := range moved {
			moved[i] = e.choose(moves, before(i+direction*step), before(i))
		}
		word = func(i int) *ir.Value {
			if i < 0 || i >= len(moved) {
				return before(i)
			}
			return moved[i]
		}
	}
	within := e.and(amount, like(amount, wordBits-1))
	return e.build(x.width, func(i int) *ir.Value {
		if left {
			return e.funnel(true, word(i), word(i-1), within)
		}
		return e.funnel(false, word(i+1), word(i), within)
	})
}

// order compares numbers: the highest word that differs decides.
func (e *emitter) order(p ir.Predicate, x, y number) *ir.Value {
	unsigned, last := p, len(x.parts)-1
	if p >= ir.SGT {
		unsigned = p - ir.SGT + ir.UGT
	}
	var result *ir.Value
	for i, a := range x.parts {
		b, predicate := y.parts[i], unsigned
		if i == last && p != unsigned {
			a, b, predicate = e.up(a, x.spare()), e.up(b, y.spare()), p
		}
		switch here := e.compare(predicate, a, b); {
		case i == 0:
			result = here
		case p == ir.EQ:
			result = e.and(result, here)
		case p == ir.NE:
			result = e.or(result, here)
		default:
			result = e.choose(e.compare(ir.EQ, a, b), result, here)
		}
	}
	return result
}

func (e *emitter) countOnes(x number) number {
	count := e.M.Int32(0)
	for _, word := range x.parts {
		count = e.add(count, e.call("llvm.ctpop", word))
	}
	return e.convert(number{[]*ir.Value{count}, wordBits}, x.width, false)
}

func (e *emitter) reverseBits(x number) number {
	reversed := number{slices.Clone(x.parts), x.width + x.spare()}
	slices.Reverse(reversed.parts)
	for i, word := range reversed.parts {
		reversed.parts[i] = e.call("llvm.bitreverse", word)
	}
	return e.convert(e.shift(ir.OpLShr, reversed, e.M.Int32(x.spare())), x.width, false)
}
