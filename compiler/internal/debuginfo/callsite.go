package debuginfo

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// A CallSite adapts the debug info of instructions that are copied in place of a call.
type CallSite struct {
	m         *ir.Module
	at        *ir.Metadata // the call's location
	copyOf    func(local *ir.Value) *ir.Value
	locations map[*ir.Metadata]*ir.Metadata
}

// NewCallSite returns the site of a call. copyOf maps the callee's values to the caller's.
func NewCallSite(call *ir.Value, copyOf func(local *ir.Value) *ir.Value) CallSite {
	return CallSite{m: call.Module(), at: call.Location(), copyOf: copyOf}
}

// InPlace returns a site for copies that stay in their function, and so keep their locations.
func InPlace(m *ir.Module, copyOf func(local *ir.Value) *ir.Value) CallSite {
	return CallSite{m: m, copyOf: copyOf}
}

// Adopt makes a copied instruction's location and metadata operands belong to the caller.
func (s *CallSite) Adopt(v *ir.Value) {
	m := v.Module()
	if v.Location() != nil || v.Op != ir.OpAlloca && v.Op != ir.OpDebugRecord {
		v.SetLocation(s.inlined(v.Location()))
	}
	for i, operand := range v.Operands() {
		if operand.Op == ir.OpMetadata {
			v.SetOperand(i, m.MetadataOperand(s.adapted(operand.Metadata())))
		}
	}
}

// adapted maps the callee's values and locations in a metadata operand to the caller's.
func (s *CallSite) adapted(md *ir.Metadata) *ir.Metadata {
	m := s.m
	switch {
	case md.Value != nil && md.Value.IsLocal():
		return m.ValueMetadata(s.copyOf(md.Value))
	case md.Is("DILocation"):
		return s.inlined(md)
	case md.Is("DIArgList"):
		items := slices.Clone(md.Fields)
		for i, item := range items {
			if item.Node.AsValue() != nil {
				items[i].Node = s.adapted(item.Node)
			}
		}
		return newNode(m, md.Text, items...)
	}
	return md
}

// inlined returns a location whose chain of callers ends at the call.
// A call with no location, as in Clang's wrapper of an entry point, leaves locations as they are.
func (s *CallSite) inlined(location *ir.Metadata) *ir.Metadata {
	m, at := s.m, s.at
	if at == nil {
		return location
	}
	if s.locations == nil {
		// Distinct, so that two calls from one column stay two scopes.
		site := newNode(m, at.Text, at.Fields...)
		site.Distinct = true
		s.locations = map[*ir.Metadata]*ir.Metadata{nil: site}
	}
	if location == nil {
		return at
	}
	// Make a node for each link of the chain, and then join them. Recursion could overflow on a long chain.
	for outer := location; s.locations[outer] == nil; outer = outer.Field("inlinedAt").Node {
		s.locations[outer] = newNode(m, outer.Text)
	}
	for outer := location; outer != nil && s.locations[outer].Fields == nil; outer = outer.Field("inlinedAt").Node {
		c := s.locations[outer]
		c.Fields = slices.DeleteFunc(slices.Clone(outer.Fields), func(f ir.Field) bool { return f.Name == "inlinedAt" })
		c.Distinct = outer.Distinct
		c.Fields = append(c.Fields, ir.Field{Name: "inlinedAt", Node: s.locations[outer.Field("inlinedAt").Node]})
	}
	return s.locations[location]
}
