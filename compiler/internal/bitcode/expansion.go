package bitcode

import "github.com/dxplay/dxplay/compiler/ir"

// Bitcode refers by number to what text spells out each time, so a small file can stand for
// more text than any machine holds. One whose names, types and constants pass this is refused.
const maxExpansion = 64 << 20

// expansion estimates the size of a module's text.
type expansion struct {
	types, constants []int // by ID
	attrs            map[*ir.Attrs]int
	total            int
}

// expandsTooFar reports whether printing the module would give more than maxExpansion bytes.
func expandsTooFar(m *ir.Module, nodes []*ir.Metadata) bool {
	e := &expansion{types: make([]int, len(m.Types)), constants: make([]int, m.NumConstantIDs()), attrs: map[*ir.Attrs]int{}}
	for _, t := range m.Types {
		e.total += max(e.typ(t), e.fields(t))
	}
	for _, g := range m.Symbols() {
		e.total += e.definition(&g.Value) + len(g.Section)
		if g.Comdat != nil {
			e.total += len(g.Comdat.Name)
		}
	}
	for f := range m.Definitions() {
		for v := range f.Instructions() {
			e.total += e.definition(v)
		}
	}
	for _, md := range nodes {
		e.total += e.contents(md)
	}
	return e.total > maxExpansion
}

func (e *expansion) fields(t *ir.Type) (size int) {
	for _, field := range t.Fields {
		size += e.typ(field)
	}
	return size
}

func (e *expansion) typ(t *ir.Type) int {
	if t == nil {
		return 0
	}
	if e.types[t.ID] == 0 {
		size := 2 + len(t.Name) + len(t.Ints) + e.typ(t.Elem)
		if t.Kind != ir.KindStruct || t.Name == "" {
			size += e.fields(t)
		}
		e.types[t.ID] = min(size, maxExpansion)
	}
	return e.types[t.ID]
}

// definition estimates the text that defines an instruction, a global or a constant.
func (e *expansion) definition(v *ir.Value) int {
	size := e.typ(v.Type) + e.typ(v.Elem) + len(v.Bytes()) + len(v.Atomic().Scope) + e.attributes(v.Attrs())
	for _, operand := range v.Operands() {
		size += e.mention(operand)
	}
	for _, a := range v.Attachments() {
		size += len(a.Kind) + e.mentionOfMetadata(a.Node)
	}
	for _, bundle := range v.Bundles() {
		size += len(bundle.Tag)
	}
	return min(size, maxExpansion)
}

// mention estimates the text of an operand. A constant is spelled in full each time.
func (e *expansion) mention(v *ir.Value) int {
	switch {
	case v.Op == ir.OpMetadata:
		return e.mentionOfMetadata(v.Metadata())
	case !v.IsConstant() || v.Global() != nil:
		return e.typ(v.Type) + len(v.Name)
	case e.constants[v.ID] == 0:
		e.constants[v.ID] = e.definition(v)
	}
	return e.constants[v.ID]
}

func (e *expansion) attributes(attrs *ir.Attrs) int {
	size, known := e.attrs[attrs]
	if !known {
		for _, set := range attrs.Sets() {
			for _, a := range set {
				size += len(a.Key) + len(a.Value) + e.typ(a.Type)
			}
		}
		e.attrs[attrs] = size
	}
	return size
}

// mentionOfMetadata estimates the text of a reference to md. Values, strings, expressions and argument lists are
// spelled in place.
func (e *expansion) mentionOfMetadata(md *ir.Metadata) int {
	switch {
	case md == nil:
		return 0
	case md.Value != nil:
		return e.mention(md.Value)
	case md.Is("DIArgList") && e.total <= maxExpansion:
		return e.contents(md)
	}
	return len(md.Text) + len(md.Fields)
}

func (e *expansion) contents(md *ir.Metadata) (size int) {
	for _, operand := range md.Operands {
		size += e.mentionOfMetadata(operand)
	}
	for _, field := range md.Fields {
		size += e.mentionOfMetadata(field.Node)
	}
	return size
}
