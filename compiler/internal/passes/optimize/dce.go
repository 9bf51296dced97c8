package optimize

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DCE removes instructions that no effect depends on, cycles of phis too, and locals that are only written.
func DCE(m *ir.Module) { eachDefinition(m, DCEFunction) }

// DCEFunction is DCE for one function.
func DCEFunction(f *ir.Function) {
	for range maxRounds {
		again := false
		for _, alloca := range removeDeadInstructions(f) {
			if users, unread := usersWithout(alloca, reads); unread && alloca.Block != nil {
				eraseAll(users)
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

// removeDeadInstructions returns the allocas that it meets. Where all edges lead forwards,
// every use comes after its value, so one walk backwards is enough.
func removeDeadInstructions(f *ir.Function) (allocas []*ir.Value) {
	for b := f.LastBlock(); b != nil; b = b.Prev() {
		for v := b.Last(); v != nil; v = v.Prev() {
			if !v.HasUses() && !mustStay(v) {
				v.Erase()
			} else if v.Op == ir.OpAlloca {
				allocas = append(allocas, v)
			}
		}
	}
	if !isStraightforward(f) {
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
			for _, operand := range pop(&work).Operands() {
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
