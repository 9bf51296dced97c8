package oldclang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes/converge"
	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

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

func isCrossLane(v *ir.Value) bool { return converge.ReadsOtherLanes(v.Callee().IntrinsicName()) }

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

// warnOfCopiedBarriers finds a barrier in each arm of a test of the thread's number. The optimizer
// makes that of one barrier after the branch, if it is not declared convergent.
func warnOfCopiedBarriers(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		for b := range f.Blocks() {
			test := conditionOf(b)
			if test == nil || test.Op != ir.OpICmp || !isThreadID(test.Operand(0)) {
				continue
			}
			first, second := firstIn(b.Last().Operand(1).Block, isGroupSync), firstIn(b.Last().Operand(2).Block, isGroupSync)
			if first != nil && second != nil && first.Block.OnlyPredecessor() == b && second.Block.OnlyPredecessor() == b {
				u.Warn(first.Pos, "this Clang's optimizer has copied a barrier into both arms of a branch that parts the group's threads, "+
					"so they do not wait for each other: compile with Clang %d", unit.SoundClang)
			}
		}
	}
}

// warnOfLostLoops finds the traces that the optimizer leaves of `for (...) if (c) { wave operation; break; }`.
// Without convergence tokens it takes the operation to follow the loop. In unoptimized code, package converge knows better.
func warnOfLostLoops(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		if f.Attrs().OfFunction().Has("optnone") || firstIn(f.Entry(), isToken) != nil {
			continue
		}
		var dom *ir.Dominators
		for b := range f.Blocks() {
			call, from := firstIn(b, isCrossLane), b.OnlyPredecessor()
			if call == nil || from == nil || conditionOf(from) == nil {
				continue
			}
			if dom == nil {
				dom = f.Dominators()
			}
			if dom.Reachable(b) && (replacesSearch(from, b) || breaksOut(from, b, dom)) {
				u.Warn(call.Pos, "if the HLSL has this wave operation in a loop, before a break or a return, this Clang's optimizer has moved it out, "+
					"and it sees the lanes of every iteration: compile with Clang %d, or with -Od", unit.SoundClang)
			}
		}
	}
}

func isToken(v *ir.Value) bool { return v.Type == v.Module().Token }

// replacesSearch reports whether the edge is taken if key < n, which is all that is left of a loop that
// looks for key among 0 to n-1. People write that test too, of a thread's number, but not where it always holds.
func replacesSearch(from, to *ir.Block) bool {
	test := conditionOf(from)
	if test.Op != ir.OpICmp || test.Predicate() != ir.ULT || test.Operand(1).Op != ir.OpInt || from.Last().Operand(1).Block != to {
		return false
	}
	key, count := test.Operand(0), test.Operand(1).Bits
	if key.Callee().IntrinsicName() == "llvm.dx.thread.id" {
		return false
	}
	return !isThreadID(key) || count >= groupSize(from.Func)
}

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
func breaksOut(from, to *ir.Block, dom *ir.Dominators) bool {
	inside := innermostLoop(from, dom)
	if inside == nil || inside[to] {
		return false
	}
	if test := conditionOf(from); test.Op == ir.OpICmp && test.Predicate() <= ir.NE && (isPick(test.Operand(0)) || isPick(test.Operand(1))) {
		return true
	}
	// The test that ends the loop leads past this block, which is thus not the code after the loop.
	for b := range inside {
		for next := range b.Successors() {
			if !inside[next] && next != to && b.Last().Attachment("llvm.loop") != nil {
				return true
			}
		}
	}
	return false
}

func isPick(v *ir.Value) bool {
	return strings.HasPrefix(v.Callee().IntrinsicName(), "llvm.dx.wave.readlane")
}

// innermostLoop returns the blocks of the smallest loop around b, or nil.
func innermostLoop(b *ir.Block, dom *ir.Dominators) map[*ir.Block]bool {
	for header := b; header != b.Func.Entry(); header = dom.Parent(header) {
		inside := map[*ir.Block]bool{}
		var work []*ir.Block
		for from := range header.Predecessors() {
			if dom.Reachable(from) && dom.Dominates(header, from) {
				inside[header] = true
				work = append(work, from)
			}
		}
		for ; len(work) > 0; work = work[1:] {
			if !inside[work[0]] {
				inside[work[0]] = true
				work = slices.AppendSeq(work, work[0].Predecessors())
			}
		}
		if inside[b] {
			return inside
		}
	}
	return nil
}
