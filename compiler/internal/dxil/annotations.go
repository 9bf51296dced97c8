package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// This file reads and writes !dx.typeAnnotations, which keeps what HLSL knows of structs and functions and LLVM's
// types do not: the names of fields, their offsets in a constant buffer, the shapes of matrices.
//
//	!dx.typeAnnotations = !{!0}
//	!0 = !{i32 0, %Light undef, !1}           ; 0 starts a list of structs
//	!1 = !{i32 12, !2}                        ; the size, and a node for each field
//	!2 = !{i32 6, !"color", i32 3, i32 0}     ; tags and values: the name, the offset

// AnnotationsName is the name of the metadata.
const AnnotationsName = "dx.typeAnnotations"

// PendingAnnotationsName lists annotations that are meant for the STAT part alone, each as a pair of a subject and its
// node. dxil-op-lower writes it, and dxil-embed takes it out of the module.
const PendingAnnotationsName = "dxplay.annotations"

// DeclaredPrefix starts the name of a buffer's struct whose annotation has the types that the HLSL declares.
const DeclaredPrefix = "hostlayout."

// What a node of !dx.typeAnnotations lists, by its first operand.
const (
	AnnotatesStructs   = 0
	AnnotatesFunctions = 1
)

// Tags of a field's annotation. Those up to LastFieldTag that have no name here hold an integer.
const (
	FieldMatrix    = 2 // rows, columns, and 1 for row-major or 2 for column-major
	FieldOffset    = 3
	FieldSemantic  = 4
	FieldName      = 6
	FieldComponent = 7
	FieldUsed      = 9 // the code reads this variable of a constant buffer
	FieldResource  = 10
	FieldBitFields = 11
	LastFieldTag   = 13
)

// An Annotation describes its Subject: a function, or a struct, for which an undef of its type stands.
type Annotation struct {
	Subject *ir.Value
	Node    *ir.Metadata
}

// Annotations are the two lists of !dx.typeAnnotations.
type Annotations struct{ Structs, Functions []Annotation }

// LoadAnnotations reads a module's annotations. It skips what is malformed, which is the validator's to report.
func LoadAnnotations(m *ir.Module) Annotations {
	var all Annotations
	for _, list := range m.Named(AnnotationsName) {
		into := &all.Structs
		if tag, _ := list.At(0).AsInt(); tag == AnnotatesFunctions {
			into = &all.Functions
		}
		for i := 1; i+1 < list.Len(); i += 2 {
			if subject := list.At(i).AsValue(); subject != nil {
				*into = append(*into, Annotation{subject, list.At(i + 1)})
			}
		}
	}
	return all
}

// Store writes the annotations in place of the module's.
func (a Annotations) Store(m *ir.Module) {
	var lists []*ir.Metadata
	for tag, list := range [...][]Annotation{AnnotatesStructs: a.Structs, AnnotatesFunctions: a.Functions} {
		operands := []*ir.Metadata{m.IntMetadata(tag)}
		for _, item := range list {
			operands = append(operands, m.ValueMetadata(item.Subject), item.Node)
		}
		if len(list) > 0 {
			lists = append(lists, m.Tuple(operands...))
		}
	}
	m.SetNamed(AnnotationsName, lists...)
}

// FieldTag returns the value of a tag in a field's annotation, or nil.
func FieldTag(field *ir.Metadata, tag int64) *ir.Metadata {
	for i := 0; i < field.Len(); i += 2 {
		if found, _ := field.At(i).AsInt(); found == tag {
			return field.At(i + 1)
		}
	}
	return nil
}
