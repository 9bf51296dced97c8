package clang

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// semantics are the items of -inputs and -outputs, one for each call in the IR that reads or writes an element.
type semantics struct {
	inputs, outputs []string
}

// semantics reads those of the vertex or pixel shader. Clang's IR does not have them.
// There are none for any other stage, or for a library of several such shaders.
func (t *tree) semantics(options Options) (semantics, error) {
	var entries []*node
	isDefined := strings.HasPrefix(options.Profile, "lib_")
	for _, n := range t.nodes {
		if n.kind != "HLSLShaderAttr" || !isCompiledEntry(n.parent, options) {
			continue
		}
		isDefined = true
		if strings.HasSuffix(n.text, " Vertex") || strings.HasSuffix(n.text, " Pixel") {
			entries = append(entries, n.parent)
		}
	}
	if !isDefined {
		flag := "-E"
		if strings.HasPrefix(options.Profile, "ps_") {
			flag += ", or after a vertex shader in HLSL with -pixel-entry"
		}
		return semantics{}, fmt.Errorf("the source defines no function %s: name the entry point with %s", cmp.Or(options.Entry, "main"), flag)
	}
	if len(entries) != 1 {
		return semantics{}, nil
	}
	entry := entries[0]
	inputs := &signature{tree: t, names: t.typeNames(), options: options}
	outputs := *inputs
	for _, parameter := range entry.childrenOf("ParmVarDecl") {
		name, written, meant := parameter.declared()
		if strings.Contains(meant, "&") {
			return semantics{}, t.errorAt(parameter, "Clang cannot compile an entry point's out parameter, such as %s: return the outputs in a struct", name)
		}
		if err := inputs.add(parameter, written, meant, inherited{}); err != nil {
			return semantics{}, err
		}
	}
	_, written, meant := entry.declared()
	if result := resultOf(meant); result != "void" {
		if err := outputs.add(entry, resultOf(written), result, inherited{}); err != nil {
			return semantics{}, err
		}
	}
	return semantics{inputs.items, outputs.items}, nil
}

// isCompiledEntry tells a shader's definition from its prototype, and from the file's other shaders.
func isCompiledEntry(function *node, options Options) bool {
	name, _, _ := function.declared()
	isChosen := strings.HasPrefix(options.Profile, "lib_") || name == cmp.Or(options.Entry, "main")
	return isChosen && len(function.childrenOf("CompoundStmt")) > 0
}

// resultOf returns the result in a function's type.
func resultOf(function string) string {
	result, _, _ := strings.Cut(function, " (")
	return result
}

// A signature gathers the items of one direction, in the order of their declarations.
type signature struct {
	tree    *tree
	names   typeNames
	options Options
	items   []string
}

// inherited is what a struct's parameter or field hands down to the fields within.
type inherited struct {
	semantic *semantic // replaces theirs, and they take its indices in turn
	modes    []string  // hold for those that name none
}

type semantic struct {
	name  string
	index int // the next that is free
}

// add adds the elements of a parameter, a field or a function's result, which has the given type.
func (s *signature) add(declaration *node, written, meant string, outer inherited) error {
	t, ok := s.names.resolve(written, meant, declaration)
	if !ok || t.scalar == "double" || strings.HasSuffix(t.scalar, "64_t") {
		return s.tree.errorAt(declaration, "a shader's input or output cannot have the type %s", written)
	}
	if own := declaration.childrenOf("HLSLParsedSemanticAttr"); outer.semantic == nil && len(own) > 0 {
		name, index := own[0].argument()
		outer.semantic = &semantic{name: strings.TrimPrefix(name, renamedPrefix), index: number(index)}
	}
	if own := modesOf(declaration); len(own) > 0 {
		outer.modes = own
	}
	switch {
	case t.record == nil && outer.semantic == nil:
		return s.tree.errorAt(declaration, "this input or output has no semantic")
	case t.record == nil:
		s.addElement(t, outer)
		return nil
	case t.length > 1:
		return s.tree.errorAt(declaration, "Clang cannot compile an array of structs as a shader's input or output")
	case len(t.record.childrenOf("public")) > 0:
		return s.tree.errorAt(declaration, "Clang cannot compile a struct that has a base as a shader's input or output: make the base a field")
	}
	for _, field := range t.record.childrenOf("FieldDecl") {
		_, written, meant := field.declared()
		if err := s.add(field, written, meant, outer); err != nil {
			return err
		}
	}
	return nil
}

// modesOf returns the interpolation modes that the stand-ins have left on a declaration.
func modesOf(declaration *node) (modes []string) {
	for _, attribute := range declaration.childrenOf("AnnotateAttr") {
		if mode, _ := attribute.argument(); slices.Contains(interpolationModes, mode) {
			modes = append(modes, mode)
		}
	}
	return modes
}

func (s *signature) addElement(t valueType, from inherited) {
	registers, width := t.shape(s.options.RowMajor)
	if t.scalar == "bool" {
		t.scalar = "uint"
	}
	if t.scalar == "half" && !s.options.Native16Bit {
		t.scalar = "float"
	}
	item := fmt.Sprintf("%s %s%d %s%d", strings.Join(from.modes, " "), t.scalar, width, from.semantic.name, from.semantic.index)
	s.items = append(s.items, strings.TrimSpace(item))
	from.semantic.index += registers * t.length
}

// declare writes the semantics as the metadata that stands for -inputs and -outputs in IR.
func (s semantics) declare(ir string, into *metadata) {
	// IR from a Clang that declares its signatures needs nothing.
	if len(s.inputs)+len(s.outputs) == 0 || strings.Contains(ir, "\n!dx.semantic.signatures = ") {
		return
	}
	list := func(items []string) string {
		var operands []string
		for _, item := range items {
			operands = append(operands, metadataString(item))
		}
		return into.node(operands...)
	}
	into.name("dxplay.given.semantics", list(s.inputs), list(s.outputs))
}
