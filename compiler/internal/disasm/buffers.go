package disasm

import (
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file prints the header's "Buffer Definitions": the contents of constant and structured buffers, as HLSL.

const (
	offsetColumn = 53
	outerIndent  = 3
	indentStep   = 4

	// Structs can share their fields, so a small file could spell out without end.
	maxHeaderSize = 16 << 20
	maxIndent     = 64 * indentStep
)

var (
	hlslTypes = []string{
		dxil.I1: "bool", "int16_t", "uint16_t", "int", "uint", "int64_t", "uint64_t", "half", "float", "double", "snorm_half", "unorm_half",
		"snorm_float", "unorm_float", "snorm_double", "unorm_double", "int8_t_packed", "uint8_t_packed",
	}
	minPrecisionTypes = []string{
		dxil.I16: "min16i", dxil.U16: "min16ui", dxil.F16: "min16float", dxil.SNormF16: "snorm_min16f", dxil.UNormF16: "unorm_min16f",
	}
)

// layouts spells buffers' contents in HLSL, from the module's type annotations.
type layouts struct {
	*header
	annotations  map[*ir.Type]*ir.Metadata // a struct's size in a cbuffer, then a node for each field
	minPrecision bool
	packed       bool // offsets follow the data layout, not the annotations
}

// A member is a variable or a field.
type member struct {
	t          *ir.Type
	name       string
	annotation *ir.Metadata
	offset     int
	size       int // shown unless 0
}

func (h *header) bufferDefinitions(program *dxil.Program) {
	h.title("Buffer Definitions:")
	l := layouts{header: h, annotations: map[*ir.Type]*ir.Metadata{}, minPrecision: program.Flags&dxil.UseNativeLowPrecision == 0}
	for _, a := range dxil.LoadAnnotations(program.Module).Structs {
		l.annotations[a.Subject.Type] = a.Node
	}
	for _, r := range program.Bindings() {
		t := r.HLSLType()
		switch {
		case t == nil || t.Kind != ir.KindStruct:
		case r.Class == dxil.CBV:
			l.buffer("cbuffer", r, func() { l.constants(r, t, int(r.Size), fmt.Sprintf("[%d x i8] ", r.Size)) })
		case r.Kind == dxil.TBuffer:
			l.buffer("tbuffer", r, func() { l.constants(r, t, intOf(l.annotations[t].At(0)), "") })
		case r.Kind == dxil.StructuredBuffer && len(t.Fields) > 0:
			l.buffer("Resource bind info for", r, func() { l.element(t) })
		}
	}
}

func intOf(md *ir.Metadata) int {
	n, _ := md.AsInt()
	return int(n)
}

// isStruct leaves out matrices, which are structs only in the IR.
func isStruct(t *ir.Type) bool {
	return t.Kind == ir.KindStruct && !strings.HasPrefix(t.Name, "class.matrix.")
}

func (l *layouts) buffer(title string, r *dxil.Resource, contents func()) {
	l.line(" %s %s", title, r.Name)
	l.line(" {")
	l.gap()
	contents()
	l.line(" }")
	l.gap()
}

// constants prints a cbuffer or tbuffer. bytes stands in for its fields if it has no annotation.
func (l *layouts) constants(r *dxil.Resource, t *ir.Type, size int, bytes string) {
	l.packed = false
	if l.annotations[t] != nil {
		l.structure(member{t: t, name: r.Name, size: size}, outerIndent)
		return
	}
	l.line("   %s(type annotation not present)", bytes)
	l.gap()
}

// element prints the element of a structured buffer.
func (l *layouts) element(buffer *ir.Type) {
	element := member{t: buffer.Fields[0], name: "$Element", annotation: l.annotations[buffer].At(1), size: buffer.Size()}
	annotated := buffer
	l.packed = isStruct(element.t)
	if l.packed {
		annotated = element.t
	}
	if l.annotations[annotated] == nil {
		l.line("   [%d x i8] (type annotation not present)", element.size)
	} else if l.packed {
		l.structure(element, outerIndent)
	} else {
		l.field(element, outerIndent)
	}
	if !l.packed {
		l.gap()
	}
}

func (l *layouts) structure(s member, indent int) {
	if indent > maxIndent || len(l.text) > maxHeaderSize {
		return
	}
	l.line("%*sstruct %s", indent, "", s.t.Name)
	l.line("%*s{", indent, "")
	l.gap()
	if annotation := l.annotations[s.t]; annotation == nil {
		l.line("%*s/* empty struct */", indent+indentStep, "")
	} else {
		for i, t := range s.t.Fields {
			field := member{t: t, annotation: annotation.At(i + 1)}
			field.name, _ = dxil.FieldTag(field.annotation, dxil.FieldName).AsString()
			field.offset = s.offset + intOf(dxil.FieldTag(field.annotation, dxil.FieldOffset))
			if l.packed {
				field.offset = s.offset + s.t.Offset(i)
			}
			l.field(field, indent+indentStep)
		}
	}
	l.line("%*s", indent, "")
	l.placed("} "+s.name+";", s, indent)
	l.gap()
}

func (l *layouts) field(f member, indent int) {
	element := f.t
	count, levels := 1, 0 // of the arrays around the element
	for element.Kind == ir.KindArray {
		count *= element.Len
		levels++
		element = element.Elem
	}
	component := dxil.ComponentType(intOf(dxil.FieldTag(f.annotation, dxil.FieldComponent)))
	spelling := nameOf(hlslTypes, component, "unknown")
	if l.minPrecision {
		spelling = nameOf(minPrecisionTypes, component, spelling)
	}
	matrix := dxil.FieldTag(f.annotation, dxil.FieldMatrix)
	if matrix != nil {
		// A matrix may have become an array of its rows or columns.
		rows, columns := intOf(matrix.At(0)), intOf(matrix.At(1))
		major, vectors := "column_major", columns
		if intOf(matrix.At(2)) == 1 {
			major, vectors = "row_major", rows
		}
		spelling = fmt.Sprintf("%s %s%dx%d", major, spelling, rows, columns)
		count, levels = count/max(vectors, 1), levels-1
	} else if element.IsVector() {
		spelling += fmt.Sprint(element.Len)
	}
	if levels > 0 && count > 0 {
		f.name += fmt.Sprintf("[%d]", count)
	}
	if !isStruct(element) || matrix != nil {
		l.placed(spelling+" "+f.name+";", f, indent)
		return
	}
	if levels > 0 {
		f.name += ";" // DXC ends an array of structs with two
	}
	l.structure(member{t: element, name: f.name, offset: f.offset}, indent)
}

// placed prints a declaration with its offset in a column to the right.
func (l *layouts) placed(declaration string, m member, indent int) {
	size := when(m.size != 0, fmt.Sprintf(" Size: %5d", m.size))
	l.line("%*s%-*s; Offset:%5d%s", indent, "", max(offsetColumn-indent, 0), declaration, m.offset, size)
}
