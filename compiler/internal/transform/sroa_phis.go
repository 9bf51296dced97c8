package transform

import (
	"cmp"
	"math"
	"slices"

	"github.com/dxplay/dxplay/compiler/internal/memory"
	"github.com/dxplay/dxplay/compiler/internal/worklist"
	"github.com/dxplay/dxplay/compiler/ir"
)

// This file decides where variables need phis, in a time that is about linear in the function's size.

// The phis themselves need not be linear: if each of n cases stores a variable of its own, n phis of n entries follow.
// So each variable has a share of entries, and a function has some to spare. If those run out,
// the variables that need more than their share stay in memory.
const (
	entriesPerAccess = 16 // for each block that loads or stores the variable
	spareEntries     = 1 << 16
)

// A join is a block at which several edges meet.
type join struct {
	block  *ir.Block
	edges  int
	phiFor *variable // the last variable that needed a phi here
}

// A frontier lists the joins at which a block's dominance ends: it dominates one of their predecessors,
// but does not strictly dominate them. Those whose own dominator is nearest come first.
// Lists share their tails, since in a nest of loops each block has the headers of all the loops around it.
type frontier struct {
	*join
	rest   *frontier
	seenBy *variable
}

// A phiPlanner finds the blocks at which the stores of a variable meet.
type phiPlanner struct {
	dom       *ir.Dominators
	frontiers []*frontier // by block ID
}

// planPhis fills in the variables' phis, and returns the variables that are to be promoted.
func planPhis(f *ir.Function, variables []*variable) []*variable {
	p := phiPlanner{dom: f.Dominators(), frontiers: make([]*frontier, f.NumBlockIDs())}
	p.findFrontiers()
	spare := spareEntries
	isDear := map[*variable]bool{}
	for _, v := range variables {
		if memory.IsReference(v.alloca.Elem) {
			p.plan(v, math.MaxInt) // DXIL cannot keep it in memory
			continue
		}
		share := entriesPerAccess * (len(v.loads) + len(v.stores))
		if entries := p.plan(v, share+max(spare, 0)); entries > share {
			isDear[v] = true
			spare -= entries - share
		}
	}
	return slices.DeleteFunc(variables, func(v *variable) bool { return spare < 0 && isDear[v] })
}

// findFrontiers works up the dominator tree: a block's frontier comes from its successors and its children's frontiers.
func (p *phiPlanner) findFrontiers() {
	for _, b := range p.dom.Order {
		if b.OnlyPredecessor() != nil {
			continue
		}
		j := &join{block: b}
		alone := &frontier{join: j}
		for from := range b.Predecessors() {
			j.edges++
			p.extend(from, alone)
		}
	}
	for _, b := range slices.Backward(p.dom.Order[1:]) {
		p.extend(p.dom.Parent(b), p.frontiers[b.ID()])
	}
}

// extend adds to b's frontier the joins of a list that b does not strictly dominate.
func (p *phiPlanner) extend(b *ir.Block, more *frontier) {
	for more != nil && p.dom.Parent(more.block) == b {
		more = more.rest
	}
	own := p.frontiers[b.ID()]
	var leading []*join
	for own != nil && more != nil && own != more {
		order := p.compare(own.block, more.block)
		if order < 0 {
			own, more = more, own
		} else if order == 0 {
			more = more.rest
		}
		leading = append(leading, own.join)
		own = own.rest
	}
	merged := cmp.Or(own, more)
	for _, j := range slices.Backward(leading) {
		merged = &frontier{join: j, rest: merged}
	}
	p.frontiers[b.ID()] = merged
}

// compare is positive if a comes before b in a frontier.
func (p *phiPlanner) compare(a, b *ir.Block) int {
	return cmp.Or(p.dom.Compare(p.dom.Parent(a), p.dom.Parent(b)), p.dom.Compare(a, b))
}

// plan gives a variable a phi in the frontier of each block that stores it or has such a phi.
// It returns the number of their entries, and gives up once that is past limit.
func (p *phiPlanner) plan(v *variable, limit int) (entries int) {
	if len(v.loads) == 0 || len(v.stores) == 0 {
		return 0
	}
	scope := p.scopeOf(v)
	for work := v.stores; len(work) > 0 && entries <= limit; {
		at := p.frontiers[worklist.Pop(&work).ID()]
		for ; at != nil && at.seenBy != v && p.strictlyDominates(scope, at.block) && entries <= limit; at = at.rest {
			at.seenBy = v
			if at.phiFor != v {
				at.phiFor = v
				v.phis = append(v.phis, at.block)
				work = append(work, at.block)
				entries += at.edges
			}
		}
	}
	return entries
}

// scopeOf returns a block that dominates all the phis that a variable needs: that of its first store,
// if this comes before every load. Otherwise the counter of an inner loop would get a dead phi in each
// loop around it.
func (p *phiPlanner) scopeOf(v *variable) *ir.Block {
	first := slices.MinFunc(v.stores, p.dom.Compare)
	if slices.ContainsFunc(v.loads, func(load *ir.Block) bool { return !p.strictlyDominates(first, load) }) {
		return p.dom.Order[0]
	}
	return first
}

func (p *phiPlanner) strictlyDominates(a, b *ir.Block) bool { return a != b && p.dom.Dominates(a, b) }
