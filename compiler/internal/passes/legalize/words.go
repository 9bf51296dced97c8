package legalize

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

const wordBits = arith.WordBits

// A wordBuilder builds arithmetic on numbers from arithmetic on their words.
type wordBuilder struct{ *arith.Builder }

// A number is an integer of any width, held in i32 words from the lowest. Bits above the width are zero.
type number struct {
	words []*ir.Value
	width int
}

// spare counts the unused bits of the top word.
func (n number) spare() int { return len(n.words)*wordBits - n.width }

func (n number) top() *ir.Value { return n.words[len(n.words)-1] }

// build makes a number word by word, from the lowest, and clears the bits above its width.
func (b wordBuilder) build(width int, word func(i int) *ir.Value) number {
	n := number{make([]*ir.Value, arith.WordsIn(width)), width}
	for i := range n.words {
		n.words[i] = word(i)
	}
	n.words[len(n.words)-1] = b.LowBits(n.top(), wordBits-n.spare())
	return n
}

// small returns a constant of that width.
func (b wordBuilder) small(width, value int) number {
	return b.convert(number{[]*ir.Value{b.M.Int32(value)}, wordBits}, width, true)
}

// split cuts a value into words. An undefined one reads as zero.
func (b wordBuilder) split(x *ir.Value) number { return number{b.Words(x), arith.Width(x)} }

// join puts words together as one value.
func (b wordBuilder) join(n number) *ir.Value {
	t, low := b.M.IntType(n.width), n.words[0]
	if n.width == 1 && (low.Op != ir.OpZExt || low.Operand(0).Type != t) {
		return b.Compare(ir.NE, low, arith.Like(low, 0))
	}
	// The two halves of an i64 that was just split are that i64.
	if t == b.M.I64 && low.Op == ir.OpTrunc && n.top().Op == ir.OpTrunc {
		whole, high := low.Operand(0), n.top().Operand(0)
		if whole.Type == t && high.Op == ir.OpLShr && high.Operand(0) == whole && high.Operand(1) == arith.Like(whole, wordBits) {
			return whole
		}
	}
	joined := b.M.Zero(t)
	for i, word := range n.words {
		joined = b.Or(joined, b.ShiftLeft(b.Resize(ir.OpZExt, word, t), i*wordBits))
	}
	return joined
}

// signedTop returns the top word with the sign copied into its spare bits.
func (b wordBuilder) signedTop(n number) *ir.Value {
	return b.Binary(ir.OpAShr, b.ShiftLeft(n.top(), n.spare()), b.M.Int32(n.spare()))
}

// signOf builds n < 0.
func (b wordBuilder) signOf(n number) *ir.Value { return b.IsNegative(b.ShiftLeft(n.top(), n.spare())) }

// extended returns a reader of n's words that gives zeros below them, and zeros or the sign above.
func (b wordBuilder) extended(n number, signed bool) func(i int) *ir.Value {
	top, fill := n.top(), b.M.Int32(0)
	if signed {
		top = b.signedTop(n)
		fill = b.SignFill(top)
	}
	return func(i int) *ir.Value {
		last := len(n.words) - 1
		switch {
		case i < 0:
			return b.M.Int32(0)
		case i < last:
			return n.words[i]
		case i == last:
			return top
		}
		return fill
	}
}

// convert truncates or extends a number.
func (b wordBuilder) convert(n number, width int, signed bool) number {
	return b.build(width, b.extended(n, signed && width > n.width))
}

// wordwise applies what cannot set a bit that is clear in both numbers.
func (b wordBuilder) wordwise(x, y number, combine func(x, y *ir.Value) *ir.Value) number {
	return b.build(x.width, func(i int) *ir.Value {
		return b.Bound(combine(x.words[i], y.words[i]), b.PossibleBits(x.words[i])|b.PossibleBits(y.words[i]))
	})
}

// pick is a select of numbers.
func (b wordBuilder) pick(condition *ir.Value, x, y number) number {
	return b.wordwise(x, y, func(x, y *ir.Value) *ir.Value { return b.Select(condition, x, y) })
}

