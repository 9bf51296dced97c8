package model

import (
	"slices"
	"sort"

	"github.com/dxplay/dxplay/container"
)

// A Node is a field in the tree. Its children are read when they are first needed.
type Node struct {
	container.Field
	parent   *Node
	Depth    int // 0 for a part
	Part     int // which of the root's children holds it
	children []*Node
	Open     bool
}

// End is the offset after the field.
func (n *Node) End() int { return n.Offset + n.Size }

// load returns the children, and reads them the first time.
func (n *Node) load() []*Node {
	if n.children == nil && n.Children != nil {
		fields := n.Children()
		nodes := make([]Node, len(fields))
		n.children = make([]*Node, len(fields))
		for i, f := range fields {
			nodes[i] = Node{Field: f, parent: n, Depth: n.Depth + 1, Part: n.Part}
			if n.parent == nil {
				nodes[i].Part = i
			}
			n.children[i] = &nodes[i]
		}
	}
	return n.children
}

// childAt returns the child that holds the byte at offset, or nil.
func (n *Node) childAt(offset int) *Node {
	children := n.load()
	after := sort.Search(len(children), func(i int) bool { return children[i].Offset > offset })
	for i := after - 1; i >= 0; i-- {
		if children[i].Size > 0 {
			return when(offset < children[i].End(), children[i])
		}
	}
	return nil
}

// path names the field and those around it, from the part inwards.
func (n *Node) path() string {
	if n.Depth <= 0 {
		return n.Name
	}
	return n.parent.path() + " › " + n.Name
}

// A fieldTree is a file's fields, some of them open, and perhaps one chosen.
type fieldTree struct {
	root   *Node
	Rows   []*Node // those that are not inside a closed one
	Chosen *Node
}

// show replaces the fields. What was open or chosen stays so, where it is still in the same place.
func (t *fieldTree) show(root container.Field) {
	old, oldChosen := t.root, t.Chosen
	t.root = &Node{Field: root, Depth: -1, Open: true}
	t.Chosen = nil
	if old != nil {
		t.carryOver(old, t.root, oldChosen)
	}
	t.flatten()
}

// carryOver opens and chooses the children of to that match, by place and name, those of from.
func (t *fieldTree) carryOver(from, to, chosen *Node) {
	for i, child := range to.load() {
		if i >= len(from.children) || from.children[i].Name != child.Name {
			continue
		}
		if from.children[i] == chosen {
			t.Chosen = child
		}
		child.Open = from.children[i].Open
		if child.Open {
			t.carryOver(from.children[i], child, chosen)
		}
	}
}

func (t *fieldTree) flatten() { t.Rows = appendVisible(nil, t.root) }

func appendVisible(rows []*Node, parent *Node) []*Node {
	for _, child := range parent.load() {
		rows = append(rows, child)
		if child.Open {
			rows = appendVisible(rows, child)
		}
	}
	return rows
}

func (t *fieldTree) setOpen(n *Node, open bool) {
	n.Open = open && n.Children != nil
	t.flatten()
}

// chooseAt chooses the smallest field that holds a byte, and opens those around it.
func (t *fieldTree) chooseAt(offset int) {
	t.Chosen = nil
	for n := t.root.childAt(offset); n != nil; n = n.childAt(offset) {
		t.Chosen = n
		n.parent.Open = true
	}
	t.flatten()
}

// ChosenRow returns -1 if nothing is chosen.
func (t *fieldTree) ChosenRow() int { return slices.Index(t.Rows, t.Chosen) }

// move moves the choice as a key does in a tree, and reports whether the key is one of those.
func (t *fieldTree) move(key string, pageRows int) bool {
	row, n := t.ChosenRow(), t.Chosen
	switch {
	case len(t.Rows) == 0:
		return false
	case n == nil || !slices.Contains([]string{"ArrowLeft", "ArrowRight", "Enter", " "}, key):
		next, known := MoveByKey(key, row, 1, pageRows, len(t.Rows))
		if known {
			t.Chosen = t.Rows[next]
		}
		return known
	case key == "ArrowLeft" && !n.Open && n.Depth > 0:
		t.Chosen = n.parent
	case key == "ArrowLeft" || key == "ArrowRight":
		t.setOpen(n, key == "ArrowRight")
	default:
		t.setOpen(n, !n.Open)
	}
	return true
}

// MoveByKey returns where a key moves a position among total, given the sizes of a line and a page.
func MoveByKey(key string, position, line, page, total int) (int, bool) {
	step, known := map[string]int{
		"ArrowLeft":  -1,
		"ArrowRight": 1,
		"ArrowUp":    -line,
		"ArrowDown":  line,
		"PageUp":     -page,
		"PageDown":   page,
		"Home":       -position,
		"End":        total,
	}[key]
	return max(min(position+step, total-1), 0), known
}
