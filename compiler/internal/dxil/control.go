package dxil

import "github.com/dxplay/dxplay/compiler/ir"

// controlled gives, by block ID, the blocks that are control dependent on each block: its branch decides
// whether they run. They are the post-dominators of its successors, up to where all its paths meet again.
func controlled(f *ir.Function) [][]*ir.Block {
	tree := f.PostDominators()
	blocks := make([][]*ir.Block, f.NumBlockIDs())
	for b := range f.Blocks() {
		for next := range b.Successors() {
			for ; next != nil && next != tree.Parent(b); next = tree.Parent(next) {
				blocks[b.ID()] = append(blocks[b.ID()], next)
			}
		}
	}
	return blocks
}
