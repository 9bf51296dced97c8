package legalize

import (
	"github.com/dxplay/dxplay/compiler/internal/arith"
	"github.com/dxplay/dxplay/compiler/ir"
)

// divide computes a quotient or a remainder for instruction at, before which the builder stands.
func (b wordBuilder) divide(at *ir.Value, x, y number) number {
	op := at.Op
	signed := op == ir.OpSDiv || op == ir.OpSRem
	if x.width <= 64 {
		return b.convert(b.split(b.Binary(op, b.native(x, signed), b.native(y, signed))), x.width, false)
	}
	xNegative, yNegative := b.M.Bool(false), b.M.Bool(false)
	if signed {
		xNegative, yNegative = b.signOf(x), b.signOf(y)
	}
	quotient, remainder := b.longDivision(at, b.negateIf(xNegative, x), b.negateIf(yNegative, y))
	if op == ir.OpUDiv || op == ir.OpSDiv {
		return b.negateIf(b.Xor(xNegative, yNegative), quotient)
	}
	return b.negateIf(xNegative, remainder)
}

// native returns a number of up to 64 bits as an i32 or an i64.
func (b wordBuilder) native(n number, signed bool) *ir.Value {
	return b.join(b.convert(n, len(n.words)*wordBits, signed))
}

// longDivision finds one bit of the quotient in each iteration of a loop. Every thread takes
// the same number of iterations, so those that enter together leave together.
func (b wordBuilder) longDivision(at *ir.Value, x, y number) (quotient, remainder number) {
	before := at.Block
	after := before.SplitBefore(at, "divided")
	loop := before.Func.NewBlockAfter(before, "divide")
	b.MoveToEnd(before)
	b.Br(loop)

	b.MoveToEnd(loop)
	iteration := b.Phi(b.M.I32)
	bits := b.phis(x.width) // the dividend, which leaves at the top as the quotient enters at the bottom
	rest := b.phis(x.width) // the remainder so far
	one := b.M.Int32(1)
	// The remainder is never more than the bits brought down so far, so doubling it cannot overflow.
	doubled := b.shift(ir.OpShl, rest, one)
	doubled.words[0] = b.Or(doubled.words[0], b.Cast(ir.OpZExt, b.signOf(bits), b.M.I32))
	fits := b.compare(ir.UGE, doubled, y)
	remainder = b.pick(fits, b.addOrSub(ir.OpSub, doubled, y), doubled)
	quotient = b.shift(ir.OpShl, bits, one)
	quotient.words[0] = b.Or(quotient.words[0], b.Cast(ir.OpZExt, fits, b.M.I32))
	next := b.Add(iteration, one)
	b.CondBr(b.Compare(ir.ULT, next, b.M.Int32(x.width)), loop, after)

	iteration.AddIncoming(b.M.Int32(0), before)
	iteration.AddIncoming(next, loop)
	bits.addIncoming(x, before)
	bits.addIncoming(quotient, loop)
	rest.addIncoming(b.small(x.width, 0), before)
	rest.addIncoming(remainder, loop)
	b.MoveBefore(at)
	return quotient, remainder
}

// phis returns a number made of phis that have no edges yet.
func (b wordBuilder) phis(width int) number {
	n := number{make([]*ir.Value, arith.WordsIn(width)), width}
	for i := range n.words {
		n.words[i] = b.Phi(b.M.I32)
	}
	b.Bound(n.top(), ^uint32(0)>>n.spare())
	return n
}

func (n number) addIncoming(value number, from *ir.Block) {
	for i, phi := range n.words {
		phi.AddIncoming(value.words[i], from)
	}
}
