package page

import (
	"slices"
	"sort"
	"strings"

	"github.com/dxplay/dxplay/container"
)

// A node is a field in the tree. Its children are read when they are first needed.
type node struct {
	container.Field
	parent   *node
	depth    int // 0 for a part
	part     int // which of the root's children holds it
	children []*node
	open     bool
}

func (n *node) end() int { return n.Offset + n.Size }

func (n *node) load() []*node {
	if n.children == nil && n.Children != nil {
		fields := n.Children()
		nodes := make([]node, len(fields))
		n.children = make([]*node, len(fields))
		for i, f := range fields {
			nodes[i] = node{Field: f, parent: n, depth: n.depth + 1, part: n.part}
			if n.parent == nil {
				nodes[i].part = i
			}
			n.children[i] = &nodes[i]
		}
	}
	return n.children
}

// childAt returns the child that holds the byte at offset, or nil.
func (n *node) childAt(offset int) *node {
	children := n.load()
	i := sort.Search(len(children), func(i int) bool { return children[i].Offset > offset })
	for i--; i >= 0; i-- {
		if children[i].Size > 0 {
			return when(offset < children[i].end(), children[i])
		}
	}
	return nil
}

func (n *node) path() string {
	var names []string
	for ; n.parent != nil; n = n.parent {
		names = append(names, n.Name)
	}
	slices.Reverse(names)
	return strings.Join(names, " › ")
}

// A fieldTree is a file's fields, some of them open, and perhaps one chosen.
type fieldTree struct {
	root   *node
	rows   []*node // those that are not inside a closed one
	chosen *node
}

// show replaces the fields. What was open or chosen stays so, where it is still in the same place.
func (t *fieldTree) show(root container.Field) {
	old, oldChosen := t.root, t.chosen
	t.root = &node{Field: root, depth: -1, open: true}
	t.chosen = nil
	if old != nil {
		t.carryOver(old, t.root, oldChosen)
	}
	t.flatten()
}

func (t *fieldTree) carryOver(from, to, chosen *node) {
	for i, child := range to.load() {
		if i >= len(from.children) || from.children[i].Name != child.Name {
			continue
		}
		if from.children[i] == chosen {
			t.chosen = child
		}
		if child.open = from.children[i].open; child.open {
			t.carryOver(from.children[i], child, chosen)
		}
	}
}

func (t *fieldTree) flatten() { t.rows = appendVisible(nil, t.root) }

func appendVisible(rows []*node, parent *node) []*node {
	for _, child := range parent.load() {
		if rows = append(rows, child); child.open {
			rows = appendVisible(rows, child)
		}
	}
	return rows
}

func (t *fieldTree) setOpen(n *node, open bool) {
	n.open = open && n.Children != nil
	t.flatten()
}

// chooseAt chooses the smallest field that holds a byte, and opens those around it.
func (t *fieldTree) chooseAt(offset int) {
	t.chosen = nil
	for n := t.root.childAt(offset); n != nil; n = n.childAt(offset) {
		t.chosen, n.parent.open = n, true
	}
	t.flatten()
}

// chosenRow returns -1 if nothing is chosen.
func (t *fieldTree) chosenRow() int { return slices.Index(t.rows, t.chosen) }

// step moves the choice as a key does in a tree, and reports whether the key is one of those.
func (t *fieldTree) step(key string, pageRows int) bool {
	row, n := t.chosenRow(), t.chosen
	switch {
	case len(t.rows) == 0:
		return false
	case n == nil || !slices.Contains([]string{"ArrowLeft", "ArrowRight", "Enter", " "}, key):
		next, known := moveByKey(key, row, 1, pageRows, len(t.rows))
		if known {
			t.chosen = t.rows[next]
		}
		return known
	case key == "ArrowLeft" && !n.open && n.depth > 0:
		t.chosen = n.parent
	case key == "ArrowLeft" || key == "ArrowRight":
		t.setOpen(n, key == "ArrowRight")
	default:
		t.setOpen(n, !n.open)
	}
	return true
}

// moveByKey returns where a key moves a position among total, given the sizes of a line and a page.
func moveByKey(key string, position, line, page, total int) (int, bool) {
	switch key {
	case "ArrowLeft":
		position--
	case "ArrowRight":
		position++
	case "ArrowUp":
		position -= line
	case "ArrowDown":
		position += line
	case "PageUp":
		position -= page
	case "PageDown":
		position += page
	case "Home":
		position = 0
	case "End":
		position = total
	default:
		return position, false
	}
	return max(min(position, total-1), 0), true
}
