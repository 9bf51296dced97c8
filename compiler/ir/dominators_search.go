package ir

import "slices"

// This file is Lengauer and Tarjan's algorithm, from "A Fast Algorithm for Finding Dominators in a
// Flowgraph" (1979), in its simple form. It takes near linear time on any graph.

// A vertex is a node of the graph, with what the algorithm knows of it.
type vertex struct {
	id     int32
	number int // in preorder

	// semi, the semidominator, is the earliest vertex with a path to this one through later vertices only.
	semi      *vertex
	dominator *vertex
	// The vertices whose semidominator this is wait in a linked list.
	firstWaiting, nextWaiting *vertex
	// The finished vertices form a forest. best has the earliest semi on the way up to ancestor.
	ancestor, best *vertex
}

// immediateDominators returns, by node, the closest other node that is on every path from the root to it.
func immediateDominators(g graph, search depthFirstSearch) []int32 {
	vertices := make([]vertex, len(g))
	for number, id := range search.preorder {
		v := &vertices[id]
		*v = vertex{id: id, number: number, semi: v, best: v}
	}
	predecessors := g.reversed()
	for _, id := range slices.Backward(search.preorder[1:]) {
		v, parent := &vertices[id], &vertices[search.parent[id]]
		for _, from := range predecessors[id] {
			if vertices[from].semi == nil {
				continue // unreachable
			}
			if semi := vertices[from].bestAbove().semi; semi.number < v.semi.number {
				v.semi = semi
			}
		}
		v.nextWaiting = v.semi.firstWaiting
		v.semi.firstWaiting = v
		v.ancestor = parent
		for w := parent.firstWaiting; w != nil; w = w.nextWaiting {
			w.dominator = parent
			if best := w.bestAbove(); best.semi.number < w.semi.number {
				w.dominator = best // stands for best's own dominator, which is not known yet
			}
		}
		parent.firstWaiting = nil
	}
	dominators := make([]int32, len(g))
	for _, id := range search.preorder[1:] {
		v := &vertices[id]
		if v.dominator != v.semi {
			v.dominator = v.dominator.dominator
		}
		dominators[id] = v.dominator.id
	}
	return dominators
}

// bestAbove returns the vertex with the earliest semi from v up to its tree's root, and compresses that path.
func (v *vertex) bestAbove() *vertex {
	path := make([]*vertex, 0, 16)
	for w := v; w.ancestor != nil && w.ancestor.ancestor != nil; w = w.ancestor {
		path = append(path, w)
	}
	for _, w := range slices.Backward(path) {
		if w.ancestor.best.semi.number < w.best.semi.number {
			w.best = w.ancestor.best
		}
		w.ancestor = w.ancestor.ancestor
	}
	return v.best
}
