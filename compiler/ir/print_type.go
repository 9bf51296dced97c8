package ir

import (
	"slices"
	"strconv"

	"github.com/dxplay/dxplay/compiler/internal/worklist"
)

// String returns the type as IR text spells it.
func (t *Type) String() string { return string(appendType(nil, t)) }

// typ prints a type, which it spells only the first time.
func (p *printer) typ(t *Type) {
	if t == nil || int(t.ID) >= len(p.typeTexts) {
		p.out = appendType(p.out, t)
		return
	}
	if p.typeTexts[t.ID] == "" {
		start := len(p.out)
		p.out = appendType(p.out, t)
		p.typeTexts[t.ID] = string(p.out[start:])
		return
	}
	p.text(p.typeTexts[t.ID])
}

func appendType(out []byte, t *Type) []byte {
	if t == nil {
		return append(out, "<no type>"...)
	}
	switch t.Kind {
	case KindInt:
		return strconv.AppendInt(append(out, 'i'), int64(t.Bits), 10)
	case KindFloat:
		return append(out, [...]string{"half", "float", "double"}[t.Bits/32]...)
	case KindPointer:
		return appendPointerType(out, t)
	case KindVector:
		return append(appendElements(append(out, '<'), t), '>')
	case KindArray:
		return append(appendElements(append(out, '['), t), ']')
	case KindStruct:
		if allDigits(t.Name) {
			return append(append(out, '%'), t.Name...)
		}
		if t.Name != "" {
			return appendName(append(out, '%'), t.Name, t.module.TypedPointers)
		}
		return appendStructBody(out, t)
	case KindFunction:
		out = appendTypes(append(appendType(out, t.Elem), " ("...), t.Fields)
		return append(appendEllipsis(out, t), ')')
	case KindTarget:
		return appendTargetType(out, t)
	}
	return append(out, [...]string{KindVoid: "void", KindLabel: "label", KindMetadata: "metadata", KindToken: "token"}[t.Kind]...)
}

// appendElements adds the "4 x float" of a vector or an array.
func appendElements(out []byte, t *Type) []byte {
	out = strconv.AppendInt(out, int64(t.Len), 10)
	return appendType(append(out, " x "...), t.Elem)
}

func appendTypes(out []byte, types []*Type) []byte {
	for i, t := range types {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = appendType(out, t)
	}
	return out
}

func appendEllipsis(out []byte, signature *Type) []byte {
	switch {
	case !signature.Variadic:
		return out
	case len(signature.Fields) > 0:
		return append(out, ", ..."...)
	}
	return append(out, "..."...)
}

func appendAddrSpace(out []byte, addrSpace uint32) []byte {
	return append(strconv.AppendUint(append(out, "addrspace("...), uint64(addrSpace), 10), ')')
}

func appendPointerType(out []byte, t *Type) []byte {
	if t.Elem == nil {
		out = append(out, "ptr"...)
	} else {
		out = appendType(out, t.Elem)
	}
	if t.AddrSpace != 0 {
		out = appendAddrSpace(append(out, ' '), t.AddrSpace)
	}
	if t.Elem != nil {
		out = append(out, '*')
	}
	return out
}

func appendStructBody(out []byte, t *Type) []byte {
	if t.Opaque {
		return append(out, "opaque"...)
	}
	opening, closing := structBrackets(t)
	return append(appendTypes(append(out, opening...), t.Fields), closing...)
}

func structBrackets(t *Type) (opening, closing string) {
	switch {
	case len(t.Fields) == 0 && t.Packed:
		return "<{", "}>"
	case len(t.Fields) == 0:
		return "{", "}"
	case t.Packed:
		return "<{ ", " }>"
	}
	return "{ ", " }"
}

func appendTargetType(out []byte, t *Type) []byte {
	out = appendQuoted(append(out, "target("...), t.Name, false)
	if len(t.Fields) > 0 {
		out = appendTypes(append(out, ", "...), t.Fields)
	}
	for _, n := range t.Ints {
		out = strconv.AppendInt(append(out, ", "...), int64(n), 10)
	}
	return append(out, ')')
}

