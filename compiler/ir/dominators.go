package ir

import "slices"

// ReversePostorder returns the reachable blocks, each before its successors except along back edges.
func (f *Function) ReversePostorder() []*Block {
	type visit struct {
		block   *Block
		operand int // the terminator's operands left to look at
	}
	if f.first == nil {
		return nil
	}
	seen := make([]bool, f.NumBlockIDs())
	order := make([]*Block, 0, f.NumBlockIDs())
	var stack []visit
	push := func(b *Block) {
		seen[b.ID()] = true
		stack = append(stack, visit{b, b.last.NumOperands()})
	}
	for push(f.first); len(stack) > 0; {
		top := &stack[len(stack)-1]
		if top.operand == 0 {
			order, stack = append(order, top.block), stack[:len(stack)-1]
			continue
		}
		top.operand--
		if to := top.block.last.Operand(top.operand); to.Op == OpLabel && !seen[to.ID] {
			push(to.Block)
		}
	}
	slices.Reverse(order)
	return order
}

// Dominators is a function's dominator tree. It goes stale when the control flow changes.
type Dominators struct {
	Order []*Block // the reachable blocks in reverse postorder

	rank   []int32 // by block ID: 1 + the index in Order, or 0 if unreachable
	parent []int32 // the rest are by rank
	enter  []int32 // where a preorder walk of the tree enters the block
	size   []int32 // of its subtree
}

// Dominators computes the tree by the iterative method of Cooper, Harvey and Kennedy.
func (f *Function) Dominators() *Dominators {
	order := f.ReversePostorder()
	n := len(order) + 1
	d := &Dominators{order, make([]int32, f.NumBlockIDs()), make([]int32, n), make([]int32, n), make([]int32, n)}
	for i, b := range order {
		d.rank[b.ID()] = int32(i + 1)
	}
	for changed := true; changed; {
		changed = false
		for rank := 2; rank < n; rank++ {
			if parent := d.commonDominator(order[rank-1]); parent != d.parent[rank] {
				d.parent[rank], changed = parent, true
			}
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

// commonDominator meets the predecessors of b that are in the tree so far.
func (d *Dominators) commonDominator(b *Block) int32 {
	common := int32(0)
	for pred := range b.Predecessors() {
		other := d.rank[pred.ID()]
		if other != 1 && d.parent[other] == 0 {
			continue
		}
		if common == 0 {
			common = other
		}
		for common != other {
			if common > other {
				common = d.parent[common]
			} else {
				other = d.parent[other]
			}
		}
	}
	return common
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
