package transform

import "github.com/dxplay/dxplay/compiler/ir"

// SimplifyCFG removes unreachable blocks and branches whose way is known, and joins blocks that
// always run together. Empty blocks between branches stay, since they decide where threads reconverge.
func SimplifyCFG(f *ir.Function) {
	if f.HasUnreachableBlocks() {
		f.RemoveUnreachableBlocks()
	}
	for b := range f.Blocks() {
		if b.KnownSuccessor() != nil {
			InstSimplify(f)
			break
		}
	}
	for b := range f.Blocks() {
		// Starting at the head of a chain of jumps moves each instruction once.
		from := b.OnlyPredecessor()
		isHead := from == nil || from.Last().NumOperands() != 1
		for more := isHead; more; {
			more = b.AbsorbSuccessor()
		}
	}
}
