package reflection

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// What the first operand of a node of !dx.typeAnnotations says it lists.
const (
	ofStructs   = 0
	ofFunctions = 1
)

// An annotation describes a function, or the struct of which subject is the undef.
type annotation struct {
	subject *ir.Value
	node    *ir.Metadata
}

type annotations struct{ structs, functions []annotation }

func annotationsOf(m *ir.Module) annotations {
	var all annotations
	for _, list := range m.Named(annotationsName) {
		into := &all.structs
		if tag, _ := list.At(0).AsInt(); tag == ofFunctions {
			into = &all.functions
		}
		for i := 1; i+1 < list.Len(); i += 2 {
			if subject := list.At(i).AsValue(); subject != nil {
				*into = append(*into, annotation{subject, list.At(i + 1)})
			}
		}
	}
	return all
}

// checkAnnotations refuses what annotationsOf would pass over, and an annotation that lacks a field.
func checkAnnotations(named *ir.NamedMetadata) {
	for _, list := range named.Operands {
		tag, ok := list.At(0).AsInt()
		if !ok || tag != ofStructs && tag != ofFunctions || list.Len()%2 == 0 {
			ir.Fail(named.Pos, "a node of !%s holds 0 or 1, and then pairs of a struct or function and its annotation", annotationsName)
		}
		for i := 1; i < list.Len(); i += 2 {
			switch subject, node := list.At(i).AsValue(), list.At(i+1); {
			case subject == nil || node.Len() == 0 || (tag == ofFunctions) != (subject.Op == ir.OpFunction):
				ir.Fail(list.Pos, "operand %d must be a struct or function, as the first operand says, and the next its annotation", i)
			case tag == ofStructs && node.Len() > 1 && node.Len() <= len(subject.Type.Fields):
				ir.Fail(node.Pos, "the annotation of %v must hold its size, and a node for each of its %d fields", subject.Type, len(subject.Type.Fields))
			}
		}
	}
}

// with adds the annotations of other subjects.
func (a annotations) with(others annotations) annotations {
	join := func(list, more []annotation) []annotation {
		has := map[*ir.Value]bool{}
		for _, item := range list {
			has[item.subject] = true
		}
		return append(list, slices.DeleteFunc(more, func(item annotation) bool { return has[item.subject] })...)
	}
	return annotations{join(a.structs, others.structs), join(a.functions, others.functions)}
}

func (a annotations) store(m *ir.Module) {
	var lists []*ir.Metadata
	for tag, list := range [...][]annotation{ofStructs: a.structs, ofFunctions: a.functions} {
		operands := []*ir.Metadata{m.IntMetadata(tag)}
		for _, item := range list {
			operands = append(operands, m.ValueMetadata(item.subject), item.node)
		}
		if len(list) > 0 {
			lists = append(lists, m.Tuple(operands...))
		}
	}
	m.SetNamed(annotationsName, lists...)
}
