package progen

import "fmt"

// aggregateValue builds two structs of values in registers, and picks one at run time.
func (g *generator) aggregateValue() {
	field, element := g.integerType(), g.integerType()
	t := fmt.Sprintf("{ %s, [2 x %s] }", field, element)
	build := func() string {
		v := g.named("insertvalue %s %s, %s, 0", t, pick(g, "poison", "undef", "zeroinitializer"), g.operand(field))
		for i := range 2 {
			v = g.named("insertvalue %s %s, %s, 1, %d", t, v, g.operand(element), i)
		}
		return v
	}
	chosen := g.named("select %s, %s %s, %s %s", g.condition(), t, build(), t, build())
	pair := g.named("extractvalue %s %s, 1", t, chosen)
	g.keep(g.define(field, "extractvalue %s %s, 0", t, chosen))
	g.keep(g.define(element, "extractvalue [2 x %s] %s, %d", element, pair, g.upTo(1)))
}

// spill keeps a pointer in a local, as unoptimized code does, and may replace it on one path.
func (g *generator) spill() {
	a, _ := g.find(anyPointer)
	b := g.partner(a)
	slot, replace, join := g.alloca(a.space, 8), g.newName("replace"), g.newName("join")
	g.line("store %s, ptr %s", a, slot)
	g.line("br %s, label %%%s, label %%%s", g.condition(), replace, join)
	g.label(replace)
	g.line("store %s, ptr %s", b, slot)
	g.line("br label %%%s", join)
	g.label(join)
	g.pointers = append(g.pointers, either(g.named("load %s, ptr %s", a.space, slot), a, b))
}

// walk goes through memory with a pointer, forward or backward, until that equals another.
func (g *generator) walk() {
	p, ok := g.find(writable)
	if !ok {
		return
	}
	unit := number{bits: 8 * min(p.align, pick(g, 1, 2, 4, 8))}
	count := min(p.size/(unit.bits/8), 8)
	other := p
	other.name = g.named("getelementptr inbounds %s, %s, %s", unit, p, g.index(count))
	from, to, step := p, other, 1
	if g.chance(2) {
		from, to, step = other, p, -1
	}
	before, head, exit, next := g.block, g.newName("walk"), g.newName("exit"), g.newName("%next")
	added := g.operand(unit)
	g.line("br label %%%s", head)
	g.label(head)
	at := pointer{space: p.space, size: unit.bits / 8, align: unit.bits / 8}
	at.name = g.named("phi %s [ %s, %%%s ], [ %s, %%%s ]", p.space, from.name, before, next, head)
	sum := g.binary("add", g.loadFrom(at, unit), added)
	g.line("store %s, %s, align %d", sum, at, at.align)
	g.report(sum)
	g.line("%s = getelementptr %s, %s, i%d %d", next, unit, at, pick(g, 8, 16, 32, 64), step)
	g.line("br %s, label %%%s, label %%%s", g.define(i1, "icmp eq %s, %s", at, to.name), exit, head)
	g.label(exit)
	g.pointers = append(g.pointers, at)
}

// atomic changes a word of groupshared memory or of a buffer.
func (g *generator) atomic() {
	p, ok := g.find(func(p pointer) bool { return p.space != private && p.align >= 4 })
	if !ok {
		return
	}
	if g.chance(4) {
		pair := g.named("cmpxchg %s, %s, %s monotonic monotonic", p, pick(g, g.operand(i32), g.loadFrom(p, i32)), g.operand(i32))
		g.keep(g.define(i32, "extractvalue { i32, i1 } %s, 0", pair))
		g.keep(g.define(i1, "extractvalue { i32, i1 } %s, 1", pair))
		return
	}
	op := pick(g, "xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin")
	g.keep(g.define(i32, "atomicrmw %s %s, %s monotonic", op, p, g.operand(i32)))
}

// partlyWritten copies a local that has unwritten bytes, and reads back only the written ones.
func (g *generator) partlyWritten() {
	t := number{bits: pick(g, 8, 16, 32)}
	s := array(pick(g, 2, 4), leaf(t))
	from, to := pointerTo(g.alloca(s, 8), private, s), pointerTo(g.alloca(s, 8), private, s)
	index := g.index(len(s.members))
	g.line("store %s, ptr %s", g.operand(t), g.named("getelementptr %s, %s, %s", t, from, index))
	whole := pick[fmt.Stringer](g, s, number{bits: 8 * s.size}, number{bits: t.bits, lanes: len(s.members)})
	g.line("store %s %s, %s, align 8", whole, g.named("load %s, %s, align 8", whole, from), to)
	g.keep(g.define(t, "load %s, ptr %s", t, g.named("getelementptr %s, %s, %s", t, to, index)))
}
