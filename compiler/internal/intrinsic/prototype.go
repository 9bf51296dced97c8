package intrinsic

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/resource"
	"github.com/dxplay/dxplay/compiler/ir"
)

// overloads says which types may stand for T in a prototype. It is 0 where the prototype has no T.
type overloads uint8

// Each includes the vectors of its scalars.
const (
	floats overloads = 1 << iota
	ints
	others

	numbers = floats | ints
	anyType = numbers | others
)

func (o overloads) include(t *ir.Type) bool {
	switch {
	case t.Scalar().IsFloat():
		return o&floats != 0
	case t.Scalar().IsInt():
		return o&ints != 0
	}
	return o&others != 0
}

// matches reports whether the intrinsic may be declared with a function type.
//
// A prototype reads "result(type name name, type name)", as those of DXIL's operations do. Where LLVM's versions
// differ, it lists each form, with " | " between them. See fits for the types.
func (r *Row) matches(function *ir.Type) bool {
	if r.prototype == unchecked {
		return true
	}
	types := append([]*ir.Type{function.Elem}, function.Fields...)
	for form := range strings.SplitSeq(r.prototype, " | ") {
		wanted := typeNames(form)
		if len(wanted) != len(types) || function.Variadic {
			continue
		}
		var overload *ir.Type
		if i := slices.Index(wanted, "T"); i >= 0 {
			overload = types[i]
		}
		if (overload == nil || r.overloads.include(overload)) && allFit(wanted, types, overload) {
			return true
		}
	}
	return false
}

// typeNames lists the type of the result, and then that of each parameter.
func typeNames(form string) []string {
	result, groups, _ := strings.Cut(strings.TrimSuffix(form, ")"), "(")
	types := []string{result}
	for group := range strings.SplitSeq(groups, ", ") {
		typ, names, _ := strings.Cut(group, " ")
		for range strings.FieldsSeq(names) {
			types = append(types, typ)
		}
	}
	return types
}

func allFit(wanted []string, types []*ir.Type, overload *ir.Type) bool {
	return slices.EqualFunc(wanted, types, func(name string, t *ir.Type) bool { return fits(name, t, overload) })
}

// fits reports whether t is a type that a prototype means by this name. Any name not listed here is spelled as in IR.
func fits(name string, t, overload *ir.Type) bool {
	m := t.Module()
	switch name {
	case "T":
		return t == overload
	case "T.element":
		return t == overload.Scalar()
	case "T.i1": // with as many lanes as T has, like the next two
		return t == overload.WithScalar(m.I1)
	case "T.i32":
		return t == overload.WithScalar(m.I32)
	case "T.ints":
		return t.Scalar().IsInt() && t.Len == overload.Len
	case "ints":
		return ints.include(t)
	case "floats":
		return floats.include(t)
	case "numbers":
		return numbers.include(t)
	case "aggregate":
		return t.IsAggregate()
	case "ptr": // in any address space
		return t.IsPointer()
	case "handle":
		return resource.IsHandle(t)
	case "row": // of a constant buffer: a struct of 128 bits, whose fields have one type
		return t.Kind == ir.KindStruct && len(slices.Compact(slices.Clone(t.Fields))) == 1 && t.Fields[0].Bits*len(t.Fields) == 128
	case "any":
		return true
	}
	if strings.HasPrefix(name, "{") {
		return t.Kind == ir.KindStruct && allFit(strings.Split(strings.Trim(name, "{}"), ", "), t.Fields, overload)
	}
	return t.String() == name
}
