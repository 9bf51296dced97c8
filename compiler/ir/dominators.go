package ir

import "slices"

// Dominators is a function's dominator tree. It goes stale when the control flow changes.
type Dominators struct {
	Order []*Block // the reachable blocks in reverse postorder

	rank   []int32 // by block ID: 1 + the index in Order, or 0 if unreachable
	parent []int32 // the rest are by rank
	enter  []int32 // where a preorder walk of the tree enters the block
	size   []int32 // of its subtree
}

// Dominators computes the tree by the method of Lengauer and Tarjan, which is near linear for any flow.
func (f *Function) Dominators() *Dominators {
	g := f.flowGraph()
	order := slices.Clone(g.reversePostorder())
	n := len(order) + 1
	d := &Dominators{order, make([]int32, f.NumBlockIDs()), make([]int32, n), make([]int32, n), make([]int32, n)}
	for i, b := range order {
		d.rank[b.ID()] = int32(i + 1)
	}
	if len(order) > 1 {
		search := newDominatorSearch(g, f.first.ID())
		search.findDominators()
		for _, node := range search.nodes[2:] {
			d.parent[d.rank[node.id]] = d.rank[search.nodes[node.dominator].id]
		}
	}
	for rank := n - 1; rank > 0; rank-- {
		d.size[rank]++
		d.size[d.parent[rank]] += d.size[rank]
	}
	taken := make([]int32, n)
	for rank := 1; rank < n; rank++ {
		parent := d.parent[rank]
		d.enter[rank] = d.enter[parent] + 1 + taken[parent]
		taken[parent] += d.size[rank]
	}
	return d
}

// Reachable reports whether a path leads from the entry to b.
func (d *Dominators) Reachable(b *Block) bool { return d.rank[b.ID()] != 0 }

// Rank returns b's index in Order, or -1 if it is unreachable.
func (d *Dominators) Rank(b *Block) int { return int(d.rank[b.ID()]) - 1 }

// Parent returns b's immediate dominator. It is nil for the entry and for unreachable blocks.
func (d *Dominators) Parent(b *Block) *Block {
	if parent := d.parent[d.rank[b.ID()]]; parent != 0 {
		return d.Order[parent-1]
	}
	return nil
}

// Dominates reports whether every path from the entry to b passes a. A block dominates itself,
// and every block dominates an unreachable one.
func (d *Dominators) Dominates(a, b *Block) bool {
	above, below := d.rank[a.ID()], d.rank[b.ID()]
	return below == 0 || above != 0 && d.enter[above] <= d.enter[below] && d.enter[below] < d.enter[above]+d.size[above]
}
