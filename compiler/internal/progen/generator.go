package progen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

type generator struct {
	random *rand.Rand
	module strings.Builder
	names  int

	// What this seed uses.
	statements []func()
	widths     []int
	vectors    bool
	misaligned bool
	size       int

	globals []pointer
	unset   []pointer // globals that the logic must fill before it uses them
	helpers []helper
	reports int

	// The function being written.
	allocas, body strings.Builder
	block         string
	depth, budget int
	ways          []func() // each writes a jump out of the function, or out of a loop being written
	scope
}

// A scope holds what dominates the place being written.
type scope struct {
	values   []value
	pointers []pointer
}

func (g *generator) upTo(n int) int { return g.random.IntN(n + 1) }

func (g *generator) chance(oneIn int) bool { return g.random.IntN(oneIn) == 0 }

func pick[T any](g *generator, items ...T) T { return items[g.random.IntN(len(items))] }

// recent picks an item, favouring the last few so that results feed one another.
func recent[T any](g *generator, items []T) T {
	if g.chance(2) {
		items = items[max(0, len(items)-3):]
	}
	return pick(g, items...)
}

func (g *generator) chooseFeatures() {
	all := []func(){
		g.arithmetic, g.arithmetic, g.comparison, g.bitCast, g.intrinsic, g.overflow, g.floats, g.vectorOperation, g.reduction,
		g.local, g.register, g.record, g.member, g.byteOffset, g.load, g.load, g.store, g.store, g.selectPointer,
		g.wholeCopy, g.memoryIntrinsic, g.ifElse, g.loop, g.switchOn, g.irreducible, g.call,
		g.aggregateValue, g.spill, g.walk, g.atomic, g.partlyWritten, g.leave,
	}
	for keep := 1 + g.upTo(2); len(g.statements) == 0; {
		g.statements = slices.DeleteFunc(slices.Clone(all), func(func()) bool { return !g.chance(keep) })
	}
	g.widths = []int{32}
	for range g.upTo(4) {
		g.widths = append(g.widths, pick(g, 1, 1, 8, 8, 16, 64, 64, 24, 33, 48, 65, 96, 128, 2+g.upTo(62), 65+g.upTo(135)))
	}
	g.vectors, g.misaligned, g.size = !g.chance(3), g.chance(4), pick(g, 2, 4, 8, 16, 40)
}

func (g *generator) newName(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.body, "  "+format+"\n", args...) }

// named writes an instruction and returns the name of its result.
func (g *generator) named(format string, args ...any) string {
	name := g.newName("%v")
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *generator) define(t number, format string, args ...any) value {
	return value{t, g.named(format, args...)}
}

func (g *generator) binary(op string, a, b value) value {
	return g.define(a.t, "%s %s, %s", op, a, b.name)
}

// keep lets later statements use v, and mostly reports it too.
func (g *generator) keep(v value) {
	g.values = append(g.values, v)
	if !g.chance(3) {
		g.report(v)
	}
}

// report mixes every bit of v into one output word.
func (g *generator) report(v value) {
	g.reports++
	word := Inputs + g.reports%(Words-Inputs)
	for lane := range max(1, v.t.lanes) {
		x := v
		if v.t.lanes > 0 {
			x = g.define(v.t.scalar(), "extractelement %s, i32 %d", v, lane)
		}
		for shift := 0; shift < v.t.bits; shift += 32 {
			piece := x
			if shift > 0 {
				piece = g.binary("lshr", x, x.t.splat(shift))
			}
			g.line("call void @report(i32 %d, %s)", word, g.resize(piece, 32))
		}
	}
}

func (g *generator) resize(v value, bits int) value {
	op := pick(g, "zext", "sext")
	switch {
	case v.t.bits == bits:
		return v
	case v.t.bits > bits:
		op = "trunc"
	}
	return g.define(v.t.withBits(bits), "%s %s to %s", op, v, v.t.withBits(bits))
}

// operand returns an integer value of type t, or now and then a constant.
func (g *generator) operand(t number) value {
	if g.chance(5) {
		return g.constant(t)
	}
	return g.variable(t)
}

func (g *generator) variable(t number) value {
	alike := slices.DeleteFunc(slices.Clone(g.values), func(v value) bool { return v.t.lanes != t.lanes })
	if len(alike) > 0 && !g.chance(4) {
		return g.resize(recent(g, alike), t.bits)
	}
	v := value{t, "poison"}
	if t.lanes == 0 {
		v = g.resize(g.input(), t.bits)
		for shift := 32; shift < t.bits && !g.chance(4); shift += 32 {
			v = g.binary("xor", v, g.binary("shl", g.resize(g.input(), t.bits), t.splat(shift)))
		}
	}
	for lane := range t.lanes {
		v = g.define(t, "insertelement %s, %s, i32 %d", v, g.operand(t.scalar()), lane)
	}
	g.values = append(g.values, v)
	return v
}

func (g *generator) input() value { return g.define(i32, "call i32 @input(i32 %d)", g.upTo(Inputs-1)) }

// index returns a value below n.
func (g *generator) index(n int) value {
	t := number{bits: pick(g, 32, 32, 32, 64)}
	if g.chance(3) {
		return t.splat(g.upTo(n - 1))
	}
	return g.binary("urem", g.variable(t), t.splat(n))
}

func (g *generator) condition() value {
	t := g.integerType().scalar()
	return g.compare(g.variable(t), g.operand(t))
}

func (g *generator) compare(a, b value) value {
	predicate := pick(g, "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge")
	return g.define(a.t.withBits(1), "icmp %s %s, %s", predicate, a, b.name)
}

// some writes up to n statements.
func (g *generator) some(n int) {
	for ; n > 0 && g.budget > 0; n-- {
		g.budget--
		pick(g, g.statements...)()
	}
}

func (g *generator) startFunction(budget int) {
	g.allocas.Reset()
	g.body.Reset()
	g.block, g.budget, g.scope = "entry", budget, scope{pointers: slices.Clone(g.globals)}
}

func (g *generator) finishFunction(header string) {
	fmt.Fprintf(&g.module, "\ndefine internal %s {\nentry:\n%s%s}\n", header, &g.allocas, &g.body)
}

func (g *generator) main() {
	g.startFunction(2 * g.size)
	g.ways = nil
	for _, p := range g.unset {
		g.fill(p)
	}
	g.some(g.size)
	for _, p := range g.pointers {
		if !p.readOnly && g.chance(2) {
			g.reportMemory(p)
		}
	}
	g.line("ret void")
	g.finishFunction("void @logic()")
}
