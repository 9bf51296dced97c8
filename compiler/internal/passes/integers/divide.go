package integers

import "github.com/dxplay/dxplay/compiler/ir"

// divide computes a quotient or a remainder for instruction at, before which the emitter stands.
func (e *emitter) divide(at *ir.Value, x, y number) number {
	op := at.Op
	signed := op == ir.OpSDiv || op == ir.OpSRem
	if x.width <= 64 {
		return e.convert(e.split(e.op(op, e.native(x, signed), e.native(y, signed))), x.width, false)
	}
	xNegative, yNegative := e.M.Bool(false), e.M.Bool(false)
	if signed {
		xNegative, yNegative = e.signOf(x), e.signOf(y)
	}
	quotient, remainder := e.longDivision(at, e.negateIf(xNegative, x), e.negateIf(yNegative, y))
	if op == ir.OpUDiv || op == ir.OpSDiv {
		return e.negateIf(e.xor(xNegative, yNegative), quotient)
	}
	return e.negateIf(xNegative, remainder)
}

// native returns a number of up to 64 bits as an i32 or an i64.
func (e *emitter) native(n number, signed bool) *ir.Value {
	return e.join(e.convert(n, len(n.parts)*wordBits, signed))
}

// longDivision finds one bit of the quotient in each turn of a loop. Every thread takes
// the same number of turns, so those that enter together leave together.
func (e *emitter) longDivision(at *ir.Value, x, y number) (quotient, remainder number) {
	before := at.Block
	after := before.SplitBefore(at, "divided")
	loop := before.Func.NewBlockAfter(before, "divide")
	e.MoveToEnd(before)
	e.Br(loop)

	e.MoveToEnd(loop)
	turn, bits, rest := e.Phi(e.M.I32), e.phis(x.width), e.phis(x.width)
	one := e.M.Int32(1)
	// The remainder is never more than the bits brought down so far, so doubling it cannot overflow.
	doubled := e.shift(ir.OpShl, rest, one)
	doubled.parts[0] = e.or(doubled.parts[0], e.cast(ir.OpZExt, e.signOf(bits), e.M.I32))
	fits := e.order(ir.UGE, doubled, y)
	remainder, quotient = e.pick(fits, e.ripple(ir.OpSub, doubled, y), doubled), e.shift(ir.OpShl, bits, one)
	quotient.parts[0] = e.or(quotient.parts[0], e.cast(ir.OpZExt, fits, e.M.I32))
	next := e.add(turn, one)
	e.CondBr(e.compare(ir.ULT, next, e.M.Int32(x.width)), loop, after)

	turn.AddIncoming(e.M.Int32(0), before)
	turn.AddIncoming(next, loop)
	bits.addIncoming(x, before)
	bits.addIncoming(quotient, loop)
	rest.addIncoming(e.small(x.width, 0), before)
	rest.addIncoming(remainder, loop)
	e.MoveBefore(at)
	return quotient, remainder
}

// phis returns a number made of phis that have no edges yet.
func (e *emitter) phis(width int) number {
	n := number{make([]*ir.Value, wordsIn(width)), width}
	for i := range n.parts {
		n.parts[i] = e.Phi(e.M.I32)
	}
	e.bound(n.top(), ^uint32(0)>>n.spare())
	return n
}

func (n number) addIncoming(value number, from *ir.Block) {
	for i, phi := range n.parts {
		phi.AddIncoming(value.parts[i], from)
	}
}
