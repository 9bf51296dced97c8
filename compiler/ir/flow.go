package ir

import "slices"

// A flowGraph holds a function's edges and every analysis of them that has been asked for.
// The function keeps it until a block, a terminator or a branch's target changes.
//
// An analysis is never updated in place. A pass that holds one while it edits the function
// still sees the control flow as it was.
type flowGraph struct {
	blocks    []*Block // by ID
	numBlocks int
	edges     graph

	// Each is nil until it is asked for.
	order          []*Block
	dominators     *Dominators
	postDominators *Dominators
	loops          *Loops
}

func (f *Function) flowGraph() *flowGraph {
	if f.flow == nil {
		f.flow = newFlowGraph(f)
	}
	return f.flow
}

// invalidateFlow drops all of f's flow analyses. The edits of this package call it, so no pass has to.
func (f *Function) invalidateFlow() { f.flow = nil }

// noteOperandChange invalidates the flow analyses if v is a branch in a function.
func (v *Value) noteOperandChange() {
	if v.Op.IsTerminator() && v.Block != nil {
		v.Block.Func.invalidateFlow()
	}
}

func newFlowGraph(f *Function) *flowGraph {
	n := f.NumBlockIDs()
	g := &flowGraph{blocks: make([]*Block, n), edges: make(graph, n)}
	if f.first != nil {
		g.edges[root] = []int32{f.first.ID()}
	}
	targets := make([]int32, 0, 2*n) // one allocation serves all blocks
	for b := range f.Blocks() {
		start := len(targets)
		for to := range b.Successors() {
			targets = append(targets, to.ID())
		}
		g.edges[b.ID()] = targets[start:]
		g.blocks[b.ID()] = b
		g.numBlocks++
	}
	return g
}

func (g *flowGraph) equals(other *flowGraph) bool {
	return g.numBlocks == other.numBlocks && slices.EqualFunc(g.edges, other.edges, slices.Equal)
}

// reversePostorder lists the blocks that a search has found.
func (g *flowGraph) reversePostorder(search depthFirstSearch) []*Block {
	order := make([]*Block, 0, len(search.postorder))
	for _, id := range slices.Backward(search.postorder) {
		if id != root {
			order = append(order, g.blocks[id])
		}
	}
	return order
}

func (g *flowGraph) reachable() []*Block {
	if g.order == nil {
		g.order = g.reversePostorder(g.edges.search())
	}
	return g.order
}

// ReversePostorder returns the reachable blocks, each before its successors except along the edges that close loops.
func (f *Function) ReversePostorder() []*Block { return slices.Clone(f.flowGraph().reachable()) }

// HasUnreachableBlocks reports whether f has a block that no path from its entry leads to.
func (f *Function) HasUnreachableBlocks() bool {
	g := f.flowGraph()
	return len(g.reachable()) < g.numBlocks
}

// A graph lists the successors of each node. The nodes are block IDs.
type graph [][]int32

// root is where each search of a graph starts. No block has this ID, so it can lead to the entry
// or, in a reversed graph, to all the exits.
const root = 0

func (g graph) reversed() graph {
	reversed := make(graph, len(g))
	const usual = 2 // few blocks have more predecessors
	room := make([]int32, usual*len(g))
	for i := range reversed {
		reversed[i] = room[usual*i : usual*i : usual*(i+1)]
	}
	for from, targets := range g {
		for _, to := range targets {
			reversed[to] = append(reversed[to], int32(from))
		}
	}
	return reversed
}

// A depthFirstSearch records the nodes that a graph's root leads to.
type depthFirstSearch struct {
	preorder  []int32 // as they were entered
	postorder []int32 // as they were left
	parent    []int32 // by node: where the search came from
}

// search follows a node's last edge first, so that reverse postorder has the first successor first.
// It does not recurse, since a path may be as long as the function.
func (g graph) search() depthFirstSearch {
	s := depthFirstSearch{preorder: make([]int32, 0, len(g)), postorder: make([]int32, 0, len(g)), parent: make([]int32, len(g))}
	s.preorder = append(s.preorder, root)
	seen := make([]bool, len(g))
	seen[root] = true
	followed := make([]int32, len(g)) // how many of each node's edges
	node := int32(root)
	for len(s.postorder) < len(s.preorder) {
		left := len(g[node]) - int(followed[node])
		if left == 0 {
			s.postorder = append(s.postorder, node)
			node = s.parent[node]
			continue
		}
		followed[node]++
		if to := g[node][left-1]; !seen[to] {
			seen[to] = true
			s.parent[to] = node
			s.preorder = append(s.preorder, to)
			node = to
		}
	}
	return s
}
