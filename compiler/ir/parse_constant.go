package ir

import (
	"math/big"
	"strings"
)

func (p *parser) typedConstant() *Value { return p.constant(p.valueType()) }

func (p *parser) constant(t *Type) *Value {
	var v *Value
	switch p.kind {
	case tokInt:
		v = p.intConstant(t)
	case tokNumber:
		return p.floatConstant(t)
	case tokGlobal, tokGlobalID:
		v = p.globalReference(referenceTo(p, p.globalName()), t)
	case tokWord:
		v = p.wordConstant(t)
		if v == nil {
			return p.longConstant(t)
		}
	case '<', '[', '{':
		return p.aggregateConstant(t)
	case tokLocal, tokLocalID:
		p.fail("'%s' is a local value, but only a constant can stand here", p.token())
	default:
		p.expected("a value of type '" + t.String() + "'")
	}
	p.next()
	return v
}

// suits fails unless the constant at the current token can have type t.
func (p *parser) suits(t *Type, ok bool) {
	if !ok {
		p.fail("'%s' is not a value of type '%s'", p.token(), t)
	}
}

func (p *parser) intConstant(t *Type) *Value {
	if t.Kind == KindFloat {
		p.fail("a constant of type '%s' needs a decimal point: write %s.0", t, p.token())
	}
	p.suits(t, t.Kind == KindInt)
	digits, negative := strings.CutPrefix(p.text, "-")
	n, ok := decimal(digits)
	switch {
	case ok && !negative && n>>t.Bits == 0:
		return p.m.Int(t, int64(n))
	case ok && negative && (n-1)>>(t.Bits-1) == 0:
		return p.m.Int(t, -int64(n))
	}
	return p.wideConstant(t, p.text, 10, false)
}

// wideConstant reads any integer that fits t as signed or as unsigned. With topIsSign, its highest set bit is a sign.
func (p *parser) wideConstant(t *Type, digits string, base int, topIsSign bool) *Value {
	n, ok := new(big.Int), len(digits) <= maxIntBits/2
	if ok {
		_, ok = n.SetString(digits, base)
	}
	p.suits(t, ok && t.Kind == KindInt)
	if topIsSign && n.Sign() > 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	width := n.BitLen()
	if n.Sign() < 0 {
		width = new(big.Int).Not(n).BitLen() + 1
	}
	if width > t.Bits {
		p.fail("%s does not fit in '%s'", p.token(), t)
	}
	return p.m.BigInt(t, n)
}

// wordConstant returns the constant that the current word is by itself, or nil.
func (p *parser) wordConstant(t *Type) *Value {
	switch p.text {
	case "undef":
		p.suits(t, t.isData())
		return p.m.Undef(t)
	case "poison":
		p.suits(t, t.isData() || t.Kind == KindToken)
		return p.m.Poison(t)
	case "true", "false":
		p.suits(t, t == p.m.I1)
		return p.m.Bool(p.text == "true")
	case "zeroinitializer":
		p.suits(t, t.isData())
	case "null":
		p.suits(t, t.Kind == KindPointer)
	case "none":
		p.suits(t, t.Kind == KindToken)
	default:
		if strings.HasPrefix(p.text, "u0x") || strings.HasPrefix(p.text, "s0x") {
			return p.wideConstant(t, p.text[3:], 16, p.text[0] == 's')
		}
		return nil
	}
	return p.m.Zero(t)
}

// longConstant reads the other constants that start with a word.
func (p *parser) longConstant(t *Type) *Value {
	pos := p.pos()
	var v *Value
	switch p.text {
	case "c":
		p.next()
		v = p.m.Bytes(p.stringLiteral())
	case "splat":
		return p.splatConstant(t)
	case "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth":
		p.unsupported("'" + p.text + "'")
	default:
		if strings.HasPrefix(p.text, "f0x") {
			return p.floatConstant(t)
		}
		v = p.constantExpr("a value of type '" + t.String() + "'")
	}
	failIf(v.Type != t, pos, "this constant has type '%s', but '%s' is expected", v.Type, t)
	return v
}

func (p *parser) splatConstant(t *Type) *Value {
	p.suits(t, t.Kind == KindVector)
	p.m.size += t.Len * operandSize // even if the constant exists, since finding it takes as long
	p.next()
	p.expect('(')
	element := p.member(t.Elem)
	p.expect(')')
	return p.m.Splat(t, element)
}

// member reads a type, which must be want, and a constant.
func (p *parser) member(want *Type) *Value {
	pos := p.pos()
	t := p.anyType()
	failIf(t != want, pos, "this element has type '%s', but '%s' is expected", t, want)
	return p.constant(want)
}

func (p *parser) aggregateConstant(t *Type) *Value {
	pos := p.pos()
	opening, closing := tokenKind('{'), tokenKind('}')
	switch {
	case t.Kind == KindArray:
		opening, closing = '[', ']'
	case t.Kind == KindVector:
		opening, closing = '<', '>'
	case t.Opaque:
		p.fail("the fields of '%s' must be defined before a constant of that type", t)
	case t.Packed:
		p.expect('<')
	}
	p.suits(t, p.kind == opening && (t.IsAggregate() || t.IsVector()))
	p.descend()
	p.next()
	base, n := len(p.stack), 0
	for ; p.more(n, closing); n++ {
		p.failIf(n == t.NumMembers(), "too many elements: '%s' has %d", t, n)
		p.push(p.member(t.Member(n)))
	}
	failIf(n < t.NumMembers(), pos, "this constant has %d elements, but '%s' has %d", n, t, t.NumMembers())
	if t.Packed {
		p.expect('>')
	}
	p.depth--
	return p.m.Aggregate(t, p.pop(base)...)
}

// constantExpr reads an opcode and its operands in parentheses. If there is none, the error says what was expected.
func (p *parser) constantExpr(expected string) *Value {
	pos := p.pos()
	op := p.keyword().op
	if !isConstantOp(op) || p.startsLine() && p.peek().kind == tokWord && op != OpGEP {
		p.expected(expected)
	}
	p.descend()
	p.next()
	flags := p.flags(op)
	var predicate Predicate
	if op == OpICmp || op == OpFCmp {
		predicate = p.predicate(op)
	}
	if p.word() == "inrange" {
		p.unsupported("'inrange'")
	}
	p.expect('(')
	base := len(p.stack)
	var t *Type
	switch {
	case op.IsCast():
		p.push(p.typedConstant())
		p.expectWord("to")
		t = p.valueType()
	case op == OpGEP:
		t = p.memberType()
	default:
		p.push(p.typedConstant())
	}
	for p.more(1, ')') {
		if p.kind == tokInt {
			p.push(p.memberIndex())
		} else {
			p.push(p.typedConstant())
		}
	}
	p.depth--
	v := p.build(pos, op, t, base)
	v.Flags = flags
	v.SetPredicate(predicate)
	return p.m.ConstantExpr(v)
}

// startsLine reports whether the current token is the first of its line.
func (p *parser) startsLine() bool { return strings.Contains(p.src[p.last:p.start], "\n") }
