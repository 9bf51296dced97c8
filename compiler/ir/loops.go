package ir

import "slices"

// Loops describes the cycles among a function's reachable blocks. Do not change its lists.
//
// Every cycle has an edge that goes backwards in reverse postorder. If that edge's target dominates
// its source, it is a back edge of a natural loop. If not, the cycle can be entered at more than one
// block, and is irreducible.
type Loops struct {
	Natural     []*Loop // in the order of their first back edges
	Irreducible []Edge  // the edges that close irreducible cycles, in reverse postorder

	byHeader map[*Block]*Loop
}

// An Edge leads from a block to one of its successors.
type Edge struct{ From, To *Block }

// A Loop is a natural loop: one that can only be entered at its header.
type Loop struct {
	Header *Block
	// BackEdges has the terminator of each edge back to the header, in reverse postorder.
	// Unlike its block, a terminator stays the edge's source when a block is split.
	BackEdges []*Value
}

// Loops returns f's loops, which are cached until the control flow changes.
func (f *Function) Loops() *Loops {
	g := f.flowGraph()
	if g.loops == nil {
		g.loops = &Loops{byHeader: map[*Block]*Loop{}}
		for _, edge := range g.retreatingEdges() {
			g.loops.addCycle(edge.From, edge.To)
		}
	}
	return g.loops
}

// retreatingEdges lists the edges that go backwards in reverse postorder.
func (g *flowGraph) retreatingEdges() []Edge {
	var edges []Edge
	passed := make([]bool, len(g.blocks))
	for _, from := range g.reachable() {
		passed[from.ID()] = true
		for _, to := range g.edges[from.ID()] {
			if passed[to] {
				edges = append(edges, Edge{from, g.blocks[to]})
			}
		}
	}
	return edges
}

func (loops *Loops) addCycle(from, to *Block) {
	if !from.Func.Dominators().Dominates(to, from) {
		loops.Irreducible = append(loops.Irreducible, Edge{from, to})
		return
	}
	loop := loops.byHeader[to]
	if loop == nil {
		loop = &Loop{Header: to}
		loops.byHeader[to] = loop
		loops.Natural = append(loops.Natural, loop)
	}
	loop.BackEdges = append(loop.BackEdges, from.Last())
}

// HasLoops reports whether f can reach a cycle, natural or irreducible.
func (f *Function) HasLoops() bool { return len(f.flowGraph().retreatingEdges()) > 0 }

// HeadedBy returns the natural loop whose header b is, or nil.
func (loops *Loops) HeadedBy(b *Block) *Loop { return loops.byHeader[b] }

// Around returns the innermost natural loop that holds b, or nil.
func (loops *Loops) Around(b *Block) *Loop {
	for header := b; header != nil; header = b.Func.Dominators().Parent(header) {
		if loop := loops.HeadedBy(header); loop != nil && loop.Blocks()[b] {
			return loop
		}
	}
	return nil
}

// Blocks returns the header, and the blocks that lead to a back edge without passing it. Each call
// searches the edges as they are then, since the sets of all nested loops could take quadratic space.
func (loop *Loop) Blocks() BlockSet {
	blocks := BlockSet{loop.Header: true}
	for _, branch := range loop.BackEdges {
		blocks.AddReaching(branch.Block, nil)
	}
	return blocks
}

// EndlessLoop returns the branch that closes a loop with no exit, or nil if every reachable block leads to an exit.
func (f *Function) EndlessLoop() *Value {
	if !f.HasLoops() {
		return nil
	}
	// The last block that leads to no exit can only branch backwards.
	for _, b := range slices.Backward(f.flowGraph().reachable()) {
		if !f.PostDominators().Reachable(b) {
			return b.Last()
		}
	}
	return nil
}
