package progen

import (
	"fmt"
	"slices"
	"strings"
)

const maxDepth = 3

func (g *generator) label(name string) {
	fmt.Fprintf(&g.body, "%s:\n", name)
	g.block = name
}

// nested writes statements whose results go out of scope after last, which can still use them.
func (g *generator) nested(last func()) {
	outer := g.scope
	g.scope = scope{slices.Clone(g.values), slices.Clone(g.pointers)}
	g.depth++
	if g.depth <= maxDepth {
		g.some(g.upTo(4))
	}
	last()
	g.depth--
	g.scope = outer
}

// arms writes blocks that each go on to one more, where phis join a value and a pointer from each.
func (g *generator) arms(labels []string) {
	t, join := g.integerType(), g.newName("join")
	first, _ := g.find(anyPointer)
	var values, pointers []string
	var joinedPointer pointer
	for i, label := range labels {
		g.label(label)
		g.nested(func() {
			v, p := g.operand(t), g.partner(first)
			if i == 0 {
				joinedPointer = p
			}
			joinedPointer = either("", joinedPointer, p)
			values = append(values, fmt.Sprintf("[ %s, %%%s ]", v.name, g.block))
			pointers = append(pointers, fmt.Sprintf("[ %s, %%%s ]", p.name, g.block))
			g.line("br label %%%s", join)
		})
	}
	g.label(join)
	if g.chance(2) {
		joinedPointer.name = g.named("phi %s %s", first.space, strings.Join(pointers, ", "))
		g.pointers = append(g.pointers, joinedPointer)
	}
	g.keep(g.define(t, "phi %s %s", t, strings.Join(values, ", ")))
}

func (g *generator) ifElse() {
	g.find(anyPointer)
	labels := []string{g.newName("then"), g.newName("else")}
	g.line("br %s, label %%%s, label %%%s", g.condition(), labels[0], labels[1])
	g.arms(labels)
}

func (g *generator) switchOn() {
	g.find(anyPointer)
	t := number{bits: max(3, pick(g, g.widths...))}
	selector := g.binary("srem", g.variable(t), t.splat(3))
	labels := []string{g.newName("default")}
	var cases strings.Builder
	for n := -2; n <= 2; n++ {
		if g.chance(2) {
			labels = append(labels, g.newName("case"))
		}
		if label := labels[len(labels)-1]; !strings.Contains(cases.String(), label) || g.chance(2) {
			fmt.Fprintf(&cases, " %s, label %%%s", t.splat(n), label)
		}
	}
	g.line("switch %s, label %%%s [%s ]", selector, labels[0], &cases)
	g.arms(labels)
}

// loop writes a few rounds that carry a value, and two pointers that change places.
func (g *generator) loop() {
	t := g.integerType()
	start, rounds := g.operand(t), g.resize(g.index(4), 32)
	a, _ := g.find(anyPointer)
	b := g.partner(a)
	before, head, latch, exit := g.block, g.newName("head"), g.newName("latch"), g.newName("exit")
	next, carriedOn, p, q := g.newName("%next"), g.newName("%carried"), g.newName("%p"), g.newName("%q")
	g.line("br label %%%s", head)
	g.label(head)
	phi := func(t fmt.Stringer, first, later string) string {
		return fmt.Sprintf("phi %s [ %s, %%%s ], [ %s, %%%s ]", t, first, before, later, latch)
	}
	if g.chance(2) {
		g.line("%s = %s", p, phi(a.space, a.name, q))
		g.line("%s = %s", q, phi(a.space, b.name, p))
		g.pointers = append(g.pointers, either(p, a, b), either(q, a, b))
	}
	round, carried := g.define(i32, "%s", phi(i32, "0", next)), g.define(t, "%s", phi(t, start.name, carriedOn))
	g.values = append(g.values, round, carried)
	// Only what the head defines is used after the loop, so the body may leave from anywhere.
	g.ways = append(g.ways, func() { g.line("br label %%%s", exit) })
	g.nested(func() {
		g.line("%s = %s %s, %s", carriedOn, pick(g, "add", "xor", "sub"), carried, g.operand(t).name)
		if g.chance(3) {
			g.line("br %s, label %%%s, label %%%s", g.condition(), latch, exit)
		} else {
			g.line("br label %%%s", latch)
		}
	})
	g.ways = g.ways[:len(g.ways)-1]
	g.label(latch)
	g.line("%s = add %s, 1", next, round)
	g.line("br %s, label %%%s, label %%%s", g.define(i1, "icmp ult %s, %s", round, rounds.name), head, exit)
	g.label(exit)
	g.keep(carried)
}

