package ir

import "slices"

// A Copier copies code from one module into another, as [Module.Clone] and the linker do.
// Its user decides what becomes of globals, types, metadata and positions.
type Copier struct {
	To *Module
	// Values holds the copies made so far. The user enters those of the globals, before copying what names them.
	Values map[*Value]*Value

	// These give the counterpart in To. Type and Node must give nil for nil.
	Type func(*Type) *Type
	Node func(*Metadata) *Metadata
	Pos  func(Pos) Pos

	attrs map[*Attrs]*Attrs
}

// Value returns the copy of v, and makes it if v is a constant or a metadata operand.
// It gives nil for a global that has no copy, and for a constant that holds one.
func (c *Copier) Value(v *Value) *Value {
	if v.Op == OpMetadata {
		md := c.Node(v.Metadata())
		if md == nil {
			md = c.To.Tuple()
		}
		return c.To.MetadataOperand(md)
	}
	if c.Values[v] == nil && v.IsConstant() && v.Global() == nil {
		c.Values[v] = c.constant(v, c.Type(v.Type))
	}
	return c.Values[v]
}

func (c *Copier) constant(v *Value, t *Type) *Value {
	switch v.Op {
	case OpInt:
		if t.Bits > 64 {
			return c.To.BigInt(t, v.BigInt())
		}
		return c.To.Int(t, v.Int())
	case OpFloat:
		return c.float(v, t)
	case OpZero:
		return c.To.Zero(t)
	case OpUndef:
		return c.To.Undef(t)
	case OpPoison:
		return c.To.Poison(t)
	case OpBytes:
		return c.To.Bytes(v.Bytes())
	}
	operands := make([]*Value, v.NumOperands())
	for i, operand := range v.Operands() {
		operands[i] = c.Value(operand)
		if operands[i] == nil {
			return nil
		}
	}
	if v.Op == OpAggregate {
		return c.To.Aggregate(t, operands...)
	}
	return c.To.ConstantExpr(c.fill(c.To.NewInstruction(v.Op, t, operands...), v))
}

// float keeps the spelling that the constant was read with.
func (c *Copier) float(v *Value, t *Type) *Value {
	twin := c.To.FloatBits(t, v.Bits)
	notation := &v.Module().floats
	if spelling, ok := notation.spellings[v]; ok {
		c.To.floats.remember(twin, spelling)
	}
	c.To.floats.llvm23 = c.To.floats.llvm23 || notation.llvm23
	return twin
}

// fill gives twin what v has besides its operands and metadata, and returns twin.
func (c *Copier) fill(twin, v *Value) *Value {
	twin.copyFields(v)
	twin.Type = c.Type(v.Type)
	twin.Elem = c.Type(v.Elem)
	twin.Pos = c.Pos(v.Pos)
	twin.SetAttrs(c.attrList(v.Attrs()))
	twin.SetAtomic(v.Atomic())
	twin.SetCallingConv(v.CallingConv())
	if v.Bundles() != nil {
		twin.SetBundles(v.Bundles())
	}
	return twin
}

// Properties gives a global another's linkage, keywords, alignment and attributes. It keeps its name and type.
func (c *Copier) Properties(to, from *Global) {
	address := to.Value
	*to = *from
	to.Value = address
	to.Pos = c.Pos(from.Pos)
	to.SetAlign(from.Align())
	to.SetCallingConv(from.CallingConv())
	to.SetAttrs(c.attrList(from.Attrs()))
}

// Body copies a function's blocks into a declaration with the same parameters.
func (c *Copier) Body(to, from *Function) {
	// An operand may be defined further on, so every value is made before any is linked.
	for i, param := range from.Params {
		c.Values[param] = c.fill(to.Params[i], param)
	}
	for b := range from.Blocks() {
		block := to.NewBlock("")
		c.Values[b.Label()] = c.fill(block.Label(), b.Label())
		for v := range b.Instructions() {
			c.Values[v] = c.fill(c.To.newValue(v.Op, nil, v.NumOperands()), v)
			block.Append(c.Values[v])
		}
	}
	for v := range from.Instructions() {
		twin := c.Values[v]
		for _, operand := range v.Operands() {
			twin.AppendOperand(c.Value(operand))
		}
		twin.SetLocation(c.Node(v.Location()))
		c.Attachments(twin, v)
	}
}

// Attachments gives a value copies of another's metadata.
func (c *Copier) Attachments(to, from *Value) {
	to.SetAttachments(mapped(from.Attachments(), func(a Attachment) Attachment { return Attachment{a.Kind, c.Node(a.Node)} }))
}

// attrList copies each list once, since many calls share one.
func (c *Copier) attrList(attrs *Attrs) *Attrs {
	copySet := func(set AttrSet) AttrSet {
		return mapped(set, func(a Attr) Attr { return Attr{a.Key, a.Value, c.Type(a.Type), a.Quoted} })
	}
	if c.attrs == nil {
		c.attrs = map[*Attrs]*Attrs{}
	}
	if attrs != nil && c.attrs[attrs] == nil {
		c.attrs[attrs] = &Attrs{copySet(attrs.Function), copySet(attrs.Result), mapped(attrs.Params, copySet)}
	}
	return c.attrs[attrs]
}

// mapped returns a new list of what change makes of each item.
func mapped[T any](list []T, change func(T) T) []T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = change(item)
	}
	return list
}
