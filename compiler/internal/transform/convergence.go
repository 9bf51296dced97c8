package transform

import "github.com/dxplay/dxplay/compiler/ir"

// BreakCondition is an intrinsic that is always true, though no pass may fold it.
// dxil-convergence branches on it to add edges that are never taken.
const BreakCondition = "llvm.dx.break.condition"

// IsFalseEdge reports whether an edge is the side of a branch on BreakCondition that is never taken.
func IsFalseEdge(from, to *ir.Block) bool {
	branch := from.Last()
	return branch.Op == ir.OpBr && branch.Operand(0).Callee().IntrinsicName() == BreakCondition && branch.Operand(1).Block != to
}
