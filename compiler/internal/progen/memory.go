package progen

import (
	"fmt"
	"slices"
)

// A space is a kind of memory. Only pointers of one space meet in a phi or a select.
type space int

const (
	private space = iota
	groupShared
	buffer
)

func (s space) String() string {
	if s == groupShared {
		return "ptr addrspace(3)"
	}
	return "ptr"
}

// A pointer leads to at least size bytes, all of which have been written.
type pointer struct {
	name        string
	space       space
	size, align int
	shape       *shape // nil once the pointer is just bytes
	readOnly    bool
}

func (p pointer) String() string { return p.space.String() + " " + p.name }

func pointerTo(name string, in space, s *shape) pointer {
	return pointer{name: name, space: in, size: s.size, align: s.align, shape: s}
}

func (g *generator) global() {
	s := g.shape(3)
	p := pointerTo(g.newName("@g"), pick(g, private, groupShared), s)
	definition := "global " + s.String() + " zeroinitializer"
	switch {
	case p.space == groupShared:
		definition = "addrspace(3) global " + s.String() + " undef"
		g.unset = append(g.unset, p)
	case s.padded:
		g.unset = append(g.unset, p)
	case g.chance(3):
		definition, p.readOnly = "constant "+s.String()+" "+g.initializer(s), true
	case g.chance(2):
		definition = "global " + s.String() + " " + g.initializer(s)
	}
	fmt.Fprintf(&g.module, "%s = internal %s, align %d\n", p.name, definition, p.align)
	g.globals = append(g.globals, p)
}

func (g *generator) alloca(t fmt.Stringer, align int) string {
	name := g.newName("%a")
	fmt.Fprintf(&g.allocas, "  %s = alloca %s, align %d\n", name, t, align)
	return name
}

func (g *generator) local() { g.localOf(g.shape(3)) }

func (g *generator) localOf(s *shape) pointer {
	p := pointerTo(g.alloca(s, s.align), private, s)
	g.fill(p)
	g.pointers = append(g.pointers, p)
	return p
}

func (g *generator) fill(p pointer) {
	if p.shape.padded || g.chance(3) {
		g.line("call void @llvm.memset(%s, %s, i32 %d, i1 false)", p.aligned(), g.operand(i8), p.size)
	} else {
		g.line("store %s %s, %s, align %d", p.shape, g.initializer(p.shape), p, p.align)
	}
}

func (p pointer) aligned() string { return fmt.Sprintf("%s align %d %s", p.space, p.align, p.name) }

// register passes values through an array of their own type, which may have an odd width.
func (g *generator) register() {
	t, n := g.integerType(), 1+g.upTo(2)
	slots := &shape{isArray: true, members: slices.Repeat([]*shape{{number: t}}, n)}
	name := g.alloca(slots, 16)
	at := func(index value) string { return g.named("getelementptr %s, ptr %s, i32 0, %s", slots, name, index) }
	for i := range n {
		g.line("store %s, ptr %s, align 1", g.operand(t), at(i32.splat(i)))
	}
	g.line("store %s, ptr %s, align 1", g.operand(t), at(g.index(n)))
	g.keep(g.define(t, "load %s, ptr %s, align 1", t, at(g.index(n))))
}

func (g *generator) record() {
	p := pointerTo(g.named("call ptr @record(%s)", g.resize(g.index(Records), 32)), buffer, recordType())
	g.pointers = append(g.pointers, p)
}

// find returns a pointer in scope that suits. If there is none at all, it makes a variable first.
func (g *generator) find(suits func(pointer) bool) (pointer, bool) {
	if len(g.pointers) == 0 {
		g.local()
	}
	found := slices.DeleteFunc(slices.Clone(g.pointers), func(p pointer) bool { return !suits(p) })
	if len(found) == 0 {
		return pointer{}, false
	}
	return recent(g, found), true
}

func anyPointer(pointer) bool { return true }

func writable(p pointer) bool { return !p.readOnly }

// member steps into a variable by its type.
func (g *generator) member() {
	if p, ok := g.find(func(p pointer) bool { return p.shape != nil && p.shape.members != nil }); ok {
		g.pointers = append(g.pointers, g.descend(p))
	}
}

// indexInto returns a value below n, which may come straight from the memory that it is to index.
func (g *generator) indexInto(p pointer, n int) value {
	index := g.index(n)
	if p.readOnly || p.size < 4 || p.align < 4 || !g.chance(3) {
		return index
	}
	g.line("store %s, %s, align 4", g.resize(index, 32), p)
	return g.loadFrom(p, i32)
}

func (g *generator) descend(p pointer) pointer {
	s, indices := p.shape, []value{i32.splat(0)}
	for s.members != nil && (len(indices) == 1 || !g.chance(4)) {
		i := g.upTo(len(s.members) - 1)
		if s.isArray {
			indices = append(indices, g.indexInto(p, len(s.members)))
		} else {
			indices = append(indices, i32.splat(i))
		}
		s = s.members[i]
	}
	inner := pointerTo(g.named("getelementptr inbounds %s, %s, %s", p.shape, p, joined(indices)), p.space, s)
	inner.readOnly = p.readOnly
	return inner
}

