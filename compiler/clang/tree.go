package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A tree is what Clang's -ast-dump prints. Its JSON form leaves out the names of semantics.
type tree struct {
	nodes []*node // in the order of the dump
}

// A node is one line of the dump, such as
//
//	FieldDecl 0x5e08 <col:12, col:19> col:19 uv 'float2':'vector<float, 2>'
type node struct {
	kind     string
	text     string // what follows the kind
	parent   *node
	children []*node
}

func parseTree(dump string) *tree {
	t := &tree{}
	var open []*node // the latest node of each depth
	for line := range strings.Lines(dump) {
		text := strings.TrimLeft(line, "|`- ")
		depth := min((len(line)-len(text))/2, len(open))
		n := &node{}
		n.kind, n.text, _ = strings.Cut(strings.TrimSpace(text), " ")
		if depth > 0 {
			n.parent = open[depth-1]
			n.parent.children = append(n.parent.children, n)
		}
		open = append(open[:depth], n)
		t.nodes = append(t.nodes, n)
	}
	return t
}

// childrenOf returns the children of one kind.
func (n *node) childrenOf(kind string) []*node {
	return slices.DeleteFunc(slices.Clone(n.children), func(child *node) bool { return child.kind != kind })
}

// sibling returns the node that is so many places after n in its parent, or nil.
func (n *node) sibling(distance int) *node {
	i := slices.Index(n.parent.children, n) + distance
	if i < 0 || i >= len(n.parent.children) {
		return nil
	}
	return n.parent.children[i]
}

// address identifies a declaration, and is what references to it show.
func (n *node) address() string {
	address, _, _ := strings.Cut(n.text, " ")
	return address
}

// userOf returns the node that uses an expression, passing over parentheses.
func userOf(expression *node) *node {
	user := expression.parent
	for user.kind == "ParenExpr" {
		user = user.parent
	}
	return user
}

// calleeOf returns the node that names a call's function.
func calleeOf(call *node) *node {
	callee := call
	for len(callee.children) > 0 && callee.kind != "DeclRefExpr" && callee.kind != "MemberExpr" {
		callee = callee.children[0]
	}
	return callee
}

// A type is quoted, and followed by its meaning if it is a typedef's name.
var typePattern = regexp.MustCompile(`(\S*) '([^']*)'(?::'([^']*)')?`)

// declared returns the word before the node's type, which is a declaration's name, and the type as it is written and as it is meant.
func (n *node) declared() (name, written, meant string) {
	// An apostrophe in a file's name does not follow a space, as a rule. A base's text starts with its type.
	match := typePattern.FindStringSubmatch(" " + n.text)
	switch {
	case match == nil:
		return "", "", ""
	case match[3] == "":
		return match[1], match[2], match[2]
	}
	return match[1], match[2], match[3]
}

// argument returns an attribute's string, and what follows it.
func (n *node) argument() (text, rest string) {
	_, text, _ = strings.Cut(n.text, ` "`)
	text, rest, _ = strings.Cut(text, `"`)
	return text, strings.TrimSpace(rest)
}

// A location names its file and its line only where they differ from those of the location before it.
var locationPattern = regexp.MustCompile(`(?:<|, |> )(?:col|line:(\d+)|((?:<\w[\w -]*>|[^<>,']+)[^<>,']*?):(\d+)):\d+`)

// errorAt makes an error that starts with the node's file and line.
func (t *tree) errorAt(target *node, format string, args ...any) error {
	var file, line string
	for _, n := range t.nodes {
		locations := locationPattern.FindAllStringSubmatch(n.text, -1)
		if n == target {
			locations = locations[:min(len(locations), 1)]
		}
		for _, match := range locations {
			switch {
			case match[1] != "":
				line = match[1]
			case match[2] != "":
				file = match[2]
				line = match[3]
			}
		}
		if n == target {
			break
		}
	}
	return fmt.Errorf("%s:%s: %s", file, line, fmt.Sprintf(format, args...))
}
