package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// KnownTarget returns where a conditional branch or a switch is sure to go, or nil.
func KnownTarget(terminator *ir.Value) *ir.Block {
	n := terminator.NumOperands()
	if n < 2 {
		return nil
	}
	condition, first := terminator.Operand(0), terminator.Operand(1).Block
	switch {
	case condition.Op == ir.OpInt && terminator.Op == ir.OpSwitch:
		for i := 2; i < n; i += 2 {
			if terminator.Operand(i) == condition {
				return terminator.Operand(i + 1).Block
			}
		}
		return first
	case condition.Op == ir.OpInt:
		return terminator.Operand(2 - int(condition.Bits)).Block
	}
	for to := range terminator.Block.Successors() {
		if to != first {
			return nil
		}
	}
	return first
}

// replaceTerminator leaves the phis of the old successors to the caller.
func replaceTerminator(block *ir.Block, op ir.Op, operands ...*ir.Value) *ir.Value {
	old := block.Last()
	b := ir.Before(old)
	defer old.Erase()
	return b.New(op, b.M.Void, operands...)
}

// JumpTo makes a block's branch unconditional. Its loop hints stay; those about the choice go.
func JumpTo(block, to *ir.Block) {
	loop := block.Last().Attachment("llvm.loop")
	replaceTerminator(block, ir.OpBr, to.Label()).Attach("llvm.loop", loop)
}

// An edgeCounter is scratch space, by block ID, that is all zeros between calls.
type edgeCounter []int32

// prunePhis removes from b's phis the entries of edges that are gone.
func (counts *edgeCounter) prunePhis(b *ir.Block) {
	if b.FirstNonPhi() == b.First() {
		return
	}
	if *counts == nil {
		*counts = make(edgeCounter, b.Func.NumBlockIDs())
	}
	// Listed once, since finding them passes over every phi that names b.
	predecessors := slices.AppendSeq(make([]*ir.Block, 0, 8), b.Predecessors())
	for phi := range b.Phis() {
		left, kept := *counts, 0
		for _, from := range predecessors {
			left[from.ID()]++
		}
		for i := range phi.NumIncoming() {
			value, from := phi.Incoming(i)
			if left[from.ID()] == 0 {
				continue
			}
			if left[from.ID()]--; kept < i {
				phi.SetOperand(2*kept, value)
				phi.SetOperand(2*kept+1, from.Label())
			}
			kept++
		}
		phi.TruncateOperands(2 * kept)
		for _, from := range predecessors {
			left[from.ID()] = 0
		}
	}
}

// RemoveUnreachableBlocks also brings every phi in line with the edges that are left.
func RemoveUnreachableBlocks(f *ir.Function) {
	reached := make([]bool, f.NumBlockIDs())
	for _, b := range f.ReversePostorder() {
		reached[b.ID()] = true
	}
	for b := range f.Blocks() {
		if !reached[b.ID()] {
			b.Erase()
		}
	}
	var edges edgeCounter
	for b := range f.Blocks() {
		edges.prunePhis(b)
	}
}
