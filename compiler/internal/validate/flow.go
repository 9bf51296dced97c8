package validate

import (
	"iter"
	"slices"
	"strings"

	"github.com/dxplay/dxplay/compiler/ir"
)

// controlFlow checks the loops of a function.
func (c *checker) controlFlow(f *ir.Function, tree *ir.Dominators) {
	var exits []*ir.Block
	hasLoop := false
	for rank, b := range tree.Order {
		if op := b.Last().Op; op == ir.OpRet || op == ir.OpUnreachable {
			exits = append(exits, b)
		}
		for to := range b.Successors() {
			if tree.Rank(to) > rank {
				continue
			}
			if hasLoop = true; !tree.Dominates(to, b) {
				c.report(reducible, b.Last().Pos, "this branch closes a loop that can be entered at more than one block")
				return
			}
		}
	}
	if !hasLoop {
		return
	}
	// An outermost loop has no exit just when some block has no way to the function's end.
	ends := flood(f, exits, (*ir.Block).Predecessors, nil)
	for i := len(tree.Order) - 1; i >= 0; i-- {
		if b := tree.Order[i]; !ends[b.ID()] {
			c.report(deadLoop, b.Last().Pos, "this loop has no exit")
			return
		}
	}
}

// deadCode checks that the loops among blocks that never run are reducible too. It takes out each
// block that at most one other leads to, and hands its edges to that one, until none is left.
func (c *checker) deadCode(f *ir.Function, tree *ir.Dominators) {
	var left []*ir.Block
	for b := range f.Blocks() {
		if !tree.Reachable(b) {
			left = append(left, b)
		}
	}
	if len(left) == 0 {
		return
	}
	mergedInto := map[*ir.Block]*ir.Block{} // nil for a block that nothing led to
	heir := func(b *ir.Block) *ir.Block {
		for into, merged := mergedInto[b]; merged; into, merged = mergedInto[b] {
			b = into
		}
		return b
	}
	takeOut := func(b *ir.Block) bool {
		var only *ir.Block
		for predecessor := range b.Predecessors() {
			switch from := heir(predecessor); {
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
		left = slices.DeleteFunc(left, takeOut)
	}
	if len(left) > 0 {
		c.report(reducible, left[0].Last().Pos, "this code never runs, but it has a loop that can be entered at more than one block")
	}
}

// flood marks, by ID, the blocks that edges lead to from those in work, without going on from barrier.
func flood(f *ir.Function, work []*ir.Block, edges func(*ir.Block) iter.Seq[*ir.Block], barrier *ir.Block) []bool {
	reached := make([]bool, f.NumBlockIDs())
	visit := func(b *ir.Block) bool {
		if !reached[b.ID()] && b != barrier {
			reached[b.ID()], work = true, append(work, b)
		}
		return true
	}
	starts := work
	work = nil
	for _, b := range starts {
		visit(b)
	}
	for len(work) > 0 {
		b := work[len(work)-1]
		work = work[:len(work)-1]
		edges(b)(visit)
	}
	return reached
}

// canSkip reports whether a path leads from a function's entry to its end without passing b.
func canSkip(b *ir.Block) bool {
	reached := flood(b.Func, []*ir.Block{b.Func.Entry()}, (*ir.Block).Successors, b)
	for other := range b.Func.Blocks() {
		if reached[other.ID()] && other.Last().Op == ir.OpRet {
			return true
		}
	}
	return false
}

// recursion looks for a cycle of calls that starts from a shader or from a function that a library exports.
func (c *checker) recursion() {
	type frame struct {
		f     *ir.Function
		calls []*ir.Value // those left to follow
	}
	const active, finished = 1, 2
	state := map[*ir.Function]int{}
	for root := range c.Module.Definitions() {
		if state[root] != 0 || len(c.shadersOf[root]) == 0 && (!c.IsLibrary() || root.Linkage.IsLocal()) {
			continue
		}
		state[root] = active
		for stack := []frame{{root, c.calls[root]}}; len(stack) > 0; {
			top := &stack[len(stack)-1]
			if len(top.calls) == 0 {
				state[top.f], stack = finished, stack[:len(stack)-1]
				continue
			}
			call := top.calls[0]
			top.calls = top.calls[1:]
			switch callee := call.Callee(); state[callee] {
			case 0:
				state[callee], stack = active, append(stack, frame{callee, c.calls[callee]})
			case active:
				var cycle []string
				for _, caller := range stack {
					if caller.f == callee || cycle != nil {
						cycle = append(cycle, symbol(&caller.f.Global))
					}
				}
				c.report(noRecursion, call.Pos, "this call is recursive: %s -> %s", strings.Join(cycle, " -> "), cycle[0])
				return
			}
		}
	}
}
