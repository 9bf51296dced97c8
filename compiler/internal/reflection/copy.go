package reflection

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A copier copies annotations into a module, where it finds their structs and functions by name. Its methods give
// nil for one that has the name but another type, since the annotation would then be wrong.
type copier struct {
	to       *ir.Module
	declares bool // a function that the module lacks is added
	types    map[*ir.Type]*ir.Type
	nodes    map[*ir.Metadata]*ir.Metadata
}

func newCopier(to *ir.Module) *copier {
	return &copier{to: to, types: map[*ir.Type]*ir.Type{}, nodes: map[*ir.Metadata]*ir.Metadata{}}
}

// annotations copies those that still fit, and names the subjects that have changed. A function that is gone is
// dropped silently.
func (c *copier) annotations(from dxil.Annotations) (copied dxil.Annotations, mismatched []string) {
	copyList := func(list []dxil.Annotation) (copies []dxil.Annotation) {
		for _, item := range list {
			subject := c.value(item.Subject)
			node, ok := c.metadata(item.Node)
			switch {
			case subject != nil && ok:
				copies = append(copies, dxil.Annotation{Subject: subject, Node: node})
			case item.Subject.Op != ir.OpFunction:
				mismatched = append(mismatched, item.Subject.Type.String())
			case c.to.Function(item.Subject.Name) != nil:
				mismatched = append(mismatched, "@"+item.Subject.Name)
			}
		}
		return copies
	}
	copied = dxil.Annotations{Structs: copyList(from.Structs), Functions: copyList(from.Functions)}
	return copied, mismatched
}

// counters copies !dx.counters, DXC's statistics of the code.
func (c *copier) counters(from *ir.Module) {
	if nodes := from.Named(countersName); len(nodes) > 0 {
		if copied, _ := c.metadata(nodes[0]); copied != nil {
			c.to.SetNamed(countersName, copied)
		}
	}
}

func (c *copier) metadata(md *ir.Metadata) (copied *ir.Metadata, ok bool) {
	if md == nil {
		return nil, true
	}
	if _, seen := c.nodes[md]; !seen {
		c.nodes[md] = nil // so that a cycle fails
		c.nodes[md] = c.node(md)
	}
	return c.nodes[md], c.nodes[md] != nil
}

func (c *copier) node(md *ir.Metadata) *ir.Metadata {
	switch md.Kind {
	case ir.MetadataString:
		return c.to.StringMetadata(md.Text)
	case ir.MetadataValue:
		if v := c.value(md.Value); v != nil {
			return c.to.ValueMetadata(v)
		}
	case ir.MetadataTuple:
		operands := make([]*ir.Metadata, md.Len())
		for i, operand := range md.Operands {
			copied, ok := c.metadata(operand)
			if !ok {
				return nil
			}
			operands[i] = copied
		}
		return c.to.Tuple(operands...)
	}
	return nil
}

func (c *copier) value(v *ir.Value) *ir.Value {
	if v == nil || c.typ(v.Type) == nil {
		return nil
	}
	t := c.typ(v.Type)
	switch v.Op {
	case ir.OpUndef:
		return c.to.Undef(t)
	case ir.OpZero:
		return c.to.Zero(t)
	case ir.OpInt:
		return c.to.Int(t, v.Int())
	case ir.OpAggregate:
		var elements []*ir.Value
		for _, element := range v.Operands() {
			elements = append(elements, c.value(element))
		}
		if !slices.Contains(elements, nil) {
			return c.to.Aggregate(t, elements...)
		}
	case ir.OpFunction:
		return c.function(v.Name, c.typ(v.Elem))
	}
	return nil
}

func (c *copier) function(name string, signature *ir.Type) *ir.Value {
	f := c.to.Function(name)
	if f == nil && c.declares && signature != nil {
		f = c.to.NewFunction(name, signature)
	}
	if f == nil || f.Elem != signature {
		return nil
	}
	return &f.Value
}

func (c *copier) typ(t *ir.Type) *ir.Type {
	if _, seen := c.types[t]; seen {
		return c.types[t]
	}
	if t.Kind == ir.KindStruct && t.Name != "" {
		c.types[t] = c.namedStruct(t)
	} else {
		c.types[t] = c.unnamedType(t)
	}
	return c.types[t]
}

func (c *copier) fields(t *ir.Type) (fields []*ir.Type, ok bool) {
	for _, field := range t.Fields {
		fields = append(fields, c.typ(field))
	}
	return fields, !slices.Contains(fields, nil)
}

func (c *copier) namedStruct(t *ir.Type) *ir.Type {
	counterpart := c.to.NamedStruct(t.Name)
	isNew := counterpart == nil
	if isNew {
		counterpart = c.to.NewNamedStruct(t.Name)
	}
	c.types[t] = counterpart // for a field that points back
	fields, ok := c.fields(t)
	if ok && isNew && !t.Opaque {
		counterpart.SetBody(t.Packed, fields...)
	}
	if !ok || counterpart.Packed != t.Packed || !slices.Equal(counterpart.Fields, fields) {
		return nil
	}
	return counterpart
}

func (c *copier) unnamedType(t *ir.Type) *ir.Type {
	if _, ok := c.fields(t); !ok || t.Elem != nil && c.typ(t.Elem) == nil {
		return nil
	}
	return c.to.RebuildType(t, c.typ)
}
