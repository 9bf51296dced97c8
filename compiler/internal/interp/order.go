package interp

import (
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// An order ranks a function's blocks so that running the lowest rank first reconverges lanes as
// early as possible. A block comes after those that lead to it, a loop's blocks are together, and
// a loop's last rank is where lanes wait for the others before they go round again.
type order struct {
	blocks []*ir.Block // in reverse postorder
	index  []int       // by block ID: the place in blocks; 0 for one that is unreachable
	rank   []int       // by place
	extent []int       // by place: the ranks taken by a block, or by the loop that it heads
}

func orderBlocks(f *ir.Function) *order {
	o := &order{blocks: f.ReversePostorder(), index: make([]int, f.NumBlockIDs())}
	for i, b := range o.blocks {
		o.index[b.ID()] = i
	}
	n := len(o.blocks)
	o.rank, o.extent = make([]int, n), make([]int, n)
	header := o.loopHeaders()
	// Each block takes two ranks, its own and a last one, with those of its loop's body between.
	for i := n - 1; i >= 0; i-- {
		o.extent[i] += 2
		if i > 0 {
			o.extent[header[i]] += o.extent[i]
		}
	}
	// In reverse postorder, each block takes the next ranks that are free in the loop around it.
	free := make([]int, n)
	for i := range n {
		if i > 0 {
			o.rank[i] = free[header[i]]
			free[header[i]] += o.extent[i]
		}
		free[i] = o.rank[i] + 1
	}
	return o
}

// loopHeaders gives, for each block, the header of the innermost loop around it other than its own.
// The entry heads all that is in no loop. In a loop with several ways in, the first is the header.
func (o *order) loopHeaders() []int {
	header := make([]int, len(o.blocks))
	outermost := make([]int, len(o.blocks)) // a forest whose roots are the loops found so far
	root := func(i int) int {
		top := i
		for outermost[top] != 0 {
			top = outermost[top]
		}
		for i != top {
			i, outermost[i] = outermost[i], top
		}
		return top
	}
	// Inner loops come first. Walking back from a header through later blocks finds the body of its loop.
	for h := len(o.blocks) - 1; h > 0; h-- {
		for work := []int{h}; len(work) > 0; {
			for from := range o.blocks[worklist.Pop(&work)].Predecessors() {
				if i := o.index[from.ID()]; i > h && root(i) != h {
					i = root(i)
					header[i], outermost[i] = h, h
					work = append(work, i)
				}
			}
		}
	}
	return header
}

// target returns the rank at which a lane waits after it takes an edge.
func (o *order) target(from, to *ir.Block) int {
	i := o.index[to.ID()]
	if i <= o.index[from.ID()] {
		return o.lastRank(i)
	}
	return o.rank[i]
}

func (o *order) lastRank(i int) int { return o.rank[i] + o.extent[i] - 1 }
