package transform

import "github.com/dxplay/dxplay/compiler/ir"

// SimplifyCFG removes unreachable blocks and branches whose way is known, and joins blocks that
// always run together. Empty blocks between branches stay, since they decide where threads reconverge.
func SimplifyCFG(f *ir.Function) {
	if !f.IsStraightforward() {
		RemoveUnreachableBlocks(f)
	}
	for b := range f.Blocks() {
		if KnownTarget(b.Last()) != nil {
			InstSimplify(f)
			break
		}
	}
	for b := range f.Blocks() {
		// Starting at the head of a chain moves each instruction once.
		if from := b.OnlyPredecessor(); from == nil || from.Last().NumOperands() != 1 {
			for absorbSuccessor(b) {
			}
		}
	}
}

func absorbSuccessor(b *ir.Block) bool {
	jump := b.Last()
	if jump.Op != ir.OpBr || jump.NumOperands() != 1 {
		return false
	}
	next := jump.Operand(0).Block
	if next == b || next.OnlyPredecessor() != b {
		return false
	}
	jump.Erase()
	for v := range next.Instructions() {
		if v.Op == ir.OpPhi {
			v.ReplaceUses(v.Operand(0))
			v.Erase()
		} else {
			b.Append(v)
		}
	}
	next.Label().ReplaceUses(b.Label())
	next.Erase()
	return true
}
