package ir

// A dominatorSearch numbers blocks from 1, in the order of a depth-first search. 0 is no block.
type dominatorSearch struct {
	nodes []searchNode
	edges []searchEdge
	path  []int32
}

type searchNode struct {
	id, parent int32 // the block's ID, and where the search came from
	firstEdge  int32 // of those that enter it
	// semi is the earliest block with a path to this one through later blocks only.
	semi, dominator int32
	// The finished blocks form a forest. best has the earliest semi on the way up to ancestor.
	ancestor, best int32
	// The blocks whose semi this is form a list.
	firstWaiting, nextWaiting int32
}

type searchEdge struct{ from, next int32 }

func newDominatorSearch(g *flowGraph, entry int32) *dominatorSearch {
	s := &dominatorSearch{nodes: make([]searchNode, 1, len(g.blocks)+1), edges: make([]searchEdge, 1, len(g.targets)+2)}
	numbers := make([]int32, len(g.blocks))
	type step struct{ from, id int32 }
	for stack := []step{{0, entry}}; len(stack) > 0; {
		next := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; numbers[next.id] == 0 {
			n := int32(len(s.nodes))
			numbers[next.id], s.nodes = n, append(s.nodes, searchNode{id: next.id, parent: next.from, semi: n, best: n})
			for _, id := range g.successors(next.id) {
				stack = append(stack, step{n, id})
			}
		}
		to := &s.nodes[numbers[next.id]]
		s.edges = append(s.edges, searchEdge{next.from, to.firstEdge})
		to.firstEdge = int32(len(s.edges) - 1)
	}
	return s
}

func (s *dominatorSearch) findDominators() {
	nodes := s.nodes
	for n := int32(len(nodes) - 1); n > 1; n-- {
		node := &nodes[n]
		for e := node.firstEdge; e != 0; e = s.edges[e].next {
			node.semi = min(node.semi, nodes[s.bestAbove(s.edges[e].from)].semi)
		}
		node.nextWaiting, nodes[node.semi].firstWaiting = nodes[node.semi].firstWaiting, n
		node.ancestor = node.parent
		for w := nodes[node.parent].firstWaiting; w != 0; w = nodes[w].nextWaiting {
			nodes[w].dominator = node.parent
			if best := s.bestAbove(w); nodes[best].semi < nodes[w].semi {
				nodes[w].dominator = best // for now: it has the same dominator
			}
		}
		nodes[node.parent].firstWaiting = 0
	}
	for n := 2; n < len(nodes); n++ {
		if node := &nodes[n]; node.dominator != node.semi {
			node.dominator = nodes[node.dominator].dominator
		}
	}
}

// bestAbove returns the block with the earliest semi from n up to its tree's root, and shortens that path.
func (s *dominatorSearch) bestAbove(n int32) int32 {
	nodes := s.nodes
	s.path = s.path[:0]
	for at := n; nodes[nodes[at].ancestor].ancestor != 0; at = nodes[at].ancestor {
		s.path = append(s.path, at)
	}
	for i := len(s.path) - 1; i >= 0; i-- {
		node := &nodes[s.path[i]]
		above := nodes[node.ancestor]
		if node.ancestor = above.ancestor; nodes[above.best].semi < nodes[node.best].semi {
			node.best = above.best
		}
	}
	return nodes[n].best
}
