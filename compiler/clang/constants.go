package clang

import (
	"regexp"
	"slices"
	"strings"
)

var bufferName = regexp.MustCompile(` [ct]buffer (\S+)`)

// A constantBuffer is a cbuffer, or the one that holds the variables outside any.
type constantBuffer struct {
	name      string
	variables []*node
}

// globals returns the variables that are in no function or struct.
func (t *tree) globals() []*node {
	return slices.DeleteFunc(slices.Clone(t.nodes), func(n *node) bool {
		return n.kind != "VarDecl" || !slices.Contains([]string{"TranslationUnitDecl", "NamespaceDecl", "HLSLBufferDecl"}, n.parent.kind)
	})
}

// constantBuffers returns those that the IR names.
func (t *tree) constantBuffers(ir string) (buffers []constantBuffer) {
	for _, variable := range t.globals() {
		if _, _, meant := variable.declared(); !strings.Contains(meant, "hlsl_constant") {
			continue
		}
		name := "$Globals"
		if match := bufferName.FindStringSubmatch(variable.parent.text); match != nil {
			name = match[1]
		}
		i := slices.IndexFunc(buffers, func(b constantBuffer) bool { return b.name == name })
		if i < 0 {
			i = len(buffers)
			buffers = append(buffers, constantBuffer{name: name})
		}
		buffers[i].variables = append(buffers[i].variables, variable)
	}
	return slices.DeleteFunc(buffers, func(b constantBuffer) bool { return !isInIR(b.name, ir) })
}

// isInIR reports whether the IR has the string that names a resource.
func isInIR(resource, ir string) bool { return strings.Contains(ir, ` c"`+quoted(resource)+`\00"`) }

func isBitField(n *node) bool { return n.kind == "FieldDecl" && len(n.childrenOf("ConstantExpr")) > 0 }

// membersOf returns a struct's base, if it has one, and its fields.
func membersOf(record *node) []*node {
	return slices.Concat(record.childrenOf("public"), record.childrenOf("FieldDecl"))
}
