package clang

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// This file writes what reflection needs and Clang's IR lacks: the signs of integers, bools, matrices, the names of
// members, and the variables that nothing reads. Package resource describes the metadata, and reads it.

var packOffset = regexp.MustCompile(` (\d+) (\d)$`)

// A declarer writes the nodes of !dxplay.declarations.
type declarer struct {
	names    typeNames
	rowMajor bool
	ir       string
	metadata *metadata
	structs  map[*node]string // the operand for each struct's definition
	buffers  []string
}

// declareBuffers describes the constant and structured buffers that the IR names.
func (t *tree) declareBuffers(ir string, options Options, into *metadata) {
	d := &declarer{names: t.typeNames(), rowMajor: options.RowMajor, ir: ir, metadata: into, structs: map[*node]string{}}
	for _, variable := range t.globals() {
		name, _, _ := variable.declared()
		d.addResources(name, variable)
	}
	for _, buffer := range t.constantBuffers(ir) {
		d.add(buffer.name, d.structNode("", buffer.variables))
	}
	into.name("dxplay.declarations", d.buffers...)
}

func (d *declarer) add(buffer, contents string) {
	d.buffers = append(d.buffers, d.metadata.node(metadataString(buffer), contents))
}

// addResources adds a variable that is a buffer with an element type, or those in a struct, which Clang names by their paths.
func (d *declarer) addResources(path string, declaration *node) {
	_, written, meant := declaration.declared()
	t, _ := d.names.resolve(written, meant, declaration)
	if t.element != "" && isInIR(path, d.ir) {
		contents, _ := d.typeOf(t.element, t.element, declaration)
		d.add(path, contents)
	}
	if t.record == nil || !strings.Contains(d.ir, ` c"`+quoted(path)+".") {
		return
	}
	paths := []string{path}
	for i := 0; t.isArray && i < t.length; i++ {
		paths = append(paths, fmt.Sprint(path, ".", i))
	}
	for _, path := range paths {
		for _, field := range t.record.childrenOf("FieldDecl") {
			name, _, _ := field.declared()
			d.addResources(path+"."+name, field)
		}
	}
}

// typeOf returns the operand for a type, and reports whether it takes room in a buffer.
func (d *declarer) typeOf(written, meant string, within *node) (operand string, takesRoom bool) {
	t, ok := d.names.resolve(written, meant, within)
	switch {
	case t.isResource || t.length == 0:
		return "null", false
	case !ok || t.record != nil && slices.ContainsFunc(t.record.children, isBitField):
		return "null", true
	case t.record != nil:
		if _, known := d.structs[t.record]; !known {
			scopes, _ := scopesOf(t.record)
			d.structs[t.record] = d.structNode(strings.Join(scopes, "")+cmp.Or(definedName(t.record), "anon"), membersOf(t.record))
		}
		return d.structs[t.record], d.structs[t.record] != "null"
	case t.isMatrix && t.isRowMajor(d.rowMajor):
		return metadataString(fmt.Sprintf("%s %s%dx%d", rowMajor, t.scalar, t.rows, t.columns)), true
	case t.isMatrix:
		return metadataString(fmt.Sprintf("%s%dx%d", t.scalar, t.rows, t.columns)), true
	case t.columns > 1:
		return metadataString(fmt.Sprint(t.scalar, t.columns)), true
	}
	return metadataString(t.scalar), true
}

// structNode returns the operand for a struct with these bases, fields or variables, which is null if none takes room.
func (d *declarer) structNode(name string, members []*node) string {
	operands := []string{metadataString(name)}
	for _, member := range members {
		name, written, meant := member.declared()
		operand, takesRoom := d.typeOf(written, meant, member)
		if takesRoom {
			operands = append(operands, d.metadata.node(append([]string{metadataString(name), operand}, givenOffset(member)...)...))
		}
	}
	if len(operands) == 1 {
		return "null"
	}
	return d.metadata.node(operands...)
}

// givenOffset returns the operand for the offset that packoffset or register(cN) gives a variable, if one does.
func givenOffset(variable *node) []string {
	for _, attribute := range variable.children {
		register, _ := attribute.argument()
		if match := packOffset.FindStringSubmatch(attribute.text); match != nil && attribute.kind == "HLSLPackOffsetAttr" {
			return []string{fmt.Sprint("i32 ", 16*number(match[1])+4*number(match[2]))}
		}
		if attribute.kind == "HLSLResourceBindingAttr" && strings.HasPrefix(strings.ToLower(register), "c") {
			return []string{fmt.Sprint("i32 ", 16*number(register[1:]))}
		}
	}
	return nil
}
