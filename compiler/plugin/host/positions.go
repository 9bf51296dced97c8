package host

import (
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/protocol"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A plugin gets and returns the module as text, which has no source positions. This file carries them across, so that
// later messages still point into the user's input.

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

// A positionCopier copies positions from a module to the one that a pass made of it.
type positionCopier struct {
	from listing
	to   *ir.Module
	// shift is how far the old sources move, to come after the pass's output.
	shift ir.Pos
}

// copyPositions gives m the positions of whatever it has from the listed module. The rest of m keeps pointing
// into the pass's output. It returns what must be added to an old position to make it one of m.
func (l listing) copyPositions(m *ir.Module, origins []int) (shift ir.Pos) {
	c := positionCopier{from: l, to: m}
	for _, source := range l.module.Sources {
		if int64(len(m.Sources[0].Text))+int64(source.Base)+int64(len(source.Text)) >= math.MaxInt32 {
			ir.Fail(0, "the input and the outputs of plugin passes come to more than the limit of 2 GiB")
		}
		c.shift = m.AddSource(source.Name, source.Text).Base - source.Base
	}
	m.Name = l.module.Name
	for _, g := range m.Globals {
		if old := l.module.Symbol(g.Name); old != nil {
			c.set(&g.Pos, old.Pos)
		}
	}
	for _, f := range m.Functions {
		c.function(f, origins)
	}
	c.metadata()
	return c.shift
}

func (c positionCopier) set(pos *ir.Pos, old ir.Pos) {
	*pos = old
	if old != 0 {
		*pos += c.shift
	}
}

// function follows the origins that the pass gave, which name a line of the listing for each line of its output.
func (c positionCopier) function(f *ir.Function, origins []int) {
	old := c.from.module.Function(f.Name)
	if old != nil {
		c.set(&f.Pos, old.Pos)
		for i := range min(len(f.Params), len(old.Params)) {
			c.set(&f.Params[i].Pos, old.Params[i].Pos)
		}
	}
	switch {
	case origins != nil:
		for v := range f.Instructions() {
			if origin := at(c.from.lines, at(origins, c.to.Locate(v.Pos).Line-1)); origin != nil {
				c.set(&v.Pos, origin.Pos)
			}
		}
	case old != nil:
		c.commonEnds(slices.Collect(f.Instructions()), slices.Collect(old.Instructions()))
	}
	for b := range f.Blocks() {
		b.Label().Pos = b.First().Pos
	}
}

// commonEnds serves a pass that gave no origins: it pairs instructions from both ends while their kinds agree.
func (c positionCopier) commonEnds(code, old []*ir.Value) {
	for range 2 {
		for len(code) > 0 && len(old) > 0 && code[0].Op == old[0].Op {
			c.set(&code[0].Pos, old[0].Pos)
			code, old = code[1:], old[1:]
		}
		slices.Reverse(code)
		slices.Reverse(old)
	}
}

// metadata pairs the nodes that the same path from a named list leads to.
func (c positionCopier) metadata() {
	type pair struct{ nodes, old []*ir.Metadata }
	var work []pair
	for _, old := range c.from.module.NamedMetadata {
		if i := slices.IndexFunc(c.to.NamedMetadata, func(n *ir.NamedMetadata) bool { return n.Name == old.Name }); i >= 0 {
			c.set(&c.to.NamedMetadata[i].Pos, old.Pos)
			work = append(work, pair{c.to.NamedMetadata[i].Operands, old.Operands})
		}
	}
	seen := make([]bool, c.to.NumMetadataIDs())
	for len(work) > 0 {
		next := work[0]
		work = work[1:]
		for i, node := range next.nodes {
			old := at(next.old, i)
			if node != nil && old != nil && node.Kind == old.Kind && node.Len() == old.Len() && !seen[node.ID] {
				seen[node.ID] = true
				c.set(&node.Pos, old.Pos)
				work = append(work, pair{node.Operands, old.Operands})
			}
		}
	}
}
