package oldclang

import (
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// isThreadID reports whether v is a call that gives each thread of a group another number.
func isThreadID(v *ir.Value) bool {
	switch v.Callee().IntrinsicName() {
	case "llvm.dx.thread.id", "llvm.dx.thread.id.in.group", "llvm.dx.flattened.thread.id.in.group", "llvm.dx.wave.getlaneindex":
		return true
	}
	return false
}

func isGroupSync(v *ir.Value) bool {
	return strings.HasSuffix(v.Callee().IntrinsicName(), ".barrier.with.group.sync")
}

func isCrossLane(v *ir.Value) bool { return intrinsic.Has(v.Callee(), intrinsic.Wave) }

// firstIn returns the first instruction of b that is wanted, or nil.
func firstIn(b *ir.Block, wanted func(*ir.Value) bool) *ir.Value {
	for v := range b.Instructions() {
		if wanted(v) {
			return v
		}
	}
	return nil
}

// conditionOf returns what a block's two-way branch tests, or nil.
func conditionOf(b *ir.Block) *ir.Value {
	if branch := b.Last(); branch.Op == ir.OpBr && branch.NumOperands() == 3 {
		return branch.Operand(0)
	}
	return nil
}

// warnOfCopiedBarriers finds a barrier in each arm of a test of the thread's ID. These versions do not
// declare barriers convergent, so their optimizer may copy one from after a branch into both arms.
func warnOfCopiedBarriers(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		for b := range f.Blocks() {
			test := conditionOf(b)
			if test == nil || test.Op != ir.OpICmp || !isThreadID(test.Operand(0)) {
				continue
			}
			first := firstIn(b.Last().Operand(1).Block, isGroupSync)
			second := firstIn(b.Last().Operand(2).Block, isGroupSync)
			if first != nil && second != nil && first.Block.OnlyPredecessor() == b && second.Block.OnlyPredecessor() == b {
				u.Warn(first.Pos, "this Clang's optimizer has copied a barrier into both arms of a branch that parts the group's threads, "+
					"so they do not wait for each other: compile with Clang %d", unit.SoundClang)
			}
		}
	}
}

// warnOfLostLoops finds the traces that the optimizer leaves of `for (...) if (c) { wave operation; break; }`.
// Without convergence tokens it takes the operation to follow the loop. In unoptimized code, dxil-convergence can tell where it belongs.
func warnOfLostLoops(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		if f.Attrs().OfFunction().Has("optnone") || firstIn(f.Entry(), isToken) != nil {
			continue
		}
		for b := range f.Blocks() {
			call := firstIn(b, isCrossLane)
			from := b.OnlyPredecessor()
			if call == nil || from == nil || conditionOf(from) == nil {
				continue
			}
			if f.Dominators().Reachable(b) && (replacesSearch(from, b) || breaksOut(from, b)) {
				u.Warn(call.Pos, "if the HLSL has this wave operation in a loop, before a break or a return, this Clang's optimizer has moved it out, "+
					"and it sees the lanes of every iteration: compile with Clang %d, or with -Od", unit.SoundClang)
			}
		}
	}
}

func isToken(v *ir.Value) bool { return v.Type == v.Module().Token }

// replacesSearch reports whether the edge is taken if key < n, which is all that the optimizer leaves of a loop
// that looks for key among 0 to n-1. People also write that test to pick threads by their ID,
// so a test of an ID counts only if the whole group passes it.
func replacesSearch(from, to *ir.Block) bool {
	test := conditionOf(from)
	if test.Op != ir.OpICmp || test.Predicate() != ir.ULT || test.Operand(1).Op != ir.OpInt || from.Last().Operand(1).Block != to {
		return false
	}
	key := test.Operand(0)
	if key.Callee().IntrinsicName() == "llvm.dx.thread.id" {
		return false
	}
	return !isThreadID(key) || test.Operand(1).Bits >= groupSize(from.Func)
}

// groupSize returns the number of threads in a group of the entry point f, or 0 if f has no numthreads.
func groupSize(f *ir.Function) uint64 {
	attr, _ := f.Attrs().OfFunction().Find("hlsl.numthreads")
	size := uint64(1)
	for side := range strings.SplitSeq(attr.Value, ",") {
		n, _ := strconv.ParseUint(side, 10, 16)
		size *= n
	}
	return size
}

// breaksOut reports whether the edge leaves a loop as a break does: it is not the loop's only way out,
// or it is taken by the lanes that a wave operation picks.
func breaksOut(from, to *ir.Block) bool {
	loop := from.Func.Loops().Around(from)
	if loop == nil {
		return false
	}
	inside := loop.Blocks()
	if inside[to] {
		return false
	}
	test := conditionOf(from)
	isEquality := test.Op == ir.OpICmp && test.Predicate() <= ir.NE
	if isEquality && (isReadLane(test.Operand(0)) || isReadLane(test.Operand(1))) {
		return true
	}
	// If the loop's own condition, which carries its hints, leaves to another block, then that one is the code after the loop.
	for b := range inside {
		for next := range b.Successors() {
			if !inside[next] && next != to && b.Last().Attachment("llvm.loop") != nil {
				return true
			}
		}
	}
	return false
}

func isReadLane(v *ir.Value) bool {
	return strings.HasPrefix(v.Callee().IntrinsicName(), "llvm.dx.wave.readlane")
}
