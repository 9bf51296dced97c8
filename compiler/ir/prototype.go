package ir

import (
	"slices"
	"strings"
)

// Matches reports whether a function type fits a prototype, such as "T(T value, i32 row column)".
//
// A prototype gives the result's type, and then the parameters' names, grouped by type. Several forms may be
// listed, with " | " between them. A type is spelled as in IR, or is one of these:
//
//	T                       the same type wherever it stands, which must fit overloads
//	T.scalar, T.element     T's scalar; for the second, T must be a vector
//	T.i1, T.i32, T.ints     such integers, with as many lanes as T has
//	ints, floats, numbers   a scalar or vector of them
//	int                     a scalar integer of any width
//	ptr, handle, aggregate  any pointer; any target type; any struct or array
//	row                     a struct of 128 bits whose fields have one type
//	any                     any type
func (t *Type) Matches(prototype, overloads string) bool {
	types := append([]*Type{t.Elem}, t.Fields...)
	for form := range strings.SplitSeq(prototype, " | ") {
		wanted := prototypeTypes(form)
		if len(wanted) != len(types) || t.Variadic {
			continue
		}
		var overload *Type
		if i := slices.Index(wanted, "T"); i >= 0 {
			overload = types[i]
		}
		if (overload == nil || fits(overloads, overload, nil)) && allFit(wanted, types, overload) {
			return true
		}
	}
	return false
}

// prototypeTypes lists the type of the result, and then that of each parameter.
func prototypeTypes(form string) []string {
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

func allFit(wanted []string, types []*Type, overload *Type) bool {
	return slices.EqualFunc(wanted, types, func(name string, t *Type) bool { return fits(name, t, overload) })
}

// fits reports whether t is a type that a prototype means by this name.
func fits(name string, t, overload *Type) bool {
	m := t.Module()
	switch name {
	case "T":
		return t == overload
	case "T.element":
		return overload.IsVector() && t == overload.Elem
	case "T.scalar":
		return t == overload.Scalar()
	case "T.i1":
		return t == overload.WithScalar(m.I1)
	case "T.i32":
		return t == overload.WithScalar(m.I32)
	case "T.ints":
		return t.Scalar().IsInt() && t.Len == overload.Len
	case "ints":
		return t.Scalar().IsInt()
	case "floats":
		return t.Scalar().IsFloat()
	case "numbers":
		return t.Scalar().IsInt() || t.Scalar().IsFloat()
	case "int":
		return t.IsInt()
	case "aggregate":
		return t.IsAggregate()
	case "ptr":
		return t.IsPointer()
	case "handle":
		return t.Kind == KindTarget
	case "row":
		return t.Kind == KindStruct && len(slices.Compact(slices.Clone(t.Fields))) == 1 && t.Fields[0].Bits*len(t.Fields) == 128
	case "any":
		return true
	}
	if strings.HasPrefix(name, "{") {
		return t.Kind == KindStruct && allFit(strings.Split(strings.Trim(name, "{}"), ", "), t.Fields, overload)
	}
	return t.String() == name
}
