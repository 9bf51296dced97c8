// Package fixirreducible is the pass fix-irreducible. It gives each cycle that has several entries
// a single header, which switches on where the edge into it was going. It copies no code.
//
//	  br i1 %c, label %a, label %b
//	a:
//	  br label %b
//	b:
//	  br i1 %d, label %a, label %exit
//
// becomes, where each edge to %a or %b has become a block that jumps to %cycle,
//
//	cycle:
//	  %to = phi i32 [ 0, %a.to.b ], [ 0, %entry.to.b ], [ 1, %b.to.a ], [ 1, %entry.to.a ]
//	  switch i32 %to, label %b [ i32 1, label %a ]
//
// Drivers rebuild structured loops from DXIL, so the validator refuses a cycle that is no natural loop.
// HLSL has no goto, but an optimizer's jump threading, or another front end, can make one.
package fixirreducible

import (
	"maps"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/unit"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxVisits limits the search of one function. Each level of irreducible loops inside each other
// takes another round over the function.
const maxVisits = 2 << 20

// Run makes every function's control flow reducible.
func Run(u *unit.Unit) {
	for f := range u.Module.Definitions() {
		if f.HasUnreachableBlocks() {
			f.RemoveUnreachableBlocks()
		}
		var r round
		for len(f.Loops().Irreducible) > 0 {
			r = round{changed: ir.BlockSet{}, visits: r.visits + f.NumBlockIDs()}
			r.fixCycles(f)
			if r.visits > maxVisits {
				ir.Fail(f.Pos, "@%s has too many irreducible loops inside each other: fixing them passes the limit of %d visits to blocks", f.Name, maxVisits)
			}
		}
	}
}

// A round fixes as many cycles as it can with one dominator tree.
type round struct {
	changed ir.BlockSet // for which the tree is out of date
	visits  int         // in this round and those before it
}

// fixCycles gives a header to the cycle of each irreducible edge, outer ones first.
func (r *round) fixCycles(f *ir.Function) {
	dom := f.Dominators()
	var entries []*ir.Block
	for _, edge := range f.Loops().Irreducible {
		entries = append(entries, edge.To)
	}
	slices.SortFunc(entries, dom.Compare)
	for _, entry := range slices.Compact(entries) {
		if r.visits > maxVisits {
			return
		}
		if headers := r.headersOfCycle(entry, dom.Parent(entry)); headers != nil {
			for _, b := range append(addDispatch(headers), headers...) {
				r.changed[b] = true
			}
		}
	}
}

// headersOfCycle returns the blocks at which the cycles through entry that avoid its dominator can be entered.
// It returns nil if the search meets a changed block, and leaves those cycles to the next round.
func (r *round) headersOfCycle(entry, dominator *ir.Block) []*ir.Block {
	leadsBack := ir.BlockSet{}
	isStale := false
	leadsBack.AddReaching(entry, func(b *ir.Block) bool {
		r.visits++
		isStale = isStale || b != dominator && r.changed[b]
		return b != dominator && !isStale
	})
	if isStale {
		maps.Copy(r.changed, leadsBack) // so that no later search of this round repeats this one
		return nil
	}
	inside := ir.BlockSet{}
	var headers []*ir.Block
	for _, b := range inside.AddReachable(entry, func(b *ir.Block) bool { return leadsBack[b] }) {
		for from := range b.Predecessors() {
			r.visits++
			if !inside[from] {
				headers = append(headers, b)
				break
			}
		}
	}
	return headers
}

// addDispatch sends every edge into the headers through one new block, and returns the blocks that it adds.
func addDispatch(headers []*ir.Block) []*ir.Block {
	f := headers[0].Func
	dispatch := f.NewBlockAfter(headers[0].Prev(), "cycle")
	b := ir.Before(headers[0].Last())
	b.MoveToEnd(dispatch)
	target := b.Phi(b.M.I32)
	// Each edge gets a block of its own, since one branch may lead to two headers, and a phi can only tell blocks apart.
	var edges []*ir.Block
	edgesTo := make([][]int, len(headers)) // places in edges
	for i, header := range headers {
		for use := range header.Label().Uses() {
			if branch := use.User(); branch.Op.IsTerminator() {
				edge := f.NewBlockAfter(branch.Block, "")
				use.Set(edge.Label())
				b.MoveToEnd(edge)
				b.Br(dispatch)
				target.AddIncoming(b.M.Int32(i), edge)
				edgesTo[i] = append(edgesTo[i], len(edges))
				edges = append(edges, edge)
			}
		}
	}
	// Only one header's phis matter at a time, so the headers share those of the dispatch block.
	// A phi for each would make the function quadratic in size.
	shared := map[*ir.Type][]*ir.Value{}
	b.MoveToEnd(dispatch)
	for i, header := range headers {
		taken := map[*ir.Type]int{}
		for phi := range header.Phis() {
			t := phi.Type
			if taken[t] == len(shared[t]) {
				shared[t] = append(shared[t], undefinedPhi(&b, t, edges))
			}
			movePhi(phi, shared[t][taken[t]], edgesTo[i])
			taken[t]++
		}
	}
	b.Dispatch(target, headers)
	return append(edges, dispatch)
}

func undefinedPhi(b *ir.Builder, t *ir.Type, edges []*ir.Block) *ir.Value {
	phi := b.Phi(t)
	for _, edge := range edges {
		phi.AddIncoming(b.M.Undef(t), edge)
	}
	return phi
}

// movePhi replaces a header's phi with one of the dispatch block. entries are those of the edges to that header.
func movePhi(phi, shared *ir.Value, entries []int) {
	values := map[*ir.Block]*ir.Value{}
	for i := range phi.NumIncoming() {
		value, from := phi.Incoming(i)
		values[from] = value
	}
	for _, i := range entries {
		_, edge := shared.Incoming(i)
		shared.SetOperand(2*i, values[edge.OnlyPredecessor()])
	}
	phi.ReplaceWith(shared)
}