// addOrSub adds or subtracts, passing a carry or a borrow from each word to the next.
func (b wordBuilder) addOrSub(op ir.Op, x, y number) number {
	combine := b.AddWithCarry
	if op == ir.OpSub {
		combine = b.SubWithBorrow
	}
	carry := b.M.Int32(0)
	return b.build(x.width, func(i int) *ir.Value {
		partial, first := combine(x.words[i], y.words[i])
		word, second := combine(partial, carry)
		carry = b.Cast(ir.OpZExt, b.Or(first, second), b.M.I32)
		return word
	})
}

func (b wordBuilder) negateIf(condition *ir.Value, n number) number {
	return b.pick(condition, b.addOrSub(ir.OpSub, b.small(n.width, 0), n), n)
}

// product is long multiplication, which drops the words above the width.
func (b wordBuilder) product(x, y number) number {
	sum := b.small(x.width, 0)
	for at, factor := range y.words {
		// A row has the low halves of the products, or a word further up the high halves.
		for up, half := range []func(x, y *ir.Value) *ir.Value{b.Mul, b.MulHigh} {
			sum = b.addOrSub(ir.OpAdd, sum, b.build(len(x.words)*wordBits, func(i int) *ir.Value {
				if i < at+up {
					return b.M.Int32(0)
				}
				return half(x.words[i-at-up], factor)
			}))
		}
	}
	return sum
}

// shift moves bits by an i32 amount. One past the width gives some value.
func (b wordBuilder) shift(op ir.Op, x number, amount *ir.Value) number {
	left, word := op == ir.OpShl, b.extended(x, op == ir.OpAShr)
	if len(x.words) == 1 && (amount.Op != ir.OpInt || op == ir.OpAShr) {
		return b.build(x.width, func(int) *ir.Value { return b.Binary(op, word(0), amount) })
	}
	direction := 1
	if left {
		direction = -1
	}
	// Whole words move first, by each power of two that the amount holds.
	for distance := 1; distance < len(x.words); distance *= 2 {
		moves := b.Compare(ir.NE, b.And(amount, arith.Like(amount, distance*wordBits)), arith.Like(amount, 0))
		before := word
		moved := make([]*ir.Value, len(x.words))
		for i := range moved {
			moved[i] = b.Select(moves, before(i+direction*distance), before(i))
		}
		word = func(i int) *ir.Value {
			if i < 0 || i >= len(moved) {
				return before(i)
			}
			return moved[i]
		}
	}
	within := b.And(amount, arith.Like(amount, wordBits-1))
	return b.build(x.width, func(i int) *ir.Value {
		if left {
			return b.Funnel(true, word(i), word(i-1), within)
		}
		return b.Funnel(false, word(i+1), word(i), within)
	})
}

// compare compares numbers: the highest word that differs decides.
func (b wordBuilder) compare(p ir.Predicate, x, y number) *ir.Value {
	var result *ir.Value
	for i, a := range x.words {
		c := y.words[i]
		predicate := p.Unsigned()
		if i == len(x.words)-1 && predicate != p {
			// Only the top word has a sign, which must move to its highest bit.
			a, c = b.ShiftLeft(a, x.spare()), b.ShiftLeft(c, y.spare())
			predicate = p
		}
		here := b.Compare(predicate, a, c)
		switch {
		case i == 0:
			result = here
		case p == ir.EQ:
			result = b.And(result, here)
		case p == ir.NE:
			result = b.Or(result, here)
		default:
			result = b.Select(b.Compare(ir.EQ, a, c), result, here)
		}
	}
	return result
}

func (b wordBuilder) countOnes(x number) number {
	count := b.M.Int32(0)
	for _, word := range x.words {
		count = b.Add(count, b.Intrinsic("llvm.ctpop", word))
	}
	return b.convert(number{[]*ir.Value{count}, wordBits}, x.width, false)
}

func (b wordBuilder) reverseBits(x number) number {
	reversed := number{slices.Clone(x.words), x.width + x.spare()}
	slices.Reverse(reversed.words)
	for i, word := range reversed.words {
		reversed.words[i] = b.Intrinsic("llvm.bitreverse", word)
	}
	return b.convert(b.shift(ir.OpLShr, reversed, b.M.Int32(x.spare())), x.width, false)
}
