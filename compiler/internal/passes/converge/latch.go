package converge

import "github.com/dxplay/dxplay/compiler/ir"

// AddLatch sends all back edges through one block, since a driver may take several for nested loops.
func AddLatch(header *ir.Block, backEdges []*ir.Value) *ir.Block {
	last := backEdges[len(backEdges)-1]
	latch := header.Func.NewBlockAfter(last.Block, "latch")
	isBack, hints := blockSet{}, (*ir.Metadata)(nil)
	for _, branch := range backEdges {
		isBack[branch.Block] = true
		for i, operand := range branch.Operands() {
			if operand == header.Label() {
				branch.SetOperand(i, latch.Label())
			}
		}
		if node := branch.Attachment("llvm.loop"); node != nil {
			hints = node
			branch.Attach("llvm.loop", nil)
		}
	}
	b := ir.Before(last)
	b.MoveToEnd(latch)
	for phi := range header.Phis() {
		merge := b.Phi(phi.Type)
		var entering []*ir.Value
		for i := range phi.NumIncoming() {
			if value, from := phi.Incoming(i); isBack[from] {
				merge.AddIncoming(value, from)
			} else {
				entering = append(entering, value, from.Label())
			}
		}
		phi.SetOperands(append(entering, merge, latch.Label())...)
	}
	b.Br(header).Attach("llvm.loop", hints)
	return latch
}

// IsFalseEdge reports whether an edge is one that KeepInLoops has added, and so is never taken.
func IsFalseEdge(from, to *ir.Block) bool {
	branch := from.Last()
	return branch.Op == ir.OpBr && branch.Operand(0).Callee().IntrinsicName() == breakCondition && branch.Operand(1).Block != to
}
