package transform

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/ir"
)

// LegalizeExits makes every path end in a return. It drops the edges that lead straight to
// `unreachable`, returns where that is not enough, and fails on a loop that nothing leaves.
func LegalizeExits(m *ir.Module) {
	for f := range m.Definitions() {
		removeUnreachables(f)
		if branch := f.EndlessLoop(); branch != nil {
			ir.Fail(branch.Pos, "this loop in @%s has no exit, which DXIL does not allow", f.Name)
		}
	}
}

// isDeadEnd reports whether all that b does is to be unreachable.
func isDeadEnd(b *ir.Block) bool {
	if b.Last().Op != ir.OpUnreachable {
		return false
	}
	for v := b.Last().Prev(); v != nil; v = v.Prev() {
		if v.Op != ir.OpDebugRecord && MustStay(v) {
			return false
		}
	}
	return true
}

func removeUnreachables(f *ir.Function) {
	var ends []*ir.Block
	for b := range f.Blocks() {
		if b.Last().Op == ir.OpUnreachable {
			ends = append(ends, b)
		}
	}
	if len(ends) == 0 {
		return
	}
	dead := make([]bool, f.NumBlockIDs())
	for _, b := range ends {
		dead[b.ID()] = isDeadEnd(b)
	}
	// Successors come first, so that a block which only leads to dead ends becomes one in time.
	for _, b := range slices.Backward(f.ReversePostorder()) {
		avoidDeadEnds(b, dead)
		dead[b.ID()] = isDeadEnd(b)
	}
	f.RemoveUnreachableBlocks()
	for b := range f.Blocks() {
		switch result := f.Elem.Elem; {
		case b.Last().Op != ir.OpUnreachable:
		case result.Kind == ir.KindVoid:
			b.ReplaceTerminator(ir.OpRet)
		default:
			b.ReplaceTerminator(ir.OpRet, f.Module().Zero(result))
		}
	}
}

func avoidDeadEnds(b *ir.Block, dead []bool) {
	var alive *ir.Block
	anyDead := false
	for to := range b.Successors() {
		if dead[to.ID()] {
			anyDead = true
		} else {
			alive = to
		}
	}
	switch branch := b.Last(); {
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
func pruneSwitch(branch *ir.Value, dead []bool) {
	n := 2
	for i := 2; i < branch.NumOperands(); i += 2 {
		if value, to := branch.Operand(i), branch.Operand(i+1); !dead[to.ID] {
			branch.SetOperand(n, value)
			branch.SetOperand(n+1, to)
			n += 2
		}
	}
	if dead[branch.Operand(1).ID] {
		n -= 2
		branch.SetOperand(1, branch.Operand(n+1))
	}
	if branch.TruncateOperands(n); n == 2 {
		branch.Block.JumpTo(branch.Operand(1).Block)
	}
}
