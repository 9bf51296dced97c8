package memory

import (
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// findChoices lists for each node the sources that can reach it, which may be few of its web's.
func (w *web) findChoices() {
	entered := make([][]*ir.Value, len(w.sources)) // the nodes that each source feeds directly
	feeds := map[*ir.Value][]*ir.Value{}
	for _, node := range w.nodes {
		for _, i := range MergeInputs(node) {
			root := w.addresses.Resolve(node.Operand(i)).Root
			if source, ok := w.sourceOf[root]; ok {
				entered[source] = append(entered[source], node)
			} else {
				feeds[root] = append(feeds[root], node)
			}
		}
	}
	w.choices = map[*ir.Value][]int{}
	for source, nodes := range entered {
		for _, node := range worklist.Flood(map[*ir.Value]bool{}, nodes, func(v *ir.Value) []*ir.Value { return feeds[v] }) {
			w.choices[node] = append(w.choices[node], source)
		}
	}
}

// choicesOf returns the sources that a node may come from. For one that is always undefined, any will do.
func (w *web) choicesOf(node *ir.Value) []int {
	if choices := w.choices[node]; choices != nil {
		return choices
	}
	return []int{0}
}
