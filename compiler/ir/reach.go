package ir

import "iter"

// A BlockSet is a set of blocks that can grow along the edges of their function.
type BlockSet map[*Block]bool

// AddReachable adds start and the blocks that it leads to, and returns them in breadth-first order.
// No path goes through a block that is in the set already, or that allowed refuses. allowed may be nil.
func (set BlockSet) AddReachable(start *Block, allowed func(*Block) bool) []*Block {
	return set.flood(start, (*Block).Successors, allowed)
}

// AddReaching is AddReachable against the edges: it adds end and the blocks that lead to it.
func (set BlockSet) AddReaching(end *Block, allowed func(*Block) bool) []*Block {
	return set.flood(end, (*Block).Predecessors, allowed)
}

func (set BlockSet) flood(start *Block, neighbors func(*Block) iter.Seq[*Block], allowed func(*Block) bool) []*Block {
	var added []*Block
	add := func(b *Block) {
		if !set[b] && (allowed == nil || allowed(b)) {
			set[b] = true
			added = append(added, b)
		}
	}
	add(start)
	for i := 0; i < len(added); i++ {
		for b := range neighbors(added[i]) {
			add(b)
		}
	}
	return added
}
