package progen

import "fmt"

func (g *generator) arithmetic() {
	t := g.integerType()
	a, b := g.variable(t), g.operand(t)
	op := pick(g, "add", "sub", "mul", "and", "or", "xor", "shl", "lshr", "ashr", "udiv", "urem", "sdiv", "srem")
	switch op {
	case "shl", "lshr", "ashr":
		b = g.shiftCount(b)
	case "udiv", "urem", "sdiv", "srem":
		if t.bits < 3 {
			op = "mul"
			break
		}
		// Neither 0 nor -1, which could overflow.
		bad := g.define(t.withBits(1), "icmp ult %s, %s", g.binary("add", b, t.splat(1)), t.splat(2).name)
		b = g.define(t, "select %s, %s, %s", bad, t.splat(3), b)
	}
	if g.chance(8) {
		a = g.define(t, "freeze %s", a)
	}
	g.keep(g.binary(op, a, b))
}

func (g *generator) shiftCount(v value) value {
	if g.chance(2) || v.t.bits == 1 {
		return v.t.splat(g.upTo(v.t.bits - 1))
	}
	return g.binary("urem", v, v.t.splat(v.t.bits))
}

func (g *generator) comparison() {
	t := g.integerType()
	c := g.compare(g.variable(t), g.operand(t))
	if g.chance(2) {
		g.keep(c)
		return
	}
	if g.chance(3) {
		c = g.condition()
	}
	t = t.withBits(pick(g, g.widths...))
	g.keep(g.define(t, "select %s, %s, %s", c, g.operand(t), g.operand(t)))
}

// bitCast regroups a value's bits into other lanes.
func (g *generator) bitCast() {
	v := g.variable(g.integerType())
	total := v.t.totalBits()
	choices := []number{{bits: total}}
	for lanes := 1; lanes <= 16 && g.vectors; lanes++ {
		// opt miscompiles casts between lanes where neither width divides the other.
		if bits := total / lanes; total%lanes == 0 && (bits%v.t.bits == 0 || v.t.bits%bits == 0) {
			choices = append(choices, number{bits: bits, lanes: lanes})
		}
	}
	if t := pick(g, choices...); t.bits <= 256 {
		g.keep(g.define(t, "bitcast %s to %s", v, t))
	}
}

func (g *generator) callIntrinsic(result number, name string, args ...value) value {
	return g.define(result, "call %s @llvm.%s(%s)", result, name, joined(args))
}

func (g *generator) intrinsic() {
	t := g.integerType()
	a := g.variable(t)
	switch g.upTo(7) {
	case 0:
		name := pick(g, "ctpop", "bitreverse", "bswap")
		if t.bits%16 != 0 && name == "bswap" {
			name = "bitreverse"
		}
		g.keep(g.callIntrinsic(t, name, a))
	case 1:
		g.keep(g.callIntrinsic(t, pick(g, "ctlz", "cttz", "abs"), a, i1.splat(0)))
	case 2:
		g.keep(g.callIntrinsic(t, pick(g, "fshl", "fshr"), a, pick(g, a, g.operand(t)), g.operand(t)))
	case 3:
		g.keep(g.callIntrinsic(t, pick(g, "sshl.sat", "ushl.sat"), a, g.shiftCount(g.operand(t))))
	case 4:
		g.keep(g.callIntrinsic(t.withBits(pick(g, 2, 8, 32)), pick(g, "scmp", "ucmp"), a, g.operand(t)))
	default:
		name := pick(g, "smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat")
		g.keep(g.callIntrinsic(t, name, a, g.operand(t)))
	}
}

func (g *generator) overflow() {
	t := g.integerType()
	pair := fmt.Sprintf("{ %s, %s }", t, t.withBits(1))
	name := pick(g, "sadd", "uadd", "ssub", "usub", "smul", "umul")
	both := g.named("call %s @llvm.%s.with.overflow(%s, %s)", pair, name, g.variable(t), g.operand(t))
	g.keep(g.define(t, "extractvalue %s %s, 0", pair, both))
	g.keep(g.define(t.withBits(1), "extractvalue %s %s, 1", pair, both))
}

// floats keeps to exactly rounded operations and to finite values, whose bits every target agrees on.
func (g *generator) floats() {
	whole := g.integerType()
	t := number{bits: pick(g, 32, 32, 64), lanes: whole.lanes, float: true}
	operand := func() value {
		from := whole.withBits(min(pick(g, g.widths...), t.bits+20))
		return g.define(t, "%s %s to %s", pick(g, "sitofp", "uitofp"), g.variable(from), t)
	}
	x := g.binary(pick(g, "fadd", "fsub", "fmul"), operand(), pick(g, operand(), g.constant(t)))
	switch g.upTo(4) {
	case 0:
		x = g.define(t, "fneg %s", x)
	case 1:
		name := pick(g, "fabs", "floor", "ceil", "trunc", "round", "roundeven")
		if t.bits == 64 {
			name = "fabs" // DXIL cannot round a double
		}
		x = g.callIntrinsic(t, name, x)
	case 2:
		x = g.callIntrinsic(t, pick(g, "copysign", "minimum", "maximum"), x, operand())
	}
	switch g.upTo(2) {
	case 0:
		g.keep(g.define(whole.withBits(t.bits), "bitcast %s to %s", x, whole.withBits(t.bits)))
	case 1:
		g.keep(g.callIntrinsic(whole, pick(g, "fptosi.sat", "fptoui.sat"), x))
	default:
		g.keep(g.define(whole.withBits(1), "fcmp %s %s, %s", pick(g, "olt", "oge", "ueq", "one", "ugt"), x, operand().name))
	}
}

func (g *generator) vectorType() number {
	return number{bits: pick(g, g.widths...), lanes: pick(g, 2, 3, 4, 4, 7)}
}

func (g *generator) vectorOperation() {
	t := g.vectorType()
	v := g.operand(t)
	switch g.upTo(2) {
	case 0:
		g.keep(g.define(t.scalar(), "extractelement %s, %s", v, g.index(t.lanes)))
	case 1:
		g.keep(g.define(t, "insertelement %s, %s, %s", v, g.operand(t.scalar()), g.index(t.lanes)))
	default:
		mask := make([]value, 1+g.upTo(4))
		for i := range mask {
			mask[i] = i32.splat(g.upTo(2*t.lanes - 1))
		}
		g.keep(g.define(number{bits: t.bits, lanes: len(mask)},
			"shufflevector %s, %s, <%d x i32> <%s>", v, g.variable(t), len(mask), joined(mask)))
	}
}

func (g *generator) reduction() {
	t := g.vectorType()
	name := pick(g, "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax")
	g.keep(g.callIntrinsic(t.scalar(), "vector.reduce."+name, g.variable(t)))
}