// byteOffset steps into a variable without regard to its type.
func (g *generator) byteOffset() {
	p, _ := g.find(anyPointer)
	stride := min(p.align, pick(g, 1, 2, 4, 4, 8))
	steps := 1 + g.upTo(p.size/stride-1)
	element, index := number{bits: 8 * stride}, g.indexInto(p, steps)
	if g.chance(2) {
		element, index = i8, g.binary("mul", index, index.t.splat(stride))
	}
	p.name = g.named("getelementptr %s, %s, %s", element, p, index)
	p.size, p.align, p.shape = p.size-(steps-1)*stride, stride, nil
	g.pointers = append(g.pointers, p)
}

// access returns a pointer at or inside p, and a type to load or store there.
func (g *generator) access(p pointer) (pointer, number) {
	for typed := !g.chance(3); typed && p.shape != nil; p = g.descend(p) {
		if p.shape.members == nil {
			return p, p.shape.number
		}
	}
	for range 8 {
		t := number{bits: pick(g, 8, 16, 32, 32, 64, alignUp(pick(g, g.widths...), 8))}
		t.float = (t.bits == 32 || t.bits == 64) && g.chance(5)
		if g.vectors && t.bits <= 64 && t.bits&(t.bits-1) == 0 && g.chance(3) {
			t.lanes = 2 + g.upTo(2)
		}
		size := t.totalBits() / 8
		if size <= p.size && (g.misaligned || min(t.bits/8, 4) <= p.align) {
			return p, t
		}
	}
	return p, i8
}

func (g *generator) loadFrom(p pointer, t number) value {
	v := g.define(t, "load %s, %s, align %d", t, p, p.align)
	if t.float {
		v = g.define(t.withBits(t.bits), "bitcast %s to %s", v, t.withBits(t.bits))
	}
	return v
}

func (g *generator) load() {
	p, _ := g.find(anyPointer)
	g.keep(g.loadFrom(g.access(p)))
}

func (g *generator) store() {
	p, ok := g.find(writable)
	if !ok {
		return
	}
	p, t := g.access(p)
	v := g.operand(t.withBits(t.bits))
	if t.float {
		v = g.define(t, "bitcast %s to %s", v, t)
	}
	g.line("store %s, %s, align %d", v, p, p.align)
}

// reportMemory reports the first bytes behind p.
func (g *generator) reportMemory(p pointer) {
	unit := min(p.align, 4)
	for offset := 0; offset+unit <= min(p.size, 48); offset += unit {
		at := pointer{name: g.named("getelementptr i8, %s, i32 %d", p, offset), space: p.space, align: unit}
		g.report(g.loadFrom(at, number{bits: 8 * unit}))
	}
}

// either describes a pointer that is a or b.
func either(name string, a, b pointer) pointer {
	p := pointer{name: name, space: a.space, size: min(a.size, b.size), align: min(a.align, b.align), readOnly: a.readOnly || b.readOnly}
	if a.shape == b.shape {
		p.shape = a.shape
	}
	return p
}

func (g *generator) partner(a pointer) pointer {
	b, _ := g.find(func(p pointer) bool { return p.space == a.space })
	return b
}

func (g *generator) selectPointer() {
	a, _ := g.find(anyPointer)
	b := g.partner(a)
	g.pointers = append(g.pointers, either(g.named("select %s, %s, %s", g.condition(), a, b), a, b))
}

// wholeCopy moves an aggregate as one value.
func (g *generator) wholeCopy() {
	from, ok := g.find(func(p pointer) bool { return p.shape != nil && !p.shape.padded })
	if !ok {
		return
	}
	s := from.shape
	whole := g.named("load %s, %s, align %d", s, from, from.align)
	if i := g.upTo(max(len(s.members)-1, 0)); s.members != nil && g.chance(2) {
		whole = g.named("insertvalue %s %s, %s %s, %d", s, whole, s.members[i], g.initializer(s.members[i]), i)
	}
	to := pointerTo(g.alloca(s, s.align), private, s)
	g.line("store %s %s, %s, align %d", s, whole, to, to.align)
	g.pointers = append(g.pointers, to)
}

func (g *generator) memoryIntrinsic() {
	to, ok := g.find(writable)
	if !ok {
		return
	}
	from, _ := g.find(anyPointer)
	grain := pick(g, 1, 1, 2, 4)
	most := min(to.size, from.size) / grain
	length := i32.splat(pick(g, most, g.upTo(most)) * grain)
	if g.chance(2) {
		count := g.index(most + 1)
		length = g.binary("mul", count, count.t.splat(grain))
	}
	switch {
	case g.chance(3):
		g.line("call void @llvm.memset(%s, %s, %s, i1 false)", to.aligned(), g.operand(i8), length)
	case to.space != from.space: // they cannot overlap
		g.line("call void @llvm.memcpy(%s, %s, %s, i1 false)", to.aligned(), from.aligned(), length)
	default:
		g.line("call void @llvm.memmove(%s, %s, %s, i1 false)", to.aligned(), from.aligned(), length)
	}
	g.reportMemory(to)
}