func isNamedStruct(t *Type) bool { return t.Kind == KindStruct && t.Name != "" }

func (p *printer) typeDefinitions() {
	if !slices.ContainsFunc(p.m.Types, isNamedStruct) {
		return
	}
	structs := usedStructs(p.m)
	p.textIf(len(structs) > 0, "\n")
	for _, numbered := range [...]bool{true, false} {
		for _, t := range structs {
			if allDigits(t.Name) == numbered {
				p.typ(t)
				p.out = append(appendStructBody(append(p.out, " = type "...), t), '\n')
			}
		}
	}
}

// A structFinder lists named structs in the order of their first use, which is how LLVM prints them.
type structFinder struct {
	structs                 []*Type
	types, constants, nodes []bool // whether each ID was seen
	legacy                  bool
	pendingTypes            []*Type
	pendingNodes            []*Metadata
}

func usedStructs(m *Module) []*Type {
	s := structFinder{
		types: make([]bool, len(m.Types)), constants: make([]bool, m.NumConstantIDs()), nodes: make([]bool, m.NumMetadataIDs()),
		legacy: m.TypedPointers,
	}
	for _, g := range m.Globals {
		s.addType(g.Elem)
		s.addValue(g.Initializer())
	}
	for _, f := range m.Functions {
		s.addType(f.Elem)
		s.addAttrs(f.Attrs())
		for v := range f.Instructions() {
			s.addInstruction(v)
		}
	}
	for _, named := range m.NamedMetadata {
		for _, md := range named.Operands {
			s.addMetadata(md)
		}
	}
	// LLVM does not look at the attachments of globals, so the structs that only they name come last.
	for _, f := range m.Functions {
		s.addAttachments(&f.Value)
	}
	for _, g := range m.Globals {
		s.addAttachments(&g.Value)
	}
	return s.structs
}

func (s *structFinder) addInstruction(v *Value) {
	s.addType(v.Type)
	for _, operand := range v.Operands() {
		s.addValue(operand)
	}
	s.addType(v.Elem)
	if v.rare != nil {
		s.addAttrs(v.Attrs())
		s.addAttachments(v)
		s.addMetadata(v.Location())
	}
}

func (s *structFinder) addAttachments(v *Value) {
	for _, a := range v.Attachments() {
		s.addMetadata(a.Node)
	}
}

func (s *structFinder) addAttrs(attrs *Attrs) {
	for _, set := range attrs.Sets() {
		for _, a := range set {
			s.addType(a.Type)
		}
	}
}

func (s *structFinder) addType(t *Type) {
	s.pushType(t)
	for len(s.pendingTypes) > 0 {
		t = worklist.Pop(&s.pendingTypes)
		if isNamedStruct(t) {
			s.structs = append(s.structs, t)
		}
		for _, field := range slices.Backward(t.Fields) {
			s.pushType(field)
		}
		s.pushType(t.Elem)
	}
}

func (s *structFinder) pushType(t *Type) {
	if t != nil && !s.types[t.ID] {
		s.types[t.ID] = true
		s.pendingTypes = append(s.pendingTypes, t)
	}
}

func (s *structFinder) addValue(v *Value) {
	switch {
	case v == nil:
	case v.Op == OpMetadata:
		s.addMetadata(v.Metadata())
	case v.IsConstant() && !s.constants[v.ID] && v.Global() == nil:
		s.constants[v.ID] = true
		s.addType(v.Type)
		s.addType(v.Elem)
		for _, operand := range v.Operands() {
			s.addValue(operand)
		}
	}
}

func (s *structFinder) addMetadata(md *Metadata) {
	s.pendingNodes = append(s.pendingNodes, md)
	for len(s.pendingNodes) > 0 {
		md = worklist.Pop(&s.pendingNodes)
		if md != nil && !s.nodes[md.ID] {
			s.nodes[md.ID] = true
			s.addValue(md.Value)
			s.pendingNodes = pushChildren(s.pendingNodes, md, s.legacy)
		}
	}
}
