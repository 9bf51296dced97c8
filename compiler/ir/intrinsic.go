package ir

import (
	"strconv"
	"strings"
)

type intrinsicKey struct {
	name      string
	signature *Type
}

// Intrinsic returns a declaration of the intrinsic with that name and signature, adding one if need be.
// The name lacks type suffixes. One is added, for the result or else the first parameter; where
// that does not tell two signatures apart, a number follows.
func (m *Module) Intrinsic(name string, signature *Type) *Function {
	key := intrinsicKey{name, signature}
	if f := m.intrinsics[key]; f != nil && m.symbols[f.Name] == &f.Global {
		return f
	}
	overload := signature.Elem
	if overload.Kind == KindStruct && len(overload.Fields) > 0 {
		overload = overload.Fields[0]
	} else if overload.Kind == KindVoid && len(signature.Fields) > 0 {
		overload = signature.Fields[0]
	}
	if overload.Kind != KindVoid {
		name += "." + overload.mangled()
	}
	f := m.Function(name)
	if f == nil || f.Elem != signature {
		f = m.NewFunction(name, signature)
	}
	m.intrinsics[key] = f
	return f
}

// mangled spells t as the suffix of an intrinsic's name, such as v4f32.
func (t *Type) mangled() string {
	switch t.Kind {
	case KindInt:
		return "i" + strconv.Itoa(t.Bits)
	case KindFloat:
		return "f" + strconv.Itoa(t.Bits)
	case KindPointer:
		return "p" + strconv.Itoa(int(t.AddrSpace))
	case KindVector:
		return "v" + strconv.Itoa(t.Len) + t.Elem.mangled()
	case KindArray:
		return "a" + strconv.Itoa(t.Len) + t.Elem.mangled()
	case KindTarget:
		name := "t" + t.Name
		for _, param := range t.Fields {
			name += "_" + param.mangled()
		}
		for _, n := range t.Ints {
			name += "_" + strconv.Itoa(n)
		}
		return name + "t"
	}
	return "s_" + t.Name + "s"
}

// IntrinsicName returns an intrinsic's name without its type suffixes: "llvm.fabs" for llvm.fabs.v4f32.
// It is empty for any other function, and for a nil one.
func (f *Function) IntrinsicName() string {
	if f == nil {
		return ""
	}
	return f.intrinsicName
}

// withoutTypeSuffixes gives "" for a name that is no intrinsic's.
func withoutTypeSuffixes(name string) string {
	if !isIntrinsicName(name) {
		return ""
	}
	for i := range len(name) {
		if name[i] == '.' && isTypeSuffix(name[i+1:]) {
			return name[:i]
		}
	}
	return name
}

// isTypeSuffix reports whether rest starts with a mangled type.
func isTypeSuffix(rest string) bool {
	word, _, _ := strings.Cut(rest, ".")
	switch {
	case word == "tdx" || word == "tspirv" || strings.HasPrefix(word, "s_") || strings.HasPrefix(word, "sl_"):
		return true
	case len(word) < 2 || word[1] < '0' || word[1] > '9':
		return false
	case word[0] == 'i' || word[0] == 'f' || word[0] == 'b':
		// i8packed is part of a name.
		return strings.Trim(word[1:], "0123456789") == ""
	}
	return word[0] == 'v' || word[0] == 'a' || word[0] == 'p'
}
