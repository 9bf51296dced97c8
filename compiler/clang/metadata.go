package clang

import (
	"fmt"
	"regexp"
	"strings"
)

// A metadata is the text that goes at the end of Clang's IR.
type metadata struct {
	text strings.Builder
	next int // the first number that no node has
}

func metadataFor(ir string) *metadata {
	m := &metadata{}
	for _, match := range regexp.MustCompile(`(?m)^!(\d+) = `).FindAllStringSubmatch(ir, -1) {
		m.next = max(m.next, number(match[1])+1)
	}
	return m
}

// node adds a node, and returns the operand that refers to it.
func (m *metadata) node(operands ...string) string {
	reference := fmt.Sprint("!", m.next)
	m.next++
	fmt.Fprintf(&m.text, "%s = !{%s}\n", reference, strings.Join(operands, ", "))
	return reference
}

// name adds named metadata, unless it has no nodes.
func (m *metadata) name(name string, nodes ...string) {
	if len(nodes) > 0 {
		fmt.Fprintf(&m.text, "!%s = !{%s}\n", name, strings.Join(nodes, ", "))
	}
}

func metadataString(text string) string { return `!"` + quoted(text) + `"` }
