// Package convergence is the pass dxil-convergence. It keeps a wave operation that comes before a break
// or a return inside its loop, by adding an edge back to the header that is never taken.
//
//	found:
//	  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %iteration) ]
//	  br label %exit
//
// becomes
//
//	found:
//	  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %iteration) ]
//	  br i1 %true, label %rest, label %latch ; %true = call i1 @llvm.dx.break.condition.i1()
//	rest:
//	  br label %exit
//
// In "for (...) { if (c) { WaveActiveSum(x); break; } }" the sum is over the lanes that break in the same
// iteration. LLVM says so with a convergence token, but DXIL has only the control flow. There the block
// cannot reach the header, so to a driver it follows the loop, where all lanes have met again.
//
// It also lifts the derivatives that Clang's optimizer sinks into a branch, where a quad may be split (derivatives.go).
package convergence

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/intrinsic"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Run learns which loop each wave operation belongs to from its convergence token or, without one,
// from the order of the blocks of an unoptimized function.
func Run(u *unit.Unit) {
	liftDerivatives(u)
	// The wave and quad operations, and the functions that lead to one.
	operations := slices.DeleteFunc(slices.Clone(u.Module.Functions), func(f *ir.Function) bool { return !intrinsic.Has(f, intrinsic.Wave) })
	isCrossLane := unit.WithCallers(operations)
	for f := range u.Module.Definitions() {
		if isCrossLane[f] && len(f.Loops().Natural) > 0 {
			keepInLoops(u, f, isCrossLane)
		}
	}
	dropOptNone(u.Module)
}

// A function holds the pass's state for one function.
type function struct {
	*ir.Function
	// The false edges change no dominator and no header, so these stay true.
	dom   *ir.Dominators
	loops *ir.Loops

	members   map[*ir.Loop][]*ir.Value // the calls that belong to an iteration of each loop, wherever they stand
	condition *ir.Value                // of all false edges, once there is one
}

// keepInLoops finds the members of each loop of a function, and then brings those that stand outside it back in.
func keepInLoops(u *unit.Unit, source *ir.Function, isCrossLane map[*ir.Function]bool) {
	f := &function{Function: source, dom: source.Dominators(), loops: source.Loops(), members: map[*ir.Loop][]*ir.Value{}}
	var withoutToken []*ir.Value
	for v := range f.Instructions() {
		// An access to a resource counts too: its index may be uniform only within an iteration.
		matters := isCrossLane[v.Callee()] || strings.HasPrefix(v.Callee().IntrinsicName(), "llvm.dx.resource.")
		switch {
		case !matters || !f.dom.Reachable(v.Block):
		case tokenOf(v) != nil:
			f.bindByToken(v)
		case isCrossLane[v.Callee()]:
			withoutToken = append(withoutToken, v)
		}
	}
	if f.Attrs().OfFunction().Has("optnone") {
		f.bindByLayout(u, withoutToken)
	}
	for _, loop := range f.loops.Natural {
		if len(f.members[loop]) > 0 {
			f.enclose(loop)
		}
	}
}

// tokenOf returns the convergence token of a call, or nil.
func tokenOf(call *ir.Value) *ir.Value {
	if call.Op != ir.OpCall {
		return nil
	}
	for i := call.NumArgs(); i < call.NumOperands(); i++ {
		if token := call.Operand(i); token.Op == ir.OpCall && token.Type == call.Module().Token {
			return token
		}
	}
	return nil
}

// bindByToken makes a call a member of the loop whose header made its token. That loop must in turn stay
// inside the next one out, so the call that made the token becomes a member of that one, and so on.
func (f *function) bindByToken(call *ir.Value) {
	member := call
	for token := tokenOf(call); token != nil; token = tokenOf(token) {
		loop := f.loops.HeadedBy(token.Block)
		if loop == nil || token.Callee().IntrinsicName() != "llvm.experimental.convergence.loop" {
			continue
		}
		f.members[loop] = append(f.members[loop], member)
		if len(f.members[loop]) > 1 {
			return // the loop's first member has bound the outer ones
		}
		member = token
	}
}

// enclose gives a false edge to each member that is outside its loop. It starts with the last,
// which may bring in those before it.
func (f *function) enclose(loop *ir.Loop) {
	inside := loop.Blocks()
	var latch *ir.Block
	for _, member := range slices.Backward(f.members[loop]) {
		if inside[member.Block] {
			continue
		}
		inside.AddReaching(member.Block, nil)
		if latch == nil {
			// All back edges go through one block, since a driver may take several for nested loops.
			latch = loop.Header.MergeEdges(loop.BackEdges, "latch")
		}
		f.addFalseEdge(endOfIteration(member), latch, loop.Header)
	}
}

// endOfIteration returns where to split the block of its last member: at the next call that has a token,
// or else at the terminator. The optimizer may have joined the code after the loop to the block that breaks.
func endOfIteration(member *ir.Value) *ir.Value {
	v := member.Next()
	for v.Next() != nil && tokenOf(v) == nil {
		v = v.Next()
	}
	return v
}

// addFalseEdge splits a block before an instruction, and adds an edge from there to the latch.
func (f *function) addFalseEdge(before *ir.Value, latch, header *ir.Block) {
	b := ir.Before(before)
	if f.condition == nil {
		b.MoveBefore(f.Entry().Last())
		f.condition = b.CallIntrinsic(transform.BreakCondition, b.M.I1)
	}
	from := before.Block
	rest := from.SplitBefore(before, "")
	b.MoveToEnd(from)
	b.CondBr(f.condition, rest, latch)
	// The latch has a phi for each of the header's. Along the new edge, each keeps its value.
	merged := latch.First()
	for phi := range header.Phis() {
		merged.AddIncoming(phi, from)
		merged = merged.Next()
	}
}
