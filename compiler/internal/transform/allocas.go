package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// checkLoopAllocas refuses an alloca in a loop whose memory is still in use when the next iteration
// allocates again. DXIL has no stack, so all iterations share one slot.
func checkLoopAllocas(f *ir.Function, allocas []*ir.Value) {
	var dom *ir.Dominators
	for _, alloca := range allocas {
		if alloca.Block == f.Entry() {
			continue
		}
		for _, phi := range phisOfAddress(alloca) {
			if dom == nil {
				dom = f.Dominators()
			}
			if dom.Dominates(phi.Block, alloca.Block) {
				panic(ir.Errorf(alloca.Pos, "this alloca needs new memory in each iteration of its loop, since a later one uses its address, and DXIL has no stack").
					WithNote(phi.Pos, "the address passes to the next iteration here"))
			}
		}
	}
}

// phisOfAddress lists the phis that may point into an alloca.
func phisOfAddress(alloca *ir.Value) []*ir.Value {
	var phis []*ir.Value
	seen := map[*ir.Value]bool{}
	for work := []*ir.Value{alloca}; len(work) > 0; {
		for u := range worklist.Pop(&work).Uses() {
			user := u.User()
			if seen[user] || user.Op == ir.OpLoad || !user.Type.IsPointer() {
				continue
			}
			seen[user] = true
			work = append(work, user)
			if user.Op == ir.OpPhi {
				phis = append(phis, user)
			}
		}
	}
	return phis
}
