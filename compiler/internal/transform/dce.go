package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DCE removes instructions that no effect depends on, cycles of phis too, and locals that are only written.
func DCE(f *ir.Function) {
	for range maxRounds {
		again := false
		for _, alloca := range removeDeadInstructions(f) {
			if users, unread := UsersWithout(alloca, reads); unread && alloca.Block != nil {
				EraseAll(users)
				again = true
			}
		}
		if !again {
			return
		}
	}
}

// mustStay keeps every call of an ordinary function, whatever its attributes say:
// a library's caller expects to find its imports.
func mustStay(v *ir.Value) bool {
	return v.HasSideEffects() || v.Op == ir.OpCall && !v.Callee().IsIntrinsic() && !dxil.IsOpFunction(v.Callee())
}

func isUnused(v *ir.Value) bool { return !v.HasUses() && !mustStay(v) }

// removeDeadInstructions returns the allocas that it meets. Where all edges lead forwards,
// no values keep each other alive, and it is enough to follow the operands of the unused ones.
func removeDeadInstructions(f *ir.Function) (allocas []*ir.Value) {
	for work := f.Collect(func(v *ir.Value) bool { return v.Op == ir.OpAlloca || isUnused(v) }); len(work) > 0; {
		switch v := worklist.Pop(&work); {
		case v.Block == nil:
		case isUnused(v):
			for _, operand := range v.Operands() {
				if operand.IsInstruction() && operand.Op != ir.OpAlloca {
					work = append(work, operand)
				}
			}
			v.Erase()
		case v.Op == ir.OpAlloca:
			allocas = append(allocas, v)
		}
	}
	if f.HasLoops() || f.HasUnreachableBlocks() {
		removeUnneeded(f)
	}
	return allocas
}

// removeUnneeded keeps only what an effect depends on, so that values cannot keep each other alive.
func removeUnneeded(f *ir.Function) {
	live := make([]bool, f.NumValueIDs())
	var work []*ir.Value
	for root := range f.Instructions() {
		if live[root.ID] || !mustStay(root) {
			continue
		}
		for live[root.ID], work = true, append(work, root); len(work) > 0; {
			for _, operand := range worklist.Pop(&work).Operands() {
				if operand.IsInstruction() && !live[operand.ID] {
					live[operand.ID], work = true, append(work, operand)
				}
			}
		}
	}
	for v := range f.Instructions() {
		if !live[v.ID] {
			v.Erase()
		}
	}
}
