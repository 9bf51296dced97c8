package converge

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// A layout gives each block's place in its function, by ID.
type layout []int

func (places layout) of(b *ir.Block) int { return places[b.ID()] }

// forgetLayout drops optnone, since later passes move blocks, and a compile of their output must not trust the order.
// What it tells the driver about an entry point moves to the module flag for that.
func forgetLayout(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		if !f.Attrs().OfFunction().Has("optnone") {
			continue
		}
		attrs := *f.Attrs()
		attrs.Function = slices.DeleteFunc(slices.Clone(attrs.Function), func(a ir.Attr) bool { return a.Key == "optnone" })
		f.SetAttrs(&attrs)
		if attrs.Function.Has(unit.ShaderAttribute) {
			u.Module.SetFlag("dx.disable_optimizations", 1)
		}
	}
}

// bindByLayout serves Clang's unoptimized IR, whose blocks are in the order of the source. So are the calls.
//
// That order alone is not enough. If a loop's only exit is a break, inlining joins the code
// after the loop to the block that breaks, and nothing shows where one ends.
func (k *keeper) bindByLayout(calls []*ir.Value) {
	places, next := make(layout, k.f.NumBlockIDs()), 0
	for b := range k.f.Blocks() {
		places[b.ID()], next = next, next+1
	}
	firstAt := func(place int) int {
		i, _ := slices.BinarySearchFunc(calls, place, func(call *ir.Value, place int) int { return places.of(call.Block) - place })
		return i
	}
	warned := map[*ir.Value]bool{}
	for _, l := range k.loops {
		first := firstAt(places.of(l.header))
		if first == len(calls) {
			continue
		}
		inside := l.blocks()
		limit, isSure := places.body(l, inside)
		for _, call := range calls[first:max(first, firstAt(limit))] {
			switch {
			case !k.dom.Dominates(l.header, call.Block) || inside[call.Block]:
			case isSure(call.Block):
				l.members = append(l.members, call)
			case !warned[call]:
				warned[call] = true
				k.Warn(call.Pos, "without convergence tokens the IR does not say whether this wave operation is inside the loop that its block leaves; "+
					"it is taken to follow the loop, and sees the lanes of every turn: compile with Clang %d", unit.SoundClang)
			}
		}
	}
}

// body returns the place at which a loop's source text is over, and a test for the blocks before that place that are surely in it.
func (places layout) body(l *loop, inside blockSet) (limit int, isSure func(*ir.Block) bool) {
	last := slices.MaxFunc(l.backEdges, func(x, y *ir.Value) int { return places.of(x.Block) - places.of(y.Block) }).Block
	// A break or a return has a block of its own, so an edge from the loop straight past its last block is its condition's.
	var end *ir.Block
	for b := l.header; b != nil && places.of(b) <= places.of(last); b = b.Next() {
		for to := range b.Successors() {
			if inside[b] && !inside[to] && places.of(to) > places.of(last) && (end == nil || places.of(to) > places.of(end)) {
				end = to
			}
		}
	}
	if end == nil {
		return places.of(last), func(*ir.Block) bool { return false }
	}
	if isLoopEnd(end.Label().Name) {
		return places.of(end), anyBlock
	}
	// The end may be no more than the rest of a body that continues early. But no code after the loop leads there.
	breaks := blockSet{}
	breaks.addLeadingTo(end, func(b *ir.Block) bool { return places.of(b) > places.of(l.header) && places.of(b) <= places.of(end) })
	return places.of(end), func(b *ir.Block) bool { return breaks[b] }
}

func isLoopEnd(name string) bool {
	return strings.HasPrefix(name, "for.end") || strings.HasPrefix(name, "while.end")
}
