package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// InstSimplify folds constants, identities and branches whose way is known.
func InstSimplify(f *ir.Function) {
	for range maxRounds {
		s := simplifier{f: f}
		s.sweep()
		if !s.cutEdges {
			return
		}
		f.RemoveUnreachableBlocks()
	}
}

// A simplifier visits blocks after their predecessors, so that one sweep settles a whole chain
// of branches in which each decides the next.
type simplifier struct {
	f        *ir.Function
	dom      *ir.Dominators // cutting edges leaves what it says true
	visited  []bool         // by block ID
	revisit  []*ir.Value    // instructions that were visited before an operand changed
	cutEdges bool           // a branch has become a jump, so blocks and phi entries may be dead
}

// dominators works them out on first need, which must come before any edge is cut.
func (s *simplifier) dominators() *ir.Dominators {
	if s.dom == nil {
		s.dom = s.f.Dominators()
	}
	return s.dom
}

func (s *simplifier) sweep() {
	s.visited = make([]bool, s.f.NumBlockIDs())
	for _, b := range s.f.ReversePostorder() {
		if s.cutEdges && !s.isEntered(b) {
			b.ReplaceTerminator(ir.OpUnreachable)
			continue
		}
		if s.cutEdges {
			b.PrunePhis()
		}
		for v := range b.Instructions() {
			s.visit(v)
		}
		s.visited[b.ID()] = true
		for len(s.revisit) > 0 {
			if v := worklist.Pop(&s.revisit); v.Block != nil {
				s.visit(v)
			}
		}
	}
}

// isEntered reports whether an edge is left that leads to b from outside the loop that it heads, if any.
func (s *simplifier) isEntered(b *ir.Block) bool {
	for from := range b.Predecessors() {
		if !s.dom.Dominates(b, from) {
			return true
		}
	}
	return false
}

// visit folds one instruction or branch, if it can.
func (s *simplifier) visit(v *ir.Value) {
	if v.Op.IsTerminator() {
		if to := v.Block.KnownSuccessor(); to != nil {
			s.dominators()
			v.Block.JumpTo(to)
			s.cutEdges = true
		}
		return
	}
	simpler := Simplify(v)
	if simpler == nil && v.Op == ir.OpPhi {
		simpler = s.dominatingIncoming(v)
	}
	if simpler == nil {
		return
	}
	for u := range v.Uses() {
		// The sweep will not come back to an earlier block, or to this one's phis.
		user := u.User()
		if user.Block != nil && (user.Op == ir.OpPhi && user.Block == v.Block || s.visited[user.Block.ID()]) {
			s.revisit = append(s.revisit, user)
		}
	}
	v.ReplaceUses(simpler)
	v.Erase()
}

// dominatingIncoming returns the instruction that a phi merges with undefined values, if it is always there.
func (s *simplifier) dominatingIncoming(phi *ir.Value) *ir.Value {
	only, _ := onlyIncoming(phi)
	if only != nil && only.Block != nil && only.Block != phi.Block && s.dominators().Dominates(only.Block, phi.Block) {
		return only
	}
	return nil
}
