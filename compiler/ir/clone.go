package ir

import (
	"maps"
	"slices"
)

// Clone returns a copy of m that can be changed without affecting m. Positions mean the same in both.
func (m *Module) Clone() *Module {
	c := &cloner{nodes: make([]*Metadata, m.NumMetadataIDs())}
	c.Copier = Copier{To: NewModule(m.Name), Values: map[*Value]*Value{}, Type: c.typ, Node: c.node, Pos: func(pos Pos) Pos { return pos }}
	c.To.SourceFilename = m.SourceFilename
	c.To.Triple = m.Triple
	c.To.TypedPointers = m.TypedPointers
	c.To.Sources = slices.Clone(m.Sources)
	c.To.Comdats = slices.Clone(m.Comdats)
	c.To.layout = m.layout
	c.To.suffixes = maps.Clone(m.suffixes)
	c.copyTypes(m)

	for _, g := range m.Globals {
		c.Values[&g.Value] = &c.To.NewGlobal(g.Name, c.typ(g.Elem), g.Type.AddrSpace).Value
	}
	for _, f := range m.Functions {
		c.Values[&f.Value] = &c.To.NewFunction(f.Name, c.typ(f.Elem)).Value
	}
	for _, g := range m.Symbols() {
		twin := c.Values[&g.Value].Global()
		twin.Op = g.Op // it may be an alias
		c.Properties(twin, g)
		c.Attachments(&twin.Value, &g.Value)
		if g.Op == OpFunction {
			c.Body(twin.Function(), g.Function())
		} else if !g.IsDeclaration() {
			twin.SetInitializer(c.Value(g.Initializer()))
		}
	}
	for _, named := range m.NamedMetadata {
		c.To.NamedMetadata = append(c.To.NamedMetadata, &NamedMetadata{named.Name, named.Pos, mapped(named.Operands, c.node)})
	}
	c.fillNodes()
	return c.To
}

// A cloner is a Copier that keeps every type and node as it is.
type cloner struct {
	Copier
	nodes    []*Metadata // by the original's ID
	unfilled []*Metadata // copies that still refer to the original's nodes
}

// copyTypes gives each type its original's ID. Every module starts with the same few, so c.To has those.
func (c *cloner) copyTypes(m *Module) {
	for _, t := range m.Types[len(c.To.Types):] {
		twin := *t
		twin.typeCaches = typeCaches{}
		c.To.addType(twin)
	}
	for _, t := range c.To.Types {
		t.Elem = c.typ(t.Elem)
		t.Fields = mapped(t.Fields, c.typ)
	}
	for key, t := range m.simpleTypes {
		key.elem = c.typ(key.elem)
		c.To.simpleTypes[key] = c.typ(t)
	}
	for key, t := range m.listTypes {
		c.To.listTypes[key] = c.typ(t)
	}
	for name, t := range m.namedStructs {
		c.To.namedStructs[name] = c.typ(t)
	}
}

func (c *cloner) typ(t *Type) *Type {
	if t == nil {
		return nil
	}
	return c.To.Types[t.ID]
}

// node returns the copy of md. Nodes form cycles and long chains, so their contents wait for fillNodes.
func (c *cloner) node(md *Metadata) *Metadata {
	switch {
	case md == nil:
		return nil
	case md.Kind == MetadataString:
		return c.To.StringMetadata(md.Text)
	case md.Value != nil:
		return c.To.ValueMetadata(c.Value(md.Value))
	case c.nodes[md.ID] == nil:
		twin := c.To.NewMetadata(md.Kind)
		*twin = Metadata{Kind: md.Kind, Distinct: md.Distinct, ID: twin.ID, Pos: md.Pos, Text: md.Text, Operands: md.Operands, Fields: md.Fields}
		c.nodes[md.ID] = twin
		c.unfilled = append(c.unfilled, twin)
	}
	return c.nodes[md.ID]
}

func (c *cloner) fillNodes() {
	for i := 0; i < len(c.unfilled); i++ {
		md := c.unfilled[i]
		md.Operands = mapped(md.Operands, c.node)
		md.Fields = mapped(md.Fields, func(f Field) Field { return Field{f.Name, f.Literal, c.node(f.Node)} })
	}
}
