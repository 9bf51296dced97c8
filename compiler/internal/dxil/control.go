package dxil

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// controlled gives, by block ID, the blocks whose running each block's branch decides directly.
func controlled(f *ir.Function) [][]*ir.Block {
	after := postDominators(f)
	blocks := make([][]*ir.Block, f.NumBlockIDs())
	for b := range f.Blocks() {
		for next := range b.Successors() {
			for ; next != nil && next != after[b.ID()]; next = after[next.ID()] {
				blocks[b.ID()] = append(blocks[b.ID()], next)
			}
		}
	}
	return blocks
}

// postDominators gives, by block ID, the first block that every path from it to a return passes, or nil.
func postDominators(f *ir.Function) []*ir.Block {
	order := backwardOrder(f)
	// A block's rank is its place in that order. Rank 0 is the one exit behind all returns.
	const unknown = -1
	rank, parent := make([]int, f.NumBlockIDs()), make([]int, len(order))
	for i := 1; i < len(order); i++ {
		rank[order[i].ID()], parent[i] = i, unknown
	}
	meet := func(x, y int) int {
		for x != unknown && x != y {
			x, y = parent[max(x, y)], min(x, y)
		}
		return y
	}
	for changed := true; changed; {
		changed = false
		for i := 1; i < len(order); i++ {
			common := unknown
			for next := range order[i].Successors() {
				if r := rank[next.ID()]; r != 0 && parent[r] != unknown {
					common = meet(common, r)
				}
			}
			if common = max(common, 0); common != parent[i] {
				parent[i], changed = common, true
			}
		}
	}
	after := make([]*ir.Block, f.NumBlockIDs())
	for i := 1; i < len(order); i++ {
		after[order[i].ID()] = order[parent[i]]
	}
	return after
}

// backwardOrder lists nil, for the exit, and then the blocks that can reach it, in reverse postorder of the reversed graph.
func backwardOrder(f *ir.Function) []*ir.Block {
	type visit struct {
		block *ir.Block
		leave bool
	}
	var stack []visit
	for b := range f.Blocks() {
		if op := b.Last().Op; op == ir.OpRet || op == ir.OpUnreachable {
			stack = append(stack, visit{block: b})
		}
	}
	var order []*ir.Block
	seen := make([]bool, f.NumBlockIDs())
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if top.leave {
			order = append(order, top.block)
		} else if !seen[top.block.ID()] {
			seen[top.block.ID()] = true
			stack = append(stack, visit{top.block, true})
			for before := range top.block.Predecessors() {
				stack = append(stack, visit{block: before})
			}
		}
	}
	order = append(order, nil)
	slices.Reverse(order)
	return order
}
