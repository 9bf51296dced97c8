package transform

import (
	"github.com/dxplay/dxplay/compiler/internal/dxil"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// DCE removes instructions that no effect depends on, cycles of phis too, and locals that are only written.
func DCE(f *ir.Function) { DCEKeeping(f, func(*ir.Value) bool { return false }) }

// DCEKeeping is DCE, but takes the calls that keep picks for effects.
func DCEKeeping(f *ir.Function, keep func(call *ir.Value) bool) {
	mustStay := func(v *ir.Value) bool { return MustStay(v) || v.Op == ir.OpCall && keep(v) }
	for range maxRounds {
		again := false
		for _, alloca := range removeDeadInstructions(f, mustStay) {
			if alloca.Block != nil && !memory.MayHaveRole(memory.Uses(alloca), memory.Reads) {
				eraseWithUsers(alloca)
				again = true
			}
		}
		if !again {
			return
		}
	}
}

// RemoveDeadValues is DCE, but leaves the locals that are only written.
func RemoveDeadValues(f *ir.Function) { removeDeadInstructions(f, MustStay) }

// MustStay reports whether an instruction is needed even if nothing uses its result. That holds for every call
// of an ordinary function, whatever its attributes say: a library's caller expects to find its imports.
func MustStay(v *ir.Value) bool {
	return v.HasSideEffects() || v.Op == ir.OpCall && !v.Callee().IsIntrinsic() && !dxil.IsOpFunction(v.Callee())
}

// removeDeadInstructions returns the allocas that it meets.
func removeDeadInstructions(f *ir.Function, mustStay func(*ir.Value) bool) (allocas []*ir.Value) {
	isUnused := func(v *ir.Value) bool { return !v.HasUses() && !mustStay(v) }
	work := f.Collect(func(v *ir.Value) bool { return v.Op == ir.OpAlloca || isUnused(v) })
	for len(work) > 0 {
		v := worklist.Pop(&work)
		switch {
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
	// Only in a loop, or in code that never runs, can dead values use each other in a cycle.
	if f.HasLoops() || f.HasUnreachableBlocks() {
		removeDeadCycles(f, mustStay)
	}
	return allocas
}

// removeDeadCycles marks all that an effect depends on, and removes the rest. It is several times
// slower than following the unused values, so it runs only where it is needed.
func removeDeadCycles(f *ir.Function, mustStay func(*ir.Value) bool) {
	live := make([]bool, f.NumValueIDs())
	for work := f.Collect(mustStay); len(work) > 0; {
		v := worklist.Pop(&work)
		live[v.ID] = true
		for _, operand := range v.Operands() {
			if operand.IsInstruction() && !live[operand.ID] {
				live[operand.ID] = true
				work = append(work, operand)
			}
		}
	}
	EraseAll(f.Collect(func(v *ir.Value) bool { return !live[v.ID] }))
}
