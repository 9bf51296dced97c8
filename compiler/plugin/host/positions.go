package host

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A listing is a module as a plugin gets it.
type listing struct {
	module *ir.Module
	text   string
	lines  []*ir.Value // the instruction that starts on each line, if any
}

func list(m *ir.Module) listing {
	l := listing{module: m}
	// The name would be printed as a comment that reading drops, and is a path that a plugin has no need of.
	name := m.Name
	m.Name = ""
	l.text = string(ir.Print(m, ir.PrintOptions{OnInstruction: func(line int, v *ir.Value) {
		l.lines = append(l.lines, make([]*ir.Value, line+1-len(l.lines))...)
		l.lines[line] = v
	}}))
	m.Name = name
	return l
}

// matches reports whether text is the listing, or what merely reading and printing it gives, which can reorder comments.
func (l listing) matches(text string) bool {
	if text == l.text {
		return true
	}
	m, err := ir.Parse("", l.text)
	return err == nil && m.String() == text
}

// at returns item i of a list that a plugin wrote or indexed, or the zero value.
func at[T any](items []T, i int) (item T) {
	if i >= 0 && i < len(items) {
		item = items[i]
	}
	return item
}

// locate returns the place in the user's input that a notice is about.
func (l listing) locate(notice protocol.Notice) ir.Pos {
	if g := l.module.Symbol(notice.Symbol); g != nil {
		return g.Pos
	}
	if v := at(l.lines, notice.Line); v != nil {
		return v.Pos
	}
	return 0
}

// An inheritance moves positions from a module to the one that a pass made of it.
type inheritance struct {
	from listing
	to   *ir.Module
	// shift is how far the old sources move, to come after the pass's output.
	shift ir.Pos
}

// bequeath gives m the positions of whatever it has from the listed module. The rest of m keeps pointing
// into the pass's output. It returns what must be added to an old position to make it one of m.
func (l listing) bequeath(m *ir.Module, origins []int) (shift ir.Pos) {
	h := inheritance{from: l, to: m}
	for _, source := range l.module.Sources {
		if int64(len(m.Sources[0].Text))+int64(source.Base)+int64(len(source.Text)) >= math.MaxInt32 {
			ir.Fail(0, "the input and the outputs of plugin passes come to more than the limit of 2 GiB")
		}
		h.shift = m.AddSource(source.Name, source.Text).Base - source.Base
	}
	m.Name = l.module.Name
	for _, g := range m.Globals {
		if old := l.module.Symbol(g.Name); old != nil {
			h.move(&g.Pos, old.Pos)
		}
	}
	for _, f := range m.Functions {
		h.function(f, origins)
	}
	h.metadata()
	return h.shift
}

func (h inheritance) move(pos *ir.Pos, old ir.Pos) {
	if *pos = old; old != 0 {
		*pos += h.shift
	}
}

func (h inheritance) function(f *ir.Function, origins []int) {
	old := h.from.module.Function(f.Name)
	if old != nil {
		h.move(&f.Pos, old.Pos)
		for i := range min(len(f.Params), len(old.Params)) {
			h.move(&f.Params[i].Pos, old.Params[i].Pos)
		}
	}
	switch {
	case origins != nil:
		for v := range f.Instructions() {
			if origin := at(h.from.lines, at(origins, h.to.Locate(v.Pos).Line-1)); origin != nil {
				h.move(&v.Pos, origin.Pos)
			}
		}
	case old != nil:
		h.commonEnds(slices.Collect(f.Instructions()), slices.Collect(old.Instructions()))
	}
	for b := range f.Blocks() {
		b.Label().Pos = b.First().Pos
	}
}

// commonEnds serves a pass that gave no origins: it pairs instructions from both ends while their kinds agree.
func (h inheritance) commonEnds(code, old []*ir.Value) {
	for range 2 {
		for len(code) > 0 && len(old) > 0 && code[0].Op == old[0].Op {
			h.move(&code[0].Pos, old[0].Pos)
			code, old = code[1:], old[1:]
		}
		slices.Reverse(code)
		slices.Reverse(old)
	}
}

// metadata pairs the nodes that the same path from a named list leads to.
func (h inheritance) metadata() {
	type pair struct{ nodes, old []*ir.Metadata }
	var work []pair
	for _, old := range h.from.module.NamedMetadata {
		if i := slices.IndexFunc(h.to.NamedMetadata, func(n *ir.NamedMetadata) bool { return n.Name == old.Name }); i >= 0 {
			h.move(&h.to.NamedMetadata[i].Pos, old.Pos)
			work = append(work, pair{h.to.NamedMetadata[i].Operands, old.Operands})
		}
	}
	seen := make([]bool, h.to.NumMetadataIDs())
	for ; len(work) > 0; work = work[1:] {
		for i, node := range work[0].nodes {
			if old := at(work[0].old, i); node != nil && old != nil && node.Kind == old.Kind && node.Len() == old.Len() && !seen[node.ID] {
				seen[node.ID] = true
				h.move(&node.Pos, old.Pos)
				work = append(work, pair{node.Operands, old.Operands})
			}
		}
	}
}
