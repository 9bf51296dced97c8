package reflection

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// checkAnnotations refuses what dxil.LoadAnnotations would skip, and an annotation that lacks a field.
func checkAnnotations(named *ir.NamedMetadata) {
	for _, list := range named.Operands {
		tag, ok := list.At(0).AsInt()
		if !ok || tag != dxil.AnnotatesStructs && tag != dxil.AnnotatesFunctions || list.Len()%2 == 0 {
			ir.Fail(named.Pos, "a node of !%s holds 0 or 1, and then pairs of a struct or function and its annotation", dxil.AnnotationsName)
		}
		for i := 1; i < list.Len(); i += 2 {
			switch subject, node := list.At(i).AsValue(), list.At(i+1); {
			case subject == nil || node.Len() == 0 || (tag == dxil.AnnotatesFunctions) != (subject.Op == ir.OpFunction):
				ir.Fail(list.Pos, "operand %d must be a struct or function, as the first operand says, and the next its annotation", i)
			case tag == dxil.AnnotatesStructs && node.Len() > 1 && node.Len() <= len(subject.Type.Fields):
				ir.Fail(node.Pos, "the annotation of %v must hold its size, and a node for each of its %d fields", subject.Type, len(subject.Type.Fields))
			}
		}
	}
}

// merge adds to a the annotations of the subjects that only others has.
func merge(a, others dxil.Annotations) dxil.Annotations {
	join := func(list, more []dxil.Annotation) []dxil.Annotation {
		has := map[*ir.Value]bool{}
		for _, item := range list {
			has[item.Subject] = true
		}
		return append(list, slices.DeleteFunc(more, func(item dxil.Annotation) bool { return has[item.Subject] })...)
	}
	return dxil.Annotations{Structs: join(a.Structs, others.Structs), Functions: join(a.Functions, others.Functions)}
}
