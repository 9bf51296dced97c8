package resource

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An annotator describes the contents of constant and structured buffers for reflection, as DXC does: by a struct
// with no padding, and an annotation that gives each of its fields a name and an offset.
//
// It says only what the IR knows. Integers there have no sign, a bool is an integer, a matrix is an array of vectors,
// and the members of a struct have no names.
type annotator struct {
	m         *ir.Module
	annotated map[*ir.Type]bool
	plain     map[*ir.Type]*ir.Type // for each struct in a constant buffer, the one that describes it
	nodes     []*ir.Metadata
}

// A variable is a member that has a name.
type variable struct {
	name string
	memory.Field
}

// store leaves the annotations for dxil-embed, and removes the names that they were made from.
func (a *annotator) store() {
	a.m.SetNamed(dxil.PendingAnnotationsName, append(a.m.Named(dxil.PendingAnnotationsName), a.nodes...)...)
	a.m.SetNamed(memberNames)
}

// constantBuffer returns the struct that describes a constant buffer, or nil if it holds what HLSL has no type for.
func (a *annotator) constantBuffer(r *dxil.Resource, handle *ir.Type) *ir.Type {
	contents := handle.Fields[0]
	name := cmp.Or(r.Name, "cbuffer")
	var variables []variable
	if names := namesOfMembers(r.Name, handle); names != nil {
		for i, member := range Members(contents) {
			if text, isKept := names[i].AsString(); isKept {
				variables = append(variables, variable{text, member})
			}
		}
	} else {
		// A ConstantBuffer<T> has one variable, which is named as the buffer is.
		variables = []variable{{name, memory.Field{Type: contents}}}
	}
	return a.newStruct(name, int(r.Size), variables)
}

// newStruct declares and annotates a struct with these variables. It returns nil if one of them has no HLSL type.
func (a *annotator) newStruct(name string, size int, variables []variable) *ir.Type {
	var fields []*ir.Type
	for i := range variables {
		t := a.withoutPadding(variables[i].Type)
		if t == nil {
			return nil
		}
		variables[i].Type = t
		fields = append(fields, t)
	}
	if fields == nil {
		return nil
	}
	t := a.m.NewNamedStruct(name)
	t.SetBody(false, fields...)
	a.annotate(t, size, variables)
	return t
}

// withoutPadding gives the type that HLSL declares for a member of a constant buffer, or nil.
func (a *annotator) withoutPadding(t *ir.Type) *ir.Type {
	if componentOf(t) != dxil.InvalidComponent && t.Kind != ir.KindArray {
		return t
	}
	if element, count := paddedArray(t); count > 0 {
		element = a.withoutPadding(element)
		if element == nil {
			return nil
		}
		return a.m.ArrayType(count, element)
	}
	if _, known := a.plain[t]; !known {
		name, size := t.Name, t.Size()
		if IsLayout(t) {
			name = t.Fields[0].Name
			size = t.Ints[0]
		}
		// Direct3D's reflection takes this prefix off again.
		name = "hostlayout.struct." + cmp.Or(strings.TrimPrefix(name, "__cblayout_"), "anon")
		a.plain[t] = a.newStruct(name, size, numbered(Members(t)))
	}
	return a.plain[t]
}

// paddedArray returns the element and length of an array in a constant buffer, or a length of 0 for anything else.
// Each element starts a row of 16 bytes, but what follows the array may share the last one's row. So Clang writes
// float[3] as <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>.
func paddedArray(t *ir.Type) (element *ir.Type, count int) {
	switch {
	case t.Kind == ir.KindArray:
		return unpadded(t.Elem), t.Len
	case t.Kind == ir.KindStruct && t.Name == "" && len(t.Fields) == 2:
		leading, last := t.Fields[0], t.Fields[1]
		if leading.Kind == ir.KindArray && unpadded(leading.Elem) == last {
			return last, leading.Len + 1
		}
	}
	return nil, 0
}

// unpadded returns T for <{ T, padding }>, and any other type as it is.
func unpadded(t *ir.Type) *ir.Type {
	if t.Kind == ir.KindStruct && t.Name == "" && len(t.Fields) == 2 && memory.IsPadding(t.Fields[1]) {
		return t.Fields[0]
	}
	return t
}

// structuredBuffer annotates a structured buffer's struct, whose one field is the element. Reflection takes the
// offsets in an element from HLSL's packing, so an element with any other layout gets no annotation.
func (a *annotator) structuredBuffer(t *ir.Type) {
	element := t.Fields[0]
	if isDescribable(element) && (element.IsVector() || IsPacked(element)) {
		a.annotateElement(t, []variable{{"h", memory.Field{Type: element}}})
	}
}

func (a *annotator) annotateElement(t *ir.Type, variables []variable) {
	if a.annotated[t] {
		return
	}
	for _, v := range variables {
		if inner, _ := memory.ArrayElements(v.Type); inner.Kind == ir.KindStruct {
			a.annotateElement(inner, numbered(Members(inner)))
		}
	}
	size, _ := PackedLayout(t)
	a.annotate(t, size, variables)
}

// isDescribable reports whether t is made of HLSL's scalars, in structs that have names.
func isDescribable(t *ir.Type) bool {
	t, _ = memory.ArrayElements(t)
	for _, field := range t.Fields {
		if !isDescribable(field) {
			return false
		}
	}
	return componentOf(t) != dxil.InvalidComponent || t.Kind == ir.KindStruct && t.Name != "" && len(t.Fields) > 0
}

func (a *annotator) annotate(t *ir.Type, size int, variables []variable) {
	m := a.m
	operands := []*ir.Metadata{m.IntMetadata(size)}
	for _, v := range variables {
		tags := []*ir.Metadata{m.IntMetadata(dxil.FieldName), m.StringMetadata(v.name), m.IntMetadata(dxil.FieldOffset), m.IntMetadata(v.Offset)}
		if component := componentOf(v.Type); component != dxil.InvalidComponent {
			tags = append(tags, m.IntMetadata(dxil.FieldComponent), m.IntMetadata(int(component)))
		}
		operands = append(operands, m.Tuple(tags...))
	}
	a.annotated[t] = true
	a.nodes = append(a.nodes, m.Tuple(m.ValueMetadata(m.Undef(t)), m.Tuple(operands...)))
}

// numbered names members by their places.
func numbered(members []memory.Field) []variable {
	variables := make([]variable, len(members))
	for i, member := range members {
		variables[i] = variable{fmt.Sprint("field", i), member}
	}
	return variables
}

// componentOf returns the type of the numbers in a scalar, a vector or an array of those.
func componentOf(t *ir.Type) dxil.ComponentType {
	element, _ := memory.ArrayElements(t)
	return dxil.ComponentOf(element.Scalar(), true)
}
