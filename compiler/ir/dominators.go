package ir

// Dominators is a function's dominator tree. A block dominates another if every path from the entry
// to the other passes it.
//
// A post-dominator tree has the same type. For it, read "exit" for "entry", and follow the edges backwards.
type Dominators struct {
	Order []*Block // the reachable blocks in reverse postorder; do not change it

	nodes []treeNode // by block ID
}

type treeNode struct {
	parent *Block
	rank   int // one more than the index in Order, or 0 if the block is unreachable
	// A preorder walk of the tree numbers the blocks of this subtree from first on,
	// so two comparisons tell whether a block is in it.
	first, size int
}

// Dominators returns f's dominator tree, which is cached until the control flow changes.
func (f *Function) Dominators() *Dominators {
	g := f.flowGraph()
	if g.dominators == nil {
		g.dominators = g.dominatorTree(g.edges)
	}
	return g.dominators
}

// PostDominators returns f's post-dominator tree, which is cached until the control flow changes.
// An exit is a block with no successors. A block that leads to none counts as unreachable.
func (f *Function) PostDominators() *Dominators {
	g := f.flowGraph()
	if g.postDominators == nil {
		backward := g.edges.reversed()
		for b := range f.Blocks() {
			if len(g.edges[b.ID()]) == 0 {
				backward[root] = append(backward[root], b.ID())
			}
		}
		g.postDominators = g.dominatorTree(backward)
	}
	return g.postDominators
}

func (g *flowGraph) dominatorTree(edges graph) *Dominators {
	search := edges.search()
	parents := immediateDominators(edges, search)
	order := g.reversePostorder(search)
	nodes := make([]treeNode, len(edges))
	for _, id := range search.postorder[:len(order)] { // all but the root, children first
		nodes[id].size++
		nodes[parents[id]].size += nodes[id].size
	}
	next := make([]int, len(edges)) // by ID: the number at which the block's next child starts
	for i, b := range order {
		node, parent := &nodes[b.ID()], parents[b.ID()]
		node.parent = g.blocks[parent]
		node.rank = i + 1
		node.first = next[parent]
		next[parent] += node.size
		next[b.ID()] = node.first + 1
	}
	return &Dominators{order, nodes}
}

// Reachable reports whether a path leads from the entry to b.
func (d *Dominators) Reachable(b *Block) bool { return d.Rank(b) >= 0 }

// Rank returns b's index in Order, or -1 if it is unreachable.
func (d *Dominators) Rank(b *Block) int { return d.nodes[b.ID()].rank - 1 }

// Compare orders blocks by rank, for sorting.
func (d *Dominators) Compare(a, b *Block) int { return d.Rank(a) - d.Rank(b) }

// Parent returns b's immediate dominator. It is nil if no other block dominates b, or if b is unreachable.
func (d *Dominators) Parent(b *Block) *Block { return d.nodes[b.ID()].parent }

// Dominates reports whether every path from the entry to b passes a. A block dominates itself,
// and every block dominates an unreachable one.
func (d *Dominators) Dominates(a, b *Block) bool {
	above, below := &d.nodes[a.ID()], &d.nodes[b.ID()]
	return below.rank == 0 || above.first <= below.first && below.first < above.first+above.size
}
