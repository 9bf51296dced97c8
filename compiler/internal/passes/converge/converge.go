// Package converge keeps wave operations inside the loops that they belong to.
//
// In `for (...) { if (c) { WaveActiveSum(x); break; } }` the sum is over the lanes of one turn. But its block
// cannot reach the loop's header, so to a driver it follows the loop, where all lanes have met again.
// An edge back to the header, which is never taken, makes the block part of the loop.
package converge

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// breakCondition is always true, and no pass knows it.
const breakCondition = "llvm.dx.break.condition"

// KeepInLoops learns where each wave operation belongs from its convergence token, or without one
// from the order of the blocks of an unoptimized function.
func KeepInLoops(u *unit.Unit) {
	isCrossLane, hasCrossLane := crossLaneCalls(u.Module)
	for f := range u.Module.Definitions() {
		if !hasCrossLane[f] {
			continue
		}
		k := &keeper{Unit: u, f: f, dom: f.Dominators()}
		if k.findLoops(); len(k.loops) == 0 {
			continue
		}
		var unbound []*ir.Value
		for v := range f.Instructions() {
			// An access to a resource counts too: its index may be uniform only within a turn.
			matters := isCrossLane[v] || strings.HasPrefix(v.Callee().IntrinsicName(), "llvm.dx.resource.")
			if matters && k.dom.Reachable(v.Block) && !k.bindByToken(v) && isCrossLane[v] {
				unbound = append(unbound, v)
			}
		}
		if f.Attrs().OfFunction().Has("optnone") {
			k.bindByLayout(unbound)
		}
		for _, l := range k.loops {
			k.enclose(l)
		}
	}
	forgetLayout(u)
}

// ReadsOtherLanes reports whether an intrinsic is a wave or quad operation whose result depends on the lanes that run it.
func ReadsOtherLanes(intrinsic string) bool {
	name, isWave := strings.CutPrefix(intrinsic, "llvm.dx.wave.")
	return isWave && name != "getlaneindex" && name != "get.lane.count" || strings.HasPrefix(intrinsic, "llvm.dx.quad.")
}

// crossLaneCalls finds the calls that lead to a wave or quad operation, and the functions that hold them.
func crossLaneCalls(m *ir.Module) (map[*ir.Value]bool, map[*ir.Function]bool) {
	calls, callers := map[*ir.Value]bool{}, map[*ir.Function]bool{}
	var callees []*ir.Function
	for _, f := range m.Functions {
		if ReadsOtherLanes(f.IntrinsicName()) {
			callees = append(callees, f)
		}
	}
	for i := 0; i < len(callees); i++ {
		for _, call := range callees[i].Calls() {
			if calls[call] = true; !callers[call.Block.Func] {
				callers[call.Block.Func], callees = true, append(callees, call.Block.Func)
			}
		}
	}
	return calls, callers
}

// A keeper works on one function.
type keeper struct {
	*unit.Unit
	f         *ir.Function
	dom       *ir.Dominators // as it was before any change
	loops     []*loop
	headed    []*loop // by the ID of a header
	condition *ir.Value
}

type loop struct {
	header *ir.Block
	// backEdges are the branches to the header. Unlike their blocks, they stay the same through a split.
	backEdges []*ir.Value
	members   []*ir.Value // the calls that belong to a turn, wherever they are
	latch     *ir.Block   // added with the first false edge
}

func (k *keeper) findLoops() {
	k.headed = make([]*loop, k.f.NumBlockIDs())
	for _, from := range k.dom.Order {
		for to := range from.Successors() {
			if !k.dom.Dominates(to, from) {
				continue
			}
			if k.headed[to.ID()] == nil {
				k.headed[to.ID()] = &loop{header: to}
				k.loops = append(k.loops, k.headed[to.ID()])
			}
			l := k.headed[to.ID()]
			l.backEdges = append(l.backEdges, from.Last())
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

// bindByToken makes a call a member of the loop that gave its token, and that loop a member of the next one out.
// It reports whether there is a token.
func (k *keeper) bindByToken(call *ir.Value) bool {
	for member, token := call, tokenOf(call); token != nil; token = tokenOf(token) {
		l := k.headed[token.Block.ID()]
		if l == nil || token.Callee().IntrinsicName() != "llvm.experimental.convergence.loop" {
			continue
		}
		if l.members, member = append(l.members, member), token; len(l.members) > 1 {
			break
		}
	}
	return tokenOf(call) != nil
}

// A blockSet holds blocks that are on a way to certain others.
type blockSet map[*ir.Block]bool

// addLeadingTo adds last, and the wanted blocks that reach it without passing one that is in the set already.
func (set blockSet) addLeadingTo(last *ir.Block, wanted func(*ir.Block) bool) {
	for work := []*ir.Block{last}; len(work) > 0; {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; !set[b] && wanted(b) {
			set[b], work = true, slices.AppendSeq(work, b.Predecessors())
		}
	}
}

func anyBlock(*ir.Block) bool { return true }

// blocks returns those on a cycle through the header.
func (l *loop) blocks() blockSet {
	inside := blockSet{l.header: true}
	for _, branch := range l.backEdges {
		inside.addLeadingTo(branch.Block, anyBlock)
	}
	return inside
}

// enclose gives a false edge to each member that is outside. It starts with the last, which may bring in those before it.
func (k *keeper) enclose(l *loop) {
	if len(l.members) == 0 {
		return
	}
	inside := l.blocks()
	for _, member := range slices.Backward(l.members) {
		if from := member.Block; !inside[from] {
			inside.addLeadingTo(from, anyBlock)
			k.addFalseEdge(l, endOfTurn(member))
		}
	}
}

// endOfTurn returns the first instruction after a block's last member that may not belong with it.
// The optimizer joins what follows a loop to the block that breaks out.
func endOfTurn(member *ir.Value) *ir.Value {
	v := member.Next()
	for v.Next() != nil && tokenOf(v) == nil {
		v = v.Next()
	}
	return v
}

// addFalseEdge changes nothing about which block dominates which, so the values in the loop need no new phis.
func (k *keeper) addFalseEdge(l *loop, before *ir.Value) {
	if l.latch == nil {
		l.latch = AddLatch(l.header, l.backEdges)
	}
	b, from := ir.Before(before), before.Block
	if k.condition == nil {
		top := b
		top.MoveBefore(k.f.Entry().Last())
		k.condition = top.CallIntrinsic(breakCondition, b.M.I1)
	}
	rest := from.SplitBefore(before, "")
	b.MoveToEnd(from)
	b.CondBr(k.condition, rest, l.latch)
	merge := l.latch.First()
	for phi := range l.header.Phis() {
		merge.AddIncoming(phi, from)
		merge = merge.Next()
	}
}
