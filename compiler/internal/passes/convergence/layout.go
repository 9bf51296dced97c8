package convergence

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// Clang 22 and older give no convergence tokens. But their unoptimized IR has its blocks in the order
// of the source, so a block that stands between a loop's header and its end came from the loop's body.

// A layout gives each block's position in its function, by ID.
type layout []int

func newLayout(f *ir.Function) layout {
	positions := make(layout, f.NumBlockIDs())
	for i, b := range slices.Collect(f.Blocks()) {
		positions[b.ID()] = i
	}
	return positions
}

func (l layout) of(b *ir.Block) int { return l[b.ID()] }

// between returns the calls, of a list in the function's order, from block first up to but without block end.
func (l layout) between(calls []*ir.Value, first, end *ir.Block) []*ir.Value {
	compare := func(call *ir.Value, b *ir.Block) int { return l.of(call.Block) - l.of(b) }
	i, _ := slices.BinarySearchFunc(calls, first, compare)
	n, _ := slices.BinarySearchFunc(calls[i:], end, compare)
	return calls[i : i+n]
}

// bindByLayout makes each call a member of the loops whose source text surely holds it, and warns where that is in doubt.
func (f *function) bindByLayout(u *unit.Unit, calls []*ir.Value) {
	positions := newLayout(f.Function)
	warned := map[*ir.Value]bool{}
	for _, loop := range f.loops.Natural {
		if len(calls) == 0 || positions.of(calls[len(calls)-1].Block) < positions.of(loop.Header) {
			continue
		}
		inside := loop.Blocks()
		end, isInBody := positions.body(loop, inside)
		for _, call := range positions.between(calls, loop.Header, end) {
			switch {
			case inside[call.Block] || !f.dom.Dominates(loop.Header, call.Block):
			case isInBody(call.Block):
				f.members[loop] = append(f.members[loop], call)
			case !warned[call]:
				warned[call] = true
				u.Warn(call.Pos, "without convergence tokens the IR does not say whether this wave operation is inside the loop that its block leaves; "+
					"it is taken to follow the loop, and sees the lanes of every iteration: compile with Clang %d", unit.SoundClang)
			}
		}
	}
}

// body returns the block at which a loop's source text ends. For a block before that one, isInBody
// reports whether it surely came from the loop's body, and not from the code after the loop.
func (l layout) body(loop *ir.Loop, inside ir.BlockSet) (end *ir.Block, isInBody func(*ir.Block) bool) {
	last := slices.MaxFunc(loop.BackEdges, func(x, y *ir.Value) int { return l.of(x.Block) - l.of(y.Block) }).Block
	// A break or a return has a block of its own. So an edge from inside the loop straight past
	// its last block comes from the loop's condition, and the farthest such edge marks the end.
	end = last
	for b := loop.Header; b != nil && l.of(b) <= l.of(last); b = b.Next() {
		for to := range b.Successors() {
			if inside[b] && !inside[to] && l.of(to) > l.of(end) {
				end = to
			}
		}
	}
	if end == last {
		// Only breaks leave this loop. Inlining joins the code after it to a block that breaks,
		// and nothing shows where one ends and the other starts.
		return end, func(*ir.Block) bool { return false }
	}
	if name := end.Label().Name; strings.HasPrefix(name, "for.end") || strings.HasPrefix(name, "while.end") {
		return end, func(*ir.Block) bool { return true }
	}
	// Without Clang's name for it, the end might be just the rest of the body, after an early continue.
	// Either way no code after the loop leads there, so the blocks that do are in the body.
	leadsToEnd := ir.BlockSet{}
	leadsToEnd.AddReaching(end, func(b *ir.Block) bool { return l.of(b) > l.of(loop.Header) && l.of(b) <= l.of(end) })
	return end, func(b *ir.Block) bool { return leadsToEnd[b] }
}

// dropOptNone removes the attribute that marks a function's blocks as being in source order. Later passes
// move blocks, so a second compile, of their output, must not trust the order. On an entry point the
// attribute also asks the driver not to optimize, and a module flag takes that over.
func dropOptNone(m *ir.Module) {
	for f := range m.Definitions() {
		if !f.Attrs().OfFunction().Has("optnone") {
			continue
		}
		transform.RemoveAttribute(f, "optnone")
		if unit.IsEntry(&f.Value) {
			m.SetFlag("dx.disable_optimizations", 1)
		}
	}
}
