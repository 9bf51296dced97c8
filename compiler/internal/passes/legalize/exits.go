package legalize

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// legalizeExits makes every path end in a return, as DXIL demands, and fails on a loop that nothing leaves.
func legalizeExits(f *ir.Function) {
	if slices.ContainsFunc(slices.Collect(f.Blocks()), endsInUnreachable) {
		removeUnreachables(f)
	}
	if branch := f.EndlessLoop(); branch != nil {
		ir.Fail(branch.Pos, "this loop in @%s has no exit, which DXIL does not allow", f.Name)
	}
}

func endsInUnreachable(b *ir.Block) bool { return b.Last().Op == ir.OpUnreachable }

// isDeadEnd reports whether b ends in unreachable, and has no effect before that.
func isDeadEnd(b *ir.Block) bool {
	if !endsInUnreachable(b) {
		return false
	}
	for v := b.Last().Prev(); v != nil; v = v.Prev() {
		if v.Op != ir.OpDebugRecord && transform.MustStay(v) {
			return false
		}
	}
	return true
}

// removeUnreachables cuts the edges to dead ends, which no run takes. Where code with an effect
// comes before an unreachable, a return takes its place.
func removeUnreachables(f *ir.Function) {
	dead := ir.BlockSet{}
	// Successors come first, so that a block which only leads to dead ends becomes one in time.
	for _, b := range slices.Backward(f.ReversePostorder()) {
		avoidDeadEnds(b, dead)
		dead[b] = isDeadEnd(b)
	}
	f.RemoveUnreachableBlocks()
	result := f.Elem.Elem
	for b := range f.Blocks() {
		switch {
		case !endsInUnreachable(b):
		case result.Kind == ir.KindVoid:
			b.ReplaceTerminator(ir.OpRet)
		default:
			b.ReplaceTerminator(ir.OpRet, f.Module().Zero(result))
		}
	}
}

// avoidDeadEnds cuts b's edges to dead ends. If it has no others, it ends in unreachable itself.
func avoidDeadEnds(b *ir.Block, dead ir.BlockSet) {
	var alive *ir.Block
	anyDead := false
	for to := range b.Successors() {
		if dead[to] {
			anyDead = true
		} else {
			alive = to
		}
	}
	branch := b.Last()
	switch {
	case !anyDead:
	case alive == nil:
		b.ReplaceTerminator(ir.OpUnreachable)
	case branch.Op == ir.OpBr:
		b.JumpTo(alive)
	default:
		pruneSwitch(branch, dead)
	}
}

// pruneSwitch drops the cases that lead to dead ends. If the default does, the last case takes its place.
func pruneSwitch(branch *ir.Value, dead ir.BlockSet) {
	n := 2 // the operands kept: the condition, the default, and then a value and a target for each case
	for i := 2; i < branch.NumOperands(); i += 2 {
		if value, to := branch.Operand(i), branch.Operand(i+1); !dead[to.Block] {
			branch.SetOperand(n, value)
			branch.SetOperand(n+1, to)
			n += 2
		}
	}
	if dead[branch.Operand(1).Block] {
		n -= 2
		branch.SetOperand(1, branch.Operand(n+1))
	}
	branch.TruncateOperands(n)
	if n == 2 {
		branch.Block.JumpTo(branch.Operand(1).Block)
	}
}
