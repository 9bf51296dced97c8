package validate

import (
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// controlFlow checks the loops of a function.
func (c *checker) controlFlow(f *ir.Function) {
	if edges := f.Loops().Irreducible; len(edges) > 0 {
		c.report(reducible, edges[0].From.Last().Pos, "this branch closes a loop that can be entered at more than one block")
	} else if branch := f.EndlessLoop(); branch != nil {
		c.report("FLOW.DEADLOOP", branch.Pos, "this loop has no exit")
	}
}

// deadCode checks that the loops among blocks that never run are reducible too. Those have no dominators,
// so it uses the definition: a graph is reducible if nothing is left of it after merging, again and again,
// each block that at most one other leads to into that one.
func (c *checker) deadCode(f *ir.Function, tree *ir.Dominators) {
	var left []*ir.Block
	for b := range f.Blocks() {
		if !tree.Reachable(b) {
			left = append(left, b)
		}
	}
	mergedInto := map[*ir.Block]*ir.Block{} // nil for a block that nothing led to
	representative := func(b *ir.Block) *ir.Block {
		for into, merged := mergedInto[b]; merged; into, merged = mergedInto[b] {
			b = into
		}
		return b
	}
	merge := func(b *ir.Block) bool {
		var only *ir.Block
		for predecessor := range b.Predecessors() {
			from := representative(predecessor)
			switch {
			case from == nil || from == b:
			case only != nil && from != only:
				return false
			default:
				only = from
			}
		}
		mergedInto[b] = only
		return true
	}
	for before := 0; len(left) != before; {
		before = len(left)
		left = slices.DeleteFunc(left, merge)
	}
	if len(left) > 0 {
		c.report(reducible, left[0].Last().Pos, "this code never runs, but it has a loop that can be entered at more than one block")
	}
}

// canSkip reports whether a path leads from a function's entry to a return without passing b.
func canSkip(b *ir.Block) bool {
	reached := ir.BlockSet{b: true}.AddReachable(b.Func.Entry(), nil)
	return slices.ContainsFunc(reached, func(other *ir.Block) bool { return other.Last().Op == ir.OpRet })
}

// recursion looks for a cycle of calls that starts from a shader or from a function that a library exports.
func (c *checker) recursion() {
	var roots []*ir.Function
	for f := range c.Module.Definitions() {
		if len(c.shadersOf[f]) > 0 || c.IsLibrary() && !f.Linkage.IsLocal() {
			roots = append(roots, f)
		}
	}
	_, cycle := c.Module.CallGraph().BottomUp(roots)
	if cycle == nil {
		return
	}
	var names []string
	for _, call := range cycle {
		names = append(names, symbol(&call.Block.Func.Global))
	}
	c.report("FLOW.NORECURSION", cycle[len(cycle)-1].Pos, "this call is recursive: %s -> %s", strings.Join(names, " -> "), names[0])
}
