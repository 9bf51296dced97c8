// Package fixirreducible is the pass fix-irreducible.
package fixirreducible

import (
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/passes/unit"
	"github.com/dxplay/dxplay/compiler/internal/transform"
	"github.com/dxplay/dxplay/compiler/ir"
)

// maxCycleSearch limits the blocks and edges that mending one function may visit. Each level of
// irreducible loops inside each other takes another pass over the function.
const maxCycleSearch = 2 << 20

// Run gives each cycle that has several entries a single header, which switches on
// where the edge into it was going. It copies no code.
func Run(u *unit.Unit) {
	m := u.Module
	for f := range m.Definitions() {
		f.RemoveUnreachableBlocks()
		for visits := 0; fixCycles(f, &visits); {
			if visits > maxCycleSearch {
				ir.Fail(f.Pos, "@%s has too many irreducible loops inside each other: mending them passes the limit of %d visits to blocks", f.Name, maxCycleSearch)
			}
		}
	}
}

// fixCycles mends as many cycles as one dominator tree is good for.
func fixCycles(f *ir.Function, visits *int) (changed bool) {
	*visits += f.NumBlockIDs()
	dom, mended := f.Dominators(), map[*ir.Block]bool{}
	var entries []*ir.Block
	for rank, b := range dom.Order {
		for from := range b.Predecessors() {
			if dom.Rank(from) > rank && !dom.Dominates(b, from) {
				entries = append(entries, b)
				break
			}
		}
	}
	for _, entry := range entries {
		if *visits > maxCycleSearch {
			break
		}
		if cycle, inside := transform.CycleThrough(entry, dom.Parent(entry), mended, visits); cycle != nil {
			headers := slices.DeleteFunc(cycle, func(b *ir.Block) bool {
				for from := range b.Predecessors() {
					if !inside[from] {
						return false
					}
				}
				return true
			})
			for _, b := range append(addDispatch(headers), headers...) {
				mended[b] = true
			}
		}
	}
	return len(entries) > 0
}

// addDispatch sends every edge into the headers through one new block, and returns the blocks that it adds.
func addDispatch(headers []*ir.Block) []*ir.Block {
	f := headers[0].Func
	dispatch := f.NewBlockAfter(headers[0].Prev(), "cycle")
	b := ir.Before(headers[0].Last())
	b.MoveToEnd(dispatch)
	var edges []*ir.Block
	firstEdge := make([]int, len(headers)+1)
	wanted := b.Phi(b.M.I32)
	for i, header := range headers {
		for u := range header.Label().Uses() {
			if from := u.User(); from.Op.IsTerminator() {
				edge := f.NewBlockAfter(from.Block, "")
				u.Set(edge.Label())
				b.MoveToEnd(edge)
				b.Br(dispatch)
				wanted.AddIncoming(b.M.Int32(i), edge)
				edges = append(edges, edge)
			}
		}
		firstEdge[i+1] = len(edges)
	}
	for i, header := range headers {
		for phi := range header.Phis() {
			movePhi(phi, dispatch, edges, firstEdge[i], firstEdge[i+1])
		}
	}
	b.MoveToEnd(dispatch)
	choice := b.New(ir.OpSwitch, b.M.Void, wanted, headers[0].Label())
	for i, header := range headers[1:] {
		choice.AppendOperand(b.M.Int32(i + 1))
		choice.AppendOperand(header.Label())
	}
	return append(edges, dispatch)
}

// movePhi moves a header's phi to the dispatch block. Of the edges, those from first to end were the header's.
func movePhi(phi *ir.Value, dispatch *ir.Block, edges []*ir.Block, first, end int) {
	values := map[*ir.Block]*ir.Value{}
	for i := range phi.NumIncoming() {
		value, from := phi.Incoming(i)
		values[from] = value
	}
	phi.TruncateOperands(0)
	dispatch.Append(phi)
	for i, edge := range edges {
		value := phi.Module().Undef(phi.Type)
		if i >= first && i < end {
			value = values[edge.OnlyPredecessor()]
		}
		phi.AddIncoming(value, edge)
	}
}
