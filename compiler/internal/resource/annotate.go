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
// Without !dxplay.declarations it says only what the IR knows. Integers there have no sign, a bool is an integer, a matrix is an array of vectors,
// and the members of a struct have no names.
type annotator struct {
	m         *ir.Module
	names     keptNames
	declared  map[string]*ir.Metadata
	annotated map[*ir.Type]bool
	plain     map[described]*ir.Type // for each struct in a buffer, the one that describes it
	nodes     []*ir.Metadata
}

// A variable is a member that has a name.
type variable struct {
	name string
	memory.Field
	declared *ir.Metadata // its type in HLSL, if that is known
}

// A described identifies a struct: by its declaration and its kind of buffer, or else by its type.
type described struct {
	t        *ir.Type
	declared *ir.Metadata
	prefix   string
}

// These start the names of the structs that describe those in a constant buffer and in a structured buffer, whose
// offsets differ. Direct3D's reflection takes either off again.
const (
	constantPrefix   = "hostlayout.struct."
	structuredPrefix = "dx.alignment.legacy.struct."
)

// store leaves the annotations for dxil-embed, and removes the names that they were made from.
func (a *annotator) store() {
	a.m.SetNamed(dxil.PendingAnnotationsName, append(a.m.Named(dxil.PendingAnnotationsName), a.nodes...)...)
	a.m.SetNamed(memberNames)
	a.m.SetNamed(declarationsName)
}

// constantBuffer returns the struct that describes a constant buffer, or nil if it holds what HLSL has no type for.
func (a *annotator) constantBuffer(r *dxil.Resource, handle *ir.Type) *ir.Type {
	contents := handle.Fields[0]
	name := cmp.Or(r.Name, "cbuffer")
	declared := a.declared[r.Name]
	// A ConstantBuffer<T> has one variable, which is named as the buffer is.
	variables := []variable{{name, memory.Field{Type: contents}, declared}}
	if nameIn(declared) == "" {
		variables = declaredMembers(contents, declared, constantPrefix)
	}
	if variables != nil {
		return a.newStruct(dxil.DeclaredPrefix+name, int(r.Size), variables, constantPrefix)
	}
	names := a.names.of(r.Name, handle)
	if names == nil {
		return a.newStruct(name, int(r.Size), []variable{{name: name, Field: memory.Field{Type: contents}}}, constantPrefix)
	}
	for i, member := range Members(contents) {
		if text, isKept := names[i].AsString(); isKept {
			variables = append(variables, variable{name: text, Field: member})
		}
	}
	return a.newStruct(name, int(r.Size), variables, constantPrefix)
}

// newStruct declares and annotates a struct with these variables. It returns nil if one of them has no HLSL type.
// prefix is for the structs within it.
func (a *annotator) newStruct(name string, size int, variables []variable, prefix string) *ir.Type {
	var fields []*ir.Type
	for i, v := range variables {
		t := a.withoutPadding(v.Type, v.declared, prefix)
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

// withoutPadding gives the type that HLSL declares for a member of a buffer, or nil.
func (a *annotator) withoutPadding(t *ir.Type, declared *ir.Metadata, prefix string) *ir.Type {
	if componentOf(t) != dxil.InvalidComponent && t.Kind != ir.KindArray {
		return t
	}
	if element, count := paddedArray(t); count > 0 {
		if (element.IsInt() || element.IsFloat()) && count == declaredWidth(declared) {
			return a.m.VectorType(count, element) // repackBuffers has made an array of it
		}
		element = a.withoutPadding(element, declared, prefix)
		if element == nil {
			return nil
		}
		if _, isMatrix := declaredMatrix(declared); isMatrix && count == 1 && element.IsVector() {
			return element // reflection would take it for an array of one matrix
		}
		return a.m.ArrayType(count, element)
	}
	key := described{t: t}
	if declared.Len() > 0 {
		key = described{declared: declared, prefix: prefix}
	}
	if _, known := a.plain[key]; !known {
		a.plain[key] = nil // for a base that is declared as its own
		name, size := t.Name, t.Size()
		if IsLayout(t) {
			name = t.Fields[0].Name
			size = t.Ints[0]
		}
		variables := declaredMembers(t, declared, prefix)
		if variables == nil {
			variables = numbered(Members(t))
		}
		name = cmp.Or(nameIn(declared), strings.TrimPrefix(name, "__cblayout_"), "anon")
		a.plain[key] = a.newStruct(prefix+name, size, variables, prefix)
	}
	return a.plain[key]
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

// structuredBuffer annotates a structured buffer's struct, whose one field is the element.
func (a *annotator) structuredBuffer(t *ir.Type) {
	if element := t.Fields[0]; isDescribableElement(element) {
		a.annotateElement(t, []variable{{name: "h", Field: memory.Field{Type: element}}})
	}
}

// declaredBuffer returns a struct of its own for a structured buffer whose element is declared, or else nil.
func (a *annotator) declaredBuffer(r *dxil.Resource, element *ir.Type) *ir.Type {
	declared := a.declared[r.Name]
	if declared == nil || !isDescribableElement(element) {
		return nil
	}
	return a.newStruct(dxil.DeclaredPrefix+r.Name, int(r.Stride), []variable{{"h", memory.Field{Type: element}, declared}}, structuredPrefix)
}

// isDescribableElement also asks for HLSL's packing, from which reflection takes the offsets in an element.
func isDescribableElement(t *ir.Type) bool { return isDescribable(t) && (t.IsVector() || IsPacked(t)) }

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
			tags = append(tags, m.IntMetadata(dxil.FieldComponent), m.IntMetadata(int(declaredComponent(component, v.declared))))
		}
		if shape, ok := declaredMatrix(v.declared); ok {
			tags = append(tags, m.IntMetadata(dxil.FieldMatrix), shape.annotation(m))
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
		variables[i] = variable{name: fmt.Sprint("field", i), Field: member}
	}
	return variables
}

// componentOf returns the type of the numbers in a scalar, a vector or an array of those.
func componentOf(t *ir.Type) dxil.ComponentType {
	element, _ := memory.ArrayElements(t)
	return dxil.ComponentOf(element.Scalar(), true)
}
