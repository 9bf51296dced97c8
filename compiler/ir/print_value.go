package ir

import (
	"math/big"
	"strconv"
)

// operand prints a type and a value.
func (p *printer) operand(v *Value) {
	if v != nil {
		p.typ(v.Type)
		p.char(' ')
	}
	p.value(v)
}

// operands prints v's operands from first up to end, with their types.
func (p *printer) operands(v *Value, first, end int) {
	for i := first; i < min(end, len(v.operands)); i++ {
		p.comma(i - first)
		p.operand(v.Operand(i))
	}
}

// value prints what it can of a broken module too, since that is when people need to see it.
func (p *printer) value(v *Value) {
	if v == nil {
		p.text("<null operand>")
		return
	}
	if len(p.out) > maxTextSize {
		Fail(v.Pos, "the module's text would be longer than the limit of %d MiB", maxTextSize>>20)
	}
	switch v.Op {
	case OpInt:
		p.intConstant(v)
	case OpFloat:
		p.floatConstant(v)
	case OpZero:
		p.text(zeroName(v.Type))
	case OpUndef, OpPoison:
		p.text(v.Op.String())
	case OpBytes:
		p.char('c')
		p.quoted(v.Bytes())
	case OpAggregate:
		p.aggregate(v, !p.legacy)
	case OpGlobal, OpAlias, OpFunction:
		if v.Name != "" {
			p.name('@', v.Name)
		} else {
			p.char('@')
			p.int(p.globalNumbers[v])
		}
	case OpMetadata:
		p.metadataOperand(v.Metadata())
	default:
		if v.IsConstantExpr() {
			p.constantExpr(v)
		} else {
			p.char('%')
			p.localName(v)
		}
	}
}

func zeroName(t *Type) string {
	switch t.Kind {
	case KindPointer:
		return "null"
	case KindToken:
		return "none"
	}
	return "zeroinitializer"
}

func (p *printer) intConstant(v *Value) {
	width := v.Type.Bits
	switch {
	case width == 1:
		p.out = strconv.AppendBool(p.out, v.Bits != 0)
	case width <= 64:
		p.out = strconv.AppendInt(p.out, v.Int(), 10)
	default:
		n := v.BigInt()
		if n.BitLen() == width {
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(width)))
		}
		p.out = n.Append(p.out, 10)
	}
}

func (p *printer) aggregate(v *Value, maySplat bool) {
	opening, closing := "[", "]"
	n := len(v.operands)
	switch {
	case v.Type.Kind == KindStruct:
		opening, closing = structBrackets(v.Type)
	case v.Type.Kind != KindVector:
	case maySplat && isSplat(v):
		opening, closing = "splat (", ")"
		n = 1
	default:
		opening, closing = "<", ">"
	}
	p.text(opening)
	p.operands(v, 0, n)
	p.text(closing)
}

// isSplat reports whether all the lanes of a constant vector are the same number.
func isSplat(v *Value) bool {
	return len(v.operands) > 0 && v.Operand(0).Op <= OpFloat && !v.HasOperand(func(lane *Value) bool { return lane != v.Operand(0) })
}

func (p *printer) constantExpr(v *Value) {
	p.opcode(v)
	p.text(" (")
	p.plainOperands(v)
	p.char(')')
}
