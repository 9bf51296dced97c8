package convergence

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file lifts derivatives out of branches that split a quad.
//
// Clang does not mark ddx, Sample and their kin as convergent. So in "c = t.Sample(s, uv); if (uv.x > 0.5) use(c);"
// its optimizer sinks the sample, and the arithmetic for its coordinates, into the branch. There the other lanes of the
// quad have no coordinates, and the level of detail is junk.
//
// The IR does not say whether a call was sunk or was written there. Lifting suits both: under such a branch the result
// is undefined where the quad splits, and is the same where it does not. LLVM sinks only into a block with one
// predecessor, and puts what it sinks first, so nothing else is lifted.

// liftDerivatives works on the optimized functions of Clang's IR.
func liftDerivatives(u *unit.Unit) {
	// The flag stands for optnone in text that is resumed after this pass.
	if u.HasFlag("dx.disable_optimizations") || unit.ClangVersion(u.Module) == 0 || !slices.ContainsFunc(u.Module.Functions, canBeSunk) {
		return
	}
	for f := range u.Module.Definitions() {
		if f.Attrs().OfFunction().Has("optnone") {
			continue
		}
		varies := varyingValues(f)
		// A block is in a split if it hangs, by a chain of only predecessors in one loop, from a branch that varies.
		order, loops, inSplit := f.ReversePostorder(), f.Loops(), map[*ir.Block]bool{}
		for _, b := range order {
			if above := b.OnlyPredecessor(); above != nil && loops.Around(above) == loops.Around(b) {
				inSplit[b] = inSplit[above] || varies[above.Last()]
			}
		}
		// Inner blocks come first, so a call climbs one block at a time.
		for _, b := range slices.Backward(order) {
			if inSplit[b] {
				liftFrom(u, b)
			}
		}
	}
}

// canBeSunk reports whether f takes a derivative, and is declared so that an optimizer may move its calls.
func canBeSunk(f *ir.Function) bool {
	return intrinsic.Has(f, intrinsic.Derivative) && !f.Attrs().OfFunction().Has("convergent")
}

// varyingValues finds the values and the branches that may differ within a quad: those that come from an
// interpolated input, from the thread's number, or from a parameter.
func varyingValues(f *ir.Function) map[*ir.Value]bool {
	// The phis that choose by a branch are in the blocks which that branch immediately dominates.
	phisAfter := map[*ir.Value][]*ir.Value{}
	for _, b := range f.ReversePostorder()[1:] {
		branch := f.Dominators().Parent(b).Last()
		phisAfter[branch] = slices.AppendSeq(phisAfter[branch], b.Phis())
	}
	varies := map[*ir.Value]bool{}
	worklist.Flood(varies, slices.Concat(f.Params, f.Collect(startsVarying)), func(v *ir.Value) []*ir.Value {
		if v.Op == ir.OpStore {
			return []*ir.Value{memory.Root(v.Address())}
		}
		return append(v.Users(), phisAfter[v]...)
	})
	return varies
}

// startsVarying reports whether v differs between the lanes of a quad, whatever its operands are.
func startsVarying(v *ir.Value) bool {
	switch v.Callee().IntrinsicName() {
	case "llvm.dx.load.input":
		return !v.Type.Scalar().IsInt() // an integer is never interpolated
	case "llvm.dx.thread.id", "llvm.dx.thread.id.in.group", "llvm.dx.flattened.thread.id.in.group",
		"llvm.dx.wave.getlaneindex", "llvm.dx.wave.is.first.lane":
		return true
	}
	return false
}

// A mobility says whether an instruction, and all that it needs from its block, can go to the block above.
// The values are in order, so the larger of two holds for both together.
type mobility int

const (
	movable mobility = iota
	guarded          // it may have been sunk, but the branch may also be what keeps an index in bounds
	fixed            // it cannot have been sunk
)

// liftFrom moves a block's derivatives, with what they need, to the end of its only predecessor.
func liftFrom(u *unit.Unit, b *ir.Block) {
	all := slices.Collect(b.Instructions())
	mobilities, lifted := map[*ir.Value]mobility{}, map[*ir.Value]bool{}
	afterWrite := false
	for _, v := range all {
		m := mobilityOf(v, afterWrite)
		for _, operand := range v.Operands() {
			m = max(m, mobilities[operand])
		}
		mobilities[v] = m
		afterWrite = afterWrite || v.HasSideEffects() && v.Op != ir.OpDebugRecord
		if !canBeSunk(v.Callee()) {
			continue
		}
		lifted[v] = m == movable
		if m == guarded {
			u.Warn(v.Pos, "this derivative is undefined where the branch above it splits a quad, and Clang's optimizer may have moved it here: "+
				"if the HLSL has it before the branch, compile that with -O0")
		}
	}
	for _, v := range slices.Backward(all) {
		for _, operand := range v.Operands() {
			lifted[operand] = lifted[operand] || lifted[v]
		}
	}
	end := b.OnlyPredecessor().Last()
	for _, v := range all {
		if lifted[v] {
			v.InsertBefore(end)
		}
	}
}

// mobilityOf judges one instruction, apart from its operands. No read moves across a write.
func mobilityOf(v *ir.Value, afterWrite bool) mobility {
	callee := v.Callee()
	reads := v.Op == ir.OpLoad || intrinsic.Has(callee, intrinsic.Reads)
	switch {
	case v.Op == ir.OpPhi, v.Op == ir.OpAlloca, v.HasSideEffects(), reads && afterWrite:
		return fixed
	case v.Op == ir.OpCall && (intrinsic.Of(callee) == nil || intrinsic.Has(callee, intrinsic.Wave) || tokenOf(v) != nil):
		return fixed
	case v.Op == ir.OpLoad && !v.Address().IsConstant():
		return guarded
	case v.Op == ir.OpCall && reads && (v.HasOperand(isChosenHandle) || !intrinsic.Has(callee, intrinsic.Derivative) && !readsTexture(v)):
		return guarded
	}
	return movable
}

// readsTexture reports whether a call's resource is one that is safe to read at any coordinates.
func readsTexture(call *ir.Value) bool { return call.Operand(0).Type.Name == "dx.Texture" }

// isChosenHandle reports whether a value is a handle whose descriptor is not known until the shader runs.
func isChosenHandle(v *ir.Value) bool {
	if v.Type.Kind != ir.KindTarget {
		return false
	}
	return !v.IsInstruction() || v.Op == ir.OpPhi || v.HasOperand((*ir.Value).IsLocal)
}
