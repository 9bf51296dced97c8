package link

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file copies metadata. Equal nodes must merge, and a node's identity depends on its children, so those go first.
// A distinct node merges with nothing: it is made empty and filled later, which also breaks most cycles.

// nodeCopy is how far one source node has got.
type nodeCopy struct {
	copied        *ir.Metadata
	entered, done bool
}

// metadata returns the destination's form of md. Nodes that are not distinct merge with their equals.
func (c *copier) metadata(md *ir.Metadata) *ir.Metadata {
	if md == nil {
		return nil
	}
	c.copyBottomUp(md)
	for len(c.unfilled) > 0 {
		from := c.unfilled[0]
		c.unfilled = c.unfilled[1:]
		for _, child := range children(nil, from) {
			c.copyBottomUp(child)
		}
		c.fill(c.nodes[from.ID].copied, from)
	}
	return c.nodes[md.ID].copied
}

func children(list []*ir.Metadata, md *ir.Metadata) []*ir.Metadata {
	list = append(list, md.Operands...)
	for _, field := range md.Fields {
		list = append(list, field.Node)
	}
	return list
}

// copyBottomUp copies each node after its children, with a stack of its own since chains can be long.
func (c *copier) copyBottomUp(root *ir.Metadata) {
	if root == nil || c.nodes[root.ID].done {
		return
	}
	type visit struct {
		md      *ir.Metadata
		leaving bool
	}
	var scratch []*ir.Metadata
	for stack := []visit{{md: root}}; len(stack) > 0; {
		top := worklist.Pop(&stack)
		switch md, state := top.md, &c.nodes[top.md.ID]; {
		case state.done:
		case top.leaving:
			state.copied, state.done = c.finishNode(md, state.copied), true
		case md.Distinct:
			state.copied = c.dst.NewMetadata(md.Kind)
			state.done = true
			c.unfilled = append(c.unfilled, md)
		case !state.entered:
			state.entered = true
			stack = append(stack, visit{md, true})
			scratch = children(scratch[:0], md)
			for _, child := range scratch {
				if child != nil {
					stack = append(stack, visit{md: child})
				}
			}
		case state.copied == nil:
			// It is on a cycle, so it is needed before its content is known, and merges with nothing.
			state.copied = c.dst.NewMetadata(md.Kind)
		}
	}
}

// finishNode copies md, whose children all have their copies. reserved is the node to fill, if there is one already.
func (c *copier) finishNode(md, reserved *ir.Metadata) *ir.Metadata {
	switch {
	case reserved != nil:
		c.fill(reserved, md)
		return reserved
	case md.Kind == ir.MetadataString:
		return c.dst.StringMetadata(md.Text)
	case md.Kind == ir.MetadataValue:
		if md.Value == nil || c.Value(md.Value) == nil {
			return nil
		}
		return c.dst.ValueMetadata(c.Value(md.Value))
	}
	var content ir.Metadata
	c.fill(&content, md)
	if md.Kind == ir.MetadataTuple {
		tuple := c.dst.Tuple(content.Operands...)
		tuple.Pos = cmp.Or(tuple.Pos, content.Pos)
		return tuple
	}
	key := contentKey(&content)
	if c.special[key] == nil {
		c.special[key] = c.dst.NewMetadata(md.Kind)
		c.fill(c.special[key], md)
	}
	return c.special[key]
}

// fill gives a node the contents of a source node, whose children all have their copies.
func (c *copier) fill(to, from *ir.Metadata) {
	copyOf := func(md *ir.Metadata) *ir.Metadata {
		if md == nil {
			return nil
		}
		return c.nodes[md.ID].copied
	}
	to.Distinct, to.Text, to.Pos = from.Distinct, from.Text, c.src.place(from.Pos)
	to.Operands, to.Fields = slices.Clone(from.Operands), slices.Clone(from.Fields)
	for i, operand := range to.Operands {
		to.Operands[i] = copyOf(operand)
	}
	for i, field := range to.Fields {
		to.Fields[i].Node = copyOf(field.Node)
	}
}

// contentKey identifies a specialized node by its contents, so that equal ones merge.
func contentKey(md *ir.Metadata) string {
	key := append(make([]byte, 0, 256), md.Text...)
	for _, field := range md.Fields {
		key = append(append(append(append(key, 0), field.Name...), 0), field.Literal...)
		if field.Node != nil {
			key = binary.AppendUvarint(append(key, 1), uint64(field.Node.ID))
		}
	}
	return string(key)
}

// A namedList is named metadata of the destination.
type namedList struct {
	*ir.NamedMetadata
	has map[*ir.Metadata]bool
}

// namedMetadata appends the source's lists to those of the destination, leaving out the nodes that those have.
func (c *copier) namedMetadata() {
	for _, from := range c.src.NamedMetadata {
		list := c.named[from.Name]
		if list == nil {
			list = &namedList{&ir.NamedMetadata{Name: from.Name, Pos: c.src.place(from.Pos)}, map[*ir.Metadata]bool{}}
			c.named[from.Name] = list
			c.dst.NamedMetadata = append(c.dst.NamedMetadata, list.NamedMetadata)
		}
		if from.Name == flagsName {
			c.mergeFlags(from.Operands)
			continue
		}
		var added []*ir.Metadata
		for _, operand := range from.Operands {
			if md := c.metadata(operand); !list.has[md] {
				added = append(added, md)
			}
		}
		for _, md := range added {
			list.has[md] = true
		}
		list.Operands = append(list.Operands, added...)
		if from.Name == "dx.valver" && len(list.Operands) > 1 { // DXC refuses more than one
			list.Operands = []*ir.Metadata{slices.MaxFunc(list.Operands, compareVersions)}
		}
	}
}

func compareVersions(a, b *ir.Metadata) int {
	parts := func(md *ir.Metadata) []int64 {
		major, _ := md.At(0).AsInt()
		minor, _ := md.At(1).AsInt()
		return []int64{major, minor}
	}
	return slices.Compare(parts(a), parts(b))
}
