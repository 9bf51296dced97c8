package ir

import (
	"maps"
	"slices"
)

// Clone returns a copy of m that can be changed without affecting m. Positions mean the same in both.
func (m *Module) Clone() *Module {
	c := cloner{to: NewModule(m.Name), values: map[*Value]*Value{}, nodes: make([]*Metadata, m.NumMetadataIDs()), attrs: map[*Attrs]*Attrs{}}
	c.to.SourceFilename = m.SourceFilename
	c.to.Triple = m.Triple
	c.to.TypedPointers = m.TypedPointers
	c.to.Sources = slices.Clone(m.Sources)
	c.to.Comdats = slices.Clone(m.Comdats)
	c.to.layout = m.layout
	c.to.suffixes = maps.Clone(m.suffixes)
	c.copyTypes(m)

	// An operand may be defined further on, so every value is made before any is linked.
	var originals []*Value
	for _, g := range m.Globals {
		c.copyGlobal(c.to.NewGlobal(g.Name, c.typ(g.Elem), g.Type.AddrSpace), g)
		originals = append(originals, &g.Value)
	}
	for _, f := range m.Functions {
		c.copyFunction(f)
		originals = append(originals, &f.Value)
		originals = slices.AppendSeq(originals, f.Instructions())
	}
	for _, v := range originals {
		c.link(v)
	}
	for _, named := range m.NamedMetadata {
		c.to.NamedMetadata = append(c.to.NamedMetadata, &NamedMetadata{named.Name, named.Pos, mapped(named.Operands, c.node)})
	}
	c.fillNodes()
	return c.to
}

// A cloner maps the parts of one module to their copies in another.
type cloner struct {
	to       *Module
	values   map[*Value]*Value
	attrs    map[*Attrs]*Attrs
	nodes    []*Metadata // by the original's ID
	unfilled []*Metadata // copies that still refer to the original's nodes
}

func mapped[T any](list []T, change func(T) T) []T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = change(item)
	}
	return list
}

// copyTypes gives each type its original's ID. Every module starts with the same few, so c.to has those.
func (c *cloner) copyTypes(m *Module) {
	for _, t := range m.Types[len(c.to.Types):] {
		twin := *t
		twin.typeCaches = typeCaches{}
		c.to.addType(twin)
	}
	for _, t := range c.to.Types {
		t.Elem = c.typ(t.Elem)
		t.Fields = mapped(t.Fields, c.typ)
	}
	for key, t := range m.simpleTypes {
		key.elem = c.typ(key.elem)
		c.to.simpleTypes[key] = c.typ(t)
	}
	for key, t := range m.listTypes {
		c.to.listTypes[key] = c.typ(t)
	}
	for name, t := range m.namedStructs {
		c.to.namedStructs[name] = c.typ(t)
	}
}

func (c *cloner) typ(t *Type) *Type {
	if t == nil {
		return nil
	}
	return c.to.Types[t.ID]
}

// copyProperties gives twin what v has besides its operands and metadata.
func (c *cloner) copyProperties(twin, v *Value) *Value {
	twin.copyFields(v)
	twin.Type = c.typ(v.Type)
	twin.Elem = c.typ(v.Elem)
	twin.SetAttrs(c.attrList(v.Attrs()))
	twin.SetAtomic(v.Atomic())
	twin.SetCallingConv(v.CallingConv())
	if v.Bundles() != nil {
		twin.SetBundles(v.Bundles())
	}
	c.values[v] = twin
	return twin
}

func (c *cloner) copyGlobal(twin, g *Global) {
	address := twin.Value
	*twin = *g
	twin.Value = address
	c.copyProperties(&twin.Value, &g.Value)
}

func (c *cloner) copyFunction(f *Function) {
	twin := c.to.NewFunction(f.Name, c.typ(f.Elem))
	c.copyGlobal(&twin.Global, &f.Global)
	for i, param := range f.Params {
		c.copyProperties(twin.Params[i], param)
	}
	for b := range f.Blocks() {
		block := twin.NewBlock("")
		c.copyProperties(block.Label(), b.Label())
		for v := range b.Instructions() {
			block.Append(c.copyProperties(c.to.NewInstruction(v.Op, nil), v))
		}
	}
}

// link gives the copy of v its operands and metadata.
func (c *cloner) link(v *Value) {
	twin := c.values[v]
	for _, operand := range v.Operands() {
		twin.AppendOperand(c.value(operand))
	}
	twin.SetLocation(c.node(v.Location()))
	twin.SetAttachments(mapped(v.Attachments(), func(a Attachment) Attachment { return Attachment{a.Kind, c.node(a.Node)} }))
}

// value returns the copy of v. Only constants and metadata operands have none yet.
func (c *cloner) value(v *Value) *Value {
	if v != nil && c.values[v] == nil {
		c.values[v] = c.constant(v)
	}
	return c.values[v]
}

func (c *cloner) constant(v *Value) *Value {
	if v.Op == OpMetadata {
		return c.to.MetadataOperand(c.node(v.Metadata()))
	}
	if v.Op <= OpBytes {
		return c.to.CopyConstant(c.typ(v.Type), v)
	}
	var operands []*Value
	for _, operand := range v.Operands() {
		operands = append(operands, c.value(operand))
	}
	if v.Op == OpAggregate {
		return c.to.Aggregate(c.typ(v.Type), operands...)
	}
	return c.to.ConstantExpr(c.copyProperties(c.to.NewInstruction(v.Op, nil, operands...), v))
}

func (c *cloner) attrList(attrs *Attrs) *Attrs {
	copySet := func(set AttrSet) AttrSet {
		return mapped(set, func(a Attr) Attr { return Attr{a.Key, a.Value, c.typ(a.Type), a.Quoted} })
	}
	if attrs != nil && c.attrs[attrs] == nil {
		c.attrs[attrs] = &Attrs{copySet(attrs.Function), copySet(attrs.Result), mapped(attrs.Params, copySet)}
	}
	return c.attrs[attrs]
}

// node returns the copy of md. Nodes form cycles and long chains, so their contents wait for fillNodes.
func (c *cloner) node(md *Metadata) *Metadata {
	switch {
	case md == nil:
		return nil
	case md.Kind == MetadataString:
		return c.to.StringMetadata(md.Text)
	case md.Value != nil:
		return c.to.ValueMetadata(c.value(md.Value))
	case c.nodes[md.ID] == nil:
		twin := c.to.NewMetadata(md.Kind)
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
