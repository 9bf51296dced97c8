package offload

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A node is a place in the YAML tree; its zero value stands for an absent key.
// Its methods panic with an *Error, which Parse catches.
type node struct {
	yaml *yaml.Node
	key  string // what messages call it
}

// parseYAML returns a document, whose first child is the file's contents.
func parseYAML(text string) (*yaml.Node, error) {
	if len(text) > maxFileSize {
		return nil, &Error{Message: fmt.Sprintf("the pipeline file is larger than the limit of %d MiB", maxFileSize>>20)}
	}
	document := new(yaml.Node)
	if err := yaml.Unmarshal(standardized(text), document); err != nil {
		return nil, syntaxError(err)
	}
	if len(document.Content) == 0 {
		return nil, &Error{Message: "the pipeline file is empty"}
	}
	if countNodes(document) > maxNodes {
		return nil, &Error{Message: fmt.Sprintf("the pipeline file has more keys and values than the limit of %d", maxNodes)}
	}
	return document, nil
}

func countNodes(n *yaml.Node) int {
	count := 1
	for _, child := range n.Content {
		count += countNodes(child)
	}
	return count
}

// standardized removes what LLVM's YAML reader allows and the standard does not: tabs for
// indentation, and commas with no value before them. It also removes what pasting adds: non-breaking
// spaces and Markdown fences. Lines keep their numbers.
func standardized(text string) []byte {
	data := []byte(strings.NewReplacer("\t", "  ", "\u00a0", " ", "```", "#").Replace(text))
	awaitsValue, inComment := false, false
	for i, c := range data {
		switch {
		case c == '\n' || c == '#':
			inComment = c == '#'
		case inComment || c == ' ' || c == '\r':
		case c == ',' && awaitsValue:
			data[i] = ' '
		default:
			awaitsValue = c == ',' || c == '['
		}
	}
	return data
}

// syntaxError takes the line out of the library's "yaml: line 3: message".
func syntaxError(err error) *Error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	line := 1
	if _, scanErr := fmt.Sscanf(message, "line %d:", &line); scanErr == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	return position{line, 1}.errorf("not valid YAML: %s", message)
}

func (n node) present() bool { return n.yaml != nil }

func (n node) position() position { return position{n.yaml.Line, n.yaml.Column} }

func (n node) failf(format string, args ...any) { panic(n.position().errorf(format, args...)) }

// failIf is failf for a fault that may not be there. Its arguments are worked out either way, so they must be cheap.
func (n node) failIf(wrong bool, format string, args ...any) {
	if wrong {
		n.failf(format, args...)
	}
}

// expect fails unless the node is of a kind, which messages call shape.
func (n node) expect(kind yaml.Kind, shape string) {
	if n.yaml.Kind == yaml.AliasNode {
		n.failf("pipeline files have no aliases: write out *%s", n.yaml.Value)
	}
	if n.yaml.Kind != kind {
		n.failf("%s must be %s", n.key, shape)
	}
}

// A mapping is a node whose keys have been checked.
type mapping struct{ node }

// mapping checks that the node has no keys but these, and none twice. An absent node gives an empty mapping.
func (n node) mapping(keys ...string) mapping {
	if !n.present() {
		return mapping{}
	}
	n.expect(yaml.MappingNode, "a mapping with keys such as "+keys[0])
	for i := 0; i < len(n.yaml.Content); i += 2 {
		key, name := node{yaml: n.yaml.Content[i]}, n.yaml.Content[i].Value
		if !slices.Contains(keys, name) {
			key.failf("unknown key %q in %s; it takes %s", name, n.key, strings.Join(keys, ", "))
		}
		key.failIf(keyIndex(n.yaml, name) < i, "%s is given twice", name)
	}
	return mapping{n}
}

func (m mapping) optional(key string) node {
	if m.present() && keyIndex(m.yaml, key) >= 0 {
		return node{get(m.yaml, key), key}
	}
	return node{}
}

func (m mapping) required(key string) node {
	n := m.optional(key)
	m.failIf(!n.present(), "%s is missing from %s", key, m.key)
	return n
}

func (n node) list() []node {
	if !n.present() || n.yaml.Tag == "!!null" {
		return nil
	}
	n.expect(yaml.SequenceNode, "a list")
	items := make([]node, len(n.yaml.Content))
	key := "an item of " + n.key
	for i, item := range n.yaml.Content {
		items[i] = node{item, key}
	}
	return items
}

func (n node) text() string {
	n.expect(yaml.ScalarNode, "a single value")
	return n.yaml.Value
}

// integer returns a number from low to high; absent, it is low.
func (n node) integer(low, high uint32) uint32 {
	if !n.present() {
		return low
	}
	value, err := strconv.ParseUint(n.text(), 0, 32)
	if err != nil || uint32(value) < low || uint32(value) > high {
		n.failf("%s must be a whole number from %d to %d, not %q", n.key, low, high, n.text())
	}
	return uint32(value)
}

func (n node) float(absent float64) float64 {
	if !n.present() {
		return absent
	}
	value, err := strconv.ParseFloat(n.text(), 64)
	n.failIf(err != nil, "%s must be a number, not %q", n.key, n.text())
	return value
}

func (n node) flag() bool {
	if !n.present() {
		return false
	}
	text := strings.ToLower(n.text())
	isTrue := slices.Contains([]string{"true", "yes", "y", "on"}, text)
	isFalse := slices.Contains([]string{"false", "no", "n", "off"}, text)
	n.failIf(!isTrue && !isFalse, "%s must be true or false, not %q", n.key, n.text())
	return isTrue
}

// choice returns the index of the node's text in names; absent, it is 0.
func (n node) choice(names ...string) int {
	if !n.present() {
		return 0
	}
	i := slices.Index(names, n.text())
	if i < 0 {
		n.failf("unknown %s %q; it is one of %s", n.key, n.text(), strings.Join(names, ", "))
	}
	return i
}

// row returns the row of a table that the node names.
func row[T fmt.Stringer](n node, table []T) T {
	names := make([]string, len(table))
	for i, r := range table {
		names[i] = r.String()
	}
	return table[n.choice(names...)]
}
