package optimize

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DCE removes instructions that no effect depends on, cycles of phis too, and locals that are only written.
func DCE(m *ir.Module) { eachDefinition(m, DCEFunction) }

// DCEFunction is DCE for one function.
func DCEFunction(f *ir.Function) {
	for again := true; again; {
		again = false
		for _, alloca := range removeDeadInstructions(f) {
			if users, unread := usersWithout(alloca, reads); unread {
				eraseAll(users)
				again = true
			}
		}
	}
}

// mustStay keeps every call of an ordinary function, whatever its attributes say:
// a library's caller expects to find its imports.
func mustStay(v *ir.Value) bool {
	return v.HasSideEffects() || v.Op == ir.OpCall && !v.Callee().IsIntrinsic() && !dxil.IsOpFunction(v.Callee())
}

// removeDeadInstructions returns the allocas that are left.
func removeDeadInstructions(f *ir.Function) (allocas []*ir.Value) {
	live := make([]bool, f.NumValueIDs())
	var work, doubtful []*ir.Value
	// Going backwards, most values are known to be live by the time that they are met.
	for b := f.LastBlock(); b != nil; b = b.Prev() {
		for v := b.Last(); v != nil; v = v.Prev() {
			if v.Op == ir.OpAlloca {
				allocas = append(allocas, v)
			}
			if live[v.ID] || mustStay(v) {
				live[v.ID] = true
				markOperands(v, live)
			} else {
				doubtful = append(doubtful, v)
			}
		}
	}
	pending := make([]bool, len(live))
	for _, v := range doubtful {
		if pending[v.ID] = !live[v.ID]; live[v.ID] {
			work = append(work, v)
		}
	}
	for len(work) > 0 {
		for _, operand := range pop(&work).Operands() {
			if operand.IsInstruction() && pending[operand.ID] {
				pending[operand.ID] = false
				work = append(work, operand)
			}
		}
	}
	for _, v := range doubtful {
		if pending[v.ID] {
			v.Erase()
		}
	}
	return slices.DeleteFunc(allocas, func(v *ir.Value) bool { return v.Block == nil })
}

func markOperands(v *ir.Value, live []bool) {
	for _, operand := range v.Operands() {
		if operand.IsInstruction() {
			live[operand.ID] = true
		}
	}
}