// leave may return early, or break out of any of the loops around it.
func (g *generator) leave() {
	if len(g.ways) == 0 {
		return
	}
	away, stay := g.newName("away"), g.newName("stay")
	g.line("br %s, label %%%s, label %%%s", g.condition(), away, stay)
	g.label(away)
	g.nested(pick(g, g.ways...))
	g.label(stay)
}

// irreducible writes a ring of blocks that can be entered at any of them.
func (g *generator) irreducible() {
	type station struct{ head, tail, count, carried string }
	ring := make([]station, 2+g.upTo(1))
	t := g.integerType()
	start, entered := g.operand(t), g.resize(g.index(len(ring)), 32)
	before, exit := g.block, g.newName("exit")
	var cases, results []string
	for i := range ring {
		ring[i] = station{g.newName("ring"), g.newName("tail"), g.newName("%count"), g.newName("%carried")}
		cases = append(cases, fmt.Sprintf("i32 %d, label %%%s", i, ring[i].head))
	}
	g.line("switch %s, label %%%s [ %s ]", entered, ring[0].head, strings.Join(cases[1:], " "))
	for i, s := range ring {
		from := ring[(i+len(ring)-1)%len(ring)]
		g.label(s.head)
		count := g.define(i32, "phi i32 [ 0, %%%s ], [ %s, %%%s ]", before, from.count, from.tail)
		carried := g.define(t, "phi %s [ %s, %%%s ], [ %s, %%%s ]", t, start.name, before, from.carried, from.tail)
		g.nested(func() {
			g.line("%s = %s %s, %s", s.carried, pick(g, "add", "xor", "sub"), carried, g.operand(t).name)
			g.line("br label %%%s", s.tail)
		})
		g.label(s.tail)
		g.line("%s = add %s, 1", s.count, count)
		more := g.define(i1, "icmp ult %s, %d", count, 1+g.upTo(3))
		g.line("br %s, label %%%s, label %%%s", more, ring[(i+1)%len(ring)].head, exit)
		results = append(results, fmt.Sprintf("[ %s, %%%s ]", s.carried, s.tail))
	}
	g.label(exit)
	g.keep(g.define(t, "phi %s %s", t, strings.Join(results, ", ")))
}

// A helper is a function that takes a number and a pointer to a few bytes.
type helper struct {
	name             string
	result, argument number
	memory           pointer
}

func (g *generator) helper() {
	h := helper{g.newName("@f"), g.integerType(), g.integerType(), pointer{name: "%memory", size: 8, align: 4}}
	g.startFunction(g.size / 2)
	g.values, g.pointers = []value{{h.argument, "%argument"}}, append(g.pointers, h.memory)
	g.ways = []func(){func() { g.line("ret %s", g.operand(h.result)) }}
	g.some(g.size)
	g.line("ret %s", g.variable(h.result))
	g.finishFunction(fmt.Sprintf("%s %s(%s %%argument, %s)", h.result, h.name, h.argument, h.memory))
	g.helpers = append(g.helpers, h)
}

func (g *generator) call() {
	if len(g.helpers) == 0 {
		return
	}
	h := pick(g, g.helpers...)
	p, ok := g.find(func(p pointer) bool {
		return p.space == private && !p.readOnly && p.size >= h.memory.size && p.align >= h.memory.align
	})
	if !ok {
		p = g.localOf(array(2, leaf(i32)))
	}
	g.keep(g.define(h.result, "call %s %s(%s, %s)", h.result, h.name, g.operand(h.argument), p))
}
