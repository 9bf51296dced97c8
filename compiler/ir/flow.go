package ir

import "slices"

// A flowGraph is a function's edges by block ID, in arrays, which are far quicker to search than the blocks.
// The function keeps it until a block, a terminator or a branch's target changes.
type flowGraph struct {
	layout     []*Block // in the function's order
	ids        []int32  // of those
	blocks     []*Block
	start, end []int32 // where each block's successors are in targets
	targets    []int32
	order      []*Block // in reverse postorder, once asked for
}

func (f *Function) flowGraph() *flowGraph {
	if f.flow == nil {
		f.flow = newFlowGraph(f)
	}
	return f.flow
}

func newFlowGraph(f *Function) *flowGraph {
	n := f.NumBlockIDs()
	g := &flowGraph{
		layout: make([]*Block, 0, n), ids: make([]int32, 0, n),
		blocks: make([]*Block, n), start: make([]int32, n), end: make([]int32, n), targets: make([]int32, 0, n+n/2),
	}
	for b := f.first; b != nil; b = b.next {
		g.layout, g.ids = append(g.layout, b), append(g.ids, b.ID())
		g.blocks[b.ID()], g.start[b.ID()] = b, int32(len(g.targets))
		for to := range b.Successors() {
			g.targets = append(g.targets, to.ID())
		}
		g.end[b.ID()] = int32(len(g.targets))
	}
	return g
}

// noteOperandChange forgets the flow graph if v is a branch in a function.
func (v *Value) noteOperandChange() {
	if v.Op.IsTerminator() && v.Block != nil {
		v.Block.Func.flow = nil
	}
}

func (g *flowGraph) equals(other *flowGraph) bool {
	return slices.Equal(g.ids, other.ids) && slices.Equal(g.end, other.end) && slices.Equal(g.targets, other.targets)
}

func (g *flowGraph) successors(id int32) []int32 { return g.targets[g.start[id]:g.end[id]] }

func (g *flowGraph) reversePostorder() []*Block {
	if g.order != nil || len(g.ids) == 0 {
		return g.order
	}
	order, stack := make([]*Block, 0, len(g.ids)), append(make([]int32, 0, len(g.ids)), g.ids[0])
	seen, left := make([]bool, len(g.blocks)), slices.Clone(g.end)
	for seen[g.ids[0]] = true; len(stack) > 0; {
		top := stack[len(stack)-1]
		if left[top] == g.start[top] {
			order, stack = append(order, g.blocks[top]), stack[:len(stack)-1]
			continue
		}
		if left[top]--; !seen[g.targets[left[top]]] {
			to := g.targets[left[top]]
			seen[to], stack = true, append(stack, to)
		}
	}
	slices.Reverse(order)
	g.order = order
	return order
}

// ReversePostorder returns the reachable blocks, each before its successors except along back edges.
func (f *Function) ReversePostorder() []*Block { return slices.Clone(f.flowGraph().reversePostorder()) }

// IsStraightforward reports whether every edge of f leads to a later block and every block is entered,
// which shows cheaply that f has neither loops nor unreachable blocks.
func (f *Function) IsStraightforward() bool {
	g := f.flowGraph()
	entered, passed := make([]bool, len(g.blocks)), make([]bool, len(g.blocks))
	for i, id := range g.ids {
		if passed[id] = true; !entered[id] && i > 0 {
			return false
		}
		for _, to := range g.successors(id) {
			if entered[to] = true; passed[to] {
				return false
			}
		}
	}
	return true
}
