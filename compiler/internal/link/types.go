package link

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// maxTypeDepth is how far two types are compared. Beyond it they count as different.
const maxTypeDepth = 1024

// A typeMap carries types from one module to another. Two named structs become one if they have the same fields,
// and either the same name or the same place in the type of a symbol that both modules have.
type typeMap struct {
	dst           *ir.Module
	mapped        []*ir.Type        // by source ID
	speculative   []*ir.Type        // source structs that the comparison in progress has mapped
	pendingBodies []*ir.Type        // source structs whose counterpart has yet to get their fields
	promised      map[*ir.Type]bool // opaque structs of the destination that a source struct will give a body
}

func isNamed(t *ir.Type) bool { return t != nil && t.Kind == ir.KindStruct && t.Name != "" }

// matchTypes pairs the source's named structs with the destination's: first by the symbols that both have, and then
// by name, where "T.1" may match "T".
func (c *copier) matchTypes(symbols []*symbol) {
	for _, s := range symbols {
		if s.existing != nil {
			c.types.match(s.Elem, s.existing.Elem)
		}
	}
	// All at once, so that one struct of this module never merges with another of it.
	for _, t := range c.src.Types {
		if isNamed(t) && !c.types.match(t, c.dst.NamedStruct(t.Name)) {
			if stem, ok := strings.CutSuffix(strings.TrimRight(t.Name, "0123456789"), "."); ok && c.src.NamedStruct(stem) == nil {
				c.types.match(t, c.dst.NamedStruct(stem))
			}
		}
	}
}

// match maps the structs in from to those in to, if the two types are alike throughout.
func (m *typeMap) match(from, to *ir.Type) bool {
	waiting := len(m.pendingBodies)
	m.speculative = m.speculative[:0]
	if to != nil && m.isomorphic(from, to, 0) {
		return true
	}
	for _, t := range m.pendingBodies[waiting:] {
		delete(m.promised, m.mapped[t.ID])
	}
	for _, t := range m.speculative {
		m.mapped[t.ID] = nil
	}
	m.pendingBodies = m.pendingBodies[:waiting]
	return false
}

// isomorphic compares two types. It maps named structs as it meets them, which ends cycles, and match undoes that if
// the comparison fails.
func (m *typeMap) isomorphic(from, to *ir.Type, depth int) bool {
	if from.Kind != to.Kind || isNamed(from) != isNamed(to) || depth > maxTypeDepth {
		return false
	}
	if isNamed(from) {
		if known := m.mapped[from.ID]; known != nil || m.promised[to] && !from.Opaque {
			return known == to
		}
		m.mapped[from.ID] = to
		m.speculative = append(m.speculative, from)
		if to.Opaque && !from.Opaque {
			m.promised[to] = true
			m.pendingBodies = append(m.pendingBodies, from)
		}
		if to.Opaque || from.Opaque {
			return true
		}
	} else if from.Name != to.Name {
		return false
	}
	isomorphic := func(a, b *ir.Type) bool { return m.isomorphic(a, b, depth+1) }
	return from.Bits == to.Bits && from.Len == to.Len && from.AddrSpace == to.AddrSpace && from.Packed == to.Packed &&
		from.Variadic == to.Variadic && slices.Equal(from.Ints, to.Ints) &&
		(to.Elem == nil || isomorphic(from.Elem, to.Elem)) && slices.EqualFunc(from.Fields, to.Fields, isomorphic)
}

// typ returns the destination's form of a type, or nil for nil.
func (c *copier) typ(t *ir.Type) *ir.Type {
	m := &c.types
	result := m.shallow(t)
	for len(m.pendingBodies) > 0 {
		from := m.pendingBodies[0]
		m.pendingBodies = m.pendingBodies[1:]
		m.mapped[from.ID].SetBody(from.Packed, m.list(from.Fields)...)
	}
	return result
}

// shallow leaves the fields of a named struct for later, since they may lead back to it.
func (m *typeMap) shallow(t *ir.Type) *ir.Type {
	if t == nil {
		return nil
	}
	if m.mapped[t.ID] == nil {
		m.mapped[t.ID] = m.build(t)
	}
	return m.mapped[t.ID]
}

func (m *typeMap) list(types []*ir.Type) []*ir.Type {
	mapped := make([]*ir.Type, len(types))
	for i, t := range types {
		mapped[i] = m.shallow(t)
	}
	return mapped
}

func (m *typeMap) build(t *ir.Type) *ir.Type {
	if !isNamed(t) {
		return m.dst.RebuildType(t, m.shallow)
	}
	if !t.Opaque {
		m.pendingBodies = append(m.pendingBodies, t)
	}
	return m.dst.NewNamedStruct(t.Name)
}
