package link

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// A copier carries the parts of one module over to the destination. Its tables go by the source's IDs.
type copier struct {
	*linker
	src       unit
	types     typeMap
	constants []*ir.Value // globals too
	locals    []*ir.Value // of the function being copied
	blocks    []*ir.Block
	nodes     []nodeCopy
	unfilled  []*ir.Metadata // distinct source nodes whose copies are still empty
	attrLists map[*ir.Attrs]*ir.Attrs
}

func newCopier(l *linker, src unit) *copier {
	return &copier{
		linker: l, src: src, attrLists: map[*ir.Attrs]*ir.Attrs{},
		types:     typeMap{dst: l.dst, mapped: make([]*ir.Type, len(src.Types)), promised: map[*ir.Type]bool{}},
		constants: make([]*ir.Value, src.NumConstantIDs()), nodes: make([]nodeCopy, src.NumMetadataIDs()),
	}
}

// constant returns nil for a global that was left out, and for whatever holds one. Only metadata can name those.
func (c *copier) constant(v *ir.Value) *ir.Value {
	if c.constants[v.ID] == nil && v.Global() == nil {
		c.constants[v.ID] = c.newConstant(v, c.typ(v.Type))
	}
	return c.constants[v.ID]
}

func (c *copier) newConstant(v *ir.Value, t *ir.Type) *ir.Value {
	if v.Op <= ir.OpBytes {
		return c.dst.CopyConstant(t, v)
	}
	operands := make([]*ir.Value, v.NumOperands())
	for i, operand := range v.Operands() {
		operands[i] = c.constant(operand)
		if operands[i] == nil {
			return nil
		}
	}
	if v.Op == ir.OpAggregate {
		return c.dst.Aggregate(t, operands...)
	}
	return c.dst.ConstantExpr(c.operation(v, operands))
}

// operation returns a detached copy of an instruction or constant expression.
func (c *copier) operation(v *ir.Value, operands []*ir.Value) *ir.Value {
	copied := c.dst.NewInstruction(v.Op, c.typ(v.Type), operands...)
	copied.Name = v.Name
	copied.Flags = v.Flags
	copied.Elem = c.typ(v.Elem)
	copied.Pos = c.src.place(v.Pos)
	switch v.Op {
	case ir.OpICmp, ir.OpFCmp:
		copied.SetPredicate(v.Predicate())
	case ir.OpAtomicRMW:
		copied.SetAtomicOp(v.AtomicOp())
	case ir.OpDebugRecord:
		copied.SetRecordKind(v.RecordKind())
	case ir.OpCall:
		copied.SetAttrs(c.attrs(v.Attrs()))
		copied.SetCallingConv(v.CallingConv())
		if bundles := v.Bundles(); len(bundles) > 0 {
			copied.SetBundles(bundles)
		}
	}
	copied.SetAlign(v.Align())
	copied.SetAtomic(v.Atomic())
	return copied
}

// body makes all of a function's values first, since an operand may be defined further on.
func (c *copier) body(from, to *ir.Function) {
	c.locals = append(c.locals[:0], make([]*ir.Value, from.NumValueIDs())...)
	c.blocks = append(c.blocks[:0], make([]*ir.Block, from.NumBlockIDs())...)
	for i, param := range from.Params {
		c.locals[param.ID] = to.Params[i]
		to.Params[i].Name, to.Params[i].Pos = param.Name, c.src.place(param.Pos)
	}
	var unset []*ir.Value
	for b := range from.Blocks() {
		block := to.NewBlock(b.Label().Name)
		c.blocks[b.ID()], block.Label().Pos = block, c.src.place(b.Label().Pos)
		for v := range b.Instructions() {
			unset = append(unset[:0], make([]*ir.Value, v.NumOperands())...)
			c.locals[v.ID] = c.operation(v, unset)
			block.Append(c.locals[v.ID])
		}
	}
	for v := range from.Instructions() {
		copied := c.locals[v.ID]
		for i, operand := range v.Operands() {
			copied.SetOperand(i, c.value(operand))
		}
		copied.SetLocation(c.metadata(v.Location()))
		c.attachments(copied, v)
	}
}

func (c *copier) value(v *ir.Value) *ir.Value {
	switch {
	case v.IsLocal():
		return c.locals[v.ID]
	case v.Op == ir.OpLabel:
		return c.blocks[v.ID].Label()
	case v.Op != ir.OpMetadata:
		return c.constant(v)
	}
	md := c.metadata(v.Metadata())
	if md == nil {
		md = c.dst.Tuple()
	}
	return c.dst.MetadataOperand(md)
}

func (c *copier) attachments(to, from *ir.Value) {
	attachments := slices.Clone(from.Attachments())
	for i := range attachments {
		attachments[i].Node = c.metadata(attachments[i].Node)
	}
	to.SetAttachments(attachments)
}

func (c *copier) attrs(attrs *ir.Attrs) *ir.Attrs {
	if attrs == nil {
		return nil
	}
	if c.attrLists[attrs] == nil {
		copied := &ir.Attrs{Function: c.attrSet(attrs.Function), Result: c.attrSet(attrs.Result)}
		for _, set := range attrs.Params {
			copied.Params = append(copied.Params, c.attrSet(set))
		}
		c.attrLists[attrs] = copied
	}
	return c.attrLists[attrs]
}

func (c *copier) attrSet(set ir.AttrSet) ir.AttrSet {
	if slices.ContainsFunc(set, func(a ir.Attr) bool { return a.Type != nil }) {
		set = slices.Clone(set)
		for i := range set {
			set[i].Type = c.typ(set[i].Type)
		}
	}
	return set
}
